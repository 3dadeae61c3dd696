use proptest::prelude::*;

use super::*;
use crate::engine::rules::Square;
use crate::engine::rules::testing::{any_layout, board, layout, seeded};

const POSITION: &str = "4x2x3\n01HF\n01HH\n";

fn read(bytes: &[u8]) -> Result<Contents, Error> {
    super::read(bytes).map(|mut all| all.remove(0))
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        text.into(),
        marked.clone().into(),
        text.chars().map(|c| u8::try_from(c).unwrap()).collect(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ]
}

#[test]
fn a_position_reads_the_same_however_it_was_saved() {
    for text in [
        POSITION,
        "4x2x3\r\n01HF\r\n01HH",
        "4 2 3\n01#F\n01##",
        "4x2/3\n01HF\n01HH",
        "4x2x3\r01HF\r01HH\r",
        "\n\nMy 4x2 puzzle, café\n\n 4 X 2 × 3 \n\n0 1 h f  \n\n0\t1\t?\tM\nnotes below\n",
    ] {
        for bytes in encodings(text) {
            assert_eq!(
                read(&bytes),
                Ok(Contents::Position(board(".1#F .1##", 3), Total::Given)),
                "{bytes:?}"
            );
        }
    }
}

#[test]
fn a_bad_position_names_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("my board\nis this", 1, PositionError::NoHeader),
        ("01HF\n01H", 2, PositionError::Ragged { found: 3, width: 4 }),
        ("01HF\n01HH\n01HZ", 3, PositionError::Character('Z')),
        ("4x2x2\n1221\nHHHH\nHHHH\nHHHH", 4, PositionError::Height { found: 4, height: 2 }),
        ("30 16 99\n01HF", 2, PositionError::Width { found: 4, width: 30 }),
        ("title\n101x2x3", 2, PositionError::Sides),
        ("4x2x99999999999999999999999", 1, PositionError::MoreMinesThan { squares: 8 }),
        ("4x2x3\n\n01HF\n09HH", 4, PositionError::Character('9')),
        ("2x4x3\n01HF\n01HH", 2, PositionError::Width { found: 4, width: 2 }),
        ("4x3x3\n01HF\n01HH\n", 3, PositionError::Height { found: 2, height: 3 }),
    ] {
        assert_eq!(read(text.as_bytes()), Err(Error::Position { line, cause }));
    }
    assert_eq!(read(b" \n"), Err(Error::Empty));
    assert!(matches!(read(&vec![b' '; MAX_FILE_BYTES + 1]), Err(Error::TooLarge { .. })));
}

#[test]
fn a_position_with_no_header_has_a_total_only_at_a_standard_size() {
    for (text, expected) in [
        ("01HF\n01HH", ".1#F .1##"),
        ("Help!\n\n1 2 1\n? ? ?", "121 ###"),
        ("1111\n1FF1", "1111 1FF1"),
    ] {
        assert_eq!(
            read(text.as_bytes()),
            Ok(Contents::Position(board(expected, 0), Total::Unknown))
        );
    }
    for (rows, cols, mines) in [(9, 9, 10), (16, 30, 99), (30, 16, 99)] {
        let text = format!("{}\n", "#".repeat(cols)).repeat(rows);
        assert_eq!(
            read(text.as_bytes()),
            Ok(Contents::Position(board(&text, mines), Total::Assumed))
        );
    }
}

#[test]
fn a_layout_is_read_as_people_share_it() {
    for text in [
        "...\n..*",
        "3x2x1\n0 1 1\n0 1 *",
        "Try this one! 💣 1\n||0️⃣||||1️⃣||||1️⃣||\n||0️⃣||||1️⃣||||💥||\nGood luck",
        ":zero: :one: :one:\n||:zero:|| ||:one:|| ||:bomb:||",
        "See <https://example.com/zini/#/play?b=0302&m=0g>",
        r#"{"layout": ["...", "..*"]}"#,
    ] {
        assert_eq!(read(text.as_bytes()), Ok(Contents::Layout(layout("... ..*"), None)), "{text}");
    }
    let Ok(Contents::Layout(beginner, _)) = read(b"b=1&m=g000000000000000g") else {
        panic!("not read")
    };
    assert!(beginner.mines().map(Square::row_and_col).eq([(1, 1), (9, 9)]));
}

#[test]
fn what_holds_no_board_is_named_for_what_it_is() {
    let square = layout("..").grid().square(1, 2).unwrap();
    for (bytes, error) in [
        (&b"\x89PNG\r\n\x1a\n"[..], Error::Picture),
        (&[b"\xff\xd8\xff".to_vec(), vec![0; MAX_FILE_BYTES]].concat(), Error::Picture),
        (b"https://example.com/game/4191234567", Error::Link),
        (b"4191234567", Error::Id),
        (b"9x9n10#520397618264", Error::Id),
        (b"*2\n11", Error::Layout(LayoutError::Number { square, mines: 1 })),
        (b"..*\n.*", Error::Layout(LayoutError::Ragged { line: 2, found: 2, width: 3 })),
        (b"..*\n..o", Error::Layout(LayoutError::Character { line: 2, character: 'o' })),
        (b"?b=0302&m=0", Error::Layout(LayoutError::LinkDigits { expected: 2 })),
        (
            br#"{"layout": ["*."], "first": [1, 1]}"#,
            Error::Layout(LayoutError::First { row: 1, col: 1 }),
        ),
    ] {
        assert_eq!(read(bytes), Err(error));
    }
}

#[test]
fn a_layout_is_bytes_or_hex() {
    let hex = ["03 02 00 01 02 01", "030200010201\r\n", " 0302\n\t0001\n0201"]
        .into_iter()
        .flat_map(encodings);
    for bytes in hex.chain([vec![3, 2, 0, 1, 2, 1]]) {
        assert_eq!(read(&bytes), Ok(Contents::Layout(layout("... ..*"), None)), "{bytes:?}");
    }
}

#[test]
fn a_bad_layout_names_the_cause() {
    for (bytes, cause) in [
        (&[3, 2, 0, 2, 2, 1][..], LayoutError::Length { mines: 2, expected: 8, found: 6 }),
        (&[3, 2, 0, 1, 3, 1], LayoutError::OffBoard { x: 3, y: 1 }),
        (b"03 02 00 02 02 01 02 01", LayoutError::Twice { x: 2, y: 1 }),
        (b"03 02 00 01\n02 1", LayoutError::Hex { line: 2, word: "1".into() }),
        (b"ff 02 00 00", LayoutError::Sides),
    ] {
        assert_eq!(read(bytes), Err(Error::Layout(cause)));
    }
}

#[test]
fn a_position_is_written_as_it_was_read() {
    let Ok(Contents::Position(board, _)) = read(POSITION.as_bytes()) else {
        panic!("not a position")
    };
    assert_eq!(mine::write(&board).trim_end(), POSITION.trim_end());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_layout_is_read_back(layout in any_layout(100)) {
        let [high, low] = u16::try_from(layout.size().mines()).unwrap().to_be_bytes();
        let mut bytes = vec![layout.grid().cols(), layout.grid().rows(), high, low];
        bytes.extend(layout.mines().flat_map(|mine| [mine.col() - 1, mine.row() - 1]));
        prop_assert_eq!(&mbf::write(&layout), &bytes);
        prop_assert_eq!(read(&bytes), Ok(Contents::Layout(layout, None)));
    }

    #[test]
    fn a_damaged_position_is_read_whole_or_explained(at in 0..POSITION.len(), junk in prop::collection::vec(any::<u8>(), 0..4)) {
        let mut bytes = POSITION.as_bytes().to_vec();
        bytes.splice(at..=at, junk);
        match read(&bytes) {
            Ok(contents) => prop_assert!(matches!(contents, Contents::Position(board, _) if board.grid().area() <= 15)),
            Err(Error::Position { line, .. }) => prop_assert!((1..=bytes.split(|byte| b"\r\n".contains(byte)).count()).contains(&line)),
            Err(error) => prop_assert!(matches!(error, Error::Layout(_)), "{error:?}"),
        }
    }

    #[test]
    fn arbitrary_bytes_are_a_layout_only_at_the_exact_length(bytes in prop::collection::vec(prop_oneof![any::<u8>(), 0..4u8], 0..12)) {
        if let Ok(Contents::Layout(layout, _)) = read(&bytes) {
            prop_assert_eq!(bytes.len(), 4 + 2 * layout.size().mines());
        }
    }
}
