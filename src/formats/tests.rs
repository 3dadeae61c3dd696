use proptest::prelude::*;

use super::*;
use crate::rules::testing::{any_layout, board, layout, seeded};

const POSITION: &str = "4x2x3\n01HF\n01HH\n";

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
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
    ]
}

#[test]
fn a_position_reads_the_same_however_it_was_saved() {
    for text in [
        POSITION,
        "4x2x3\r\n01HF\r\n01HH",
        "4x2x3\r01HF\r01HH\r",
        "\n\nMy 4x2 puzzle, café\n\n 4 X 2 × 3 \n\n0 1 h f  \n\n0\t1\t?\tM\nnotes below\n",
    ] {
        for bytes in encodings(text) {
            assert_eq!(read(&bytes), Ok(Contents::Position(board(".1#F .1##", 3))), "{bytes:?}");
        }
    }
}

#[test]
fn a_bad_position_names_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("01HF\n01HH", 1, PositionError::NoHeader),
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
fn a_layout_is_bytes_or_hex() {
    let hex = ["03 02 00 01 02 01", "030200010201\r\n", " 0302\n\t0001\n0201"]
        .into_iter()
        .flat_map(encodings);
    for bytes in hex.chain([vec![3, 2, 0, 1, 2, 1]]) {
        assert_eq!(read(&bytes), Ok(Contents::Layout(layout("... ..*"))), "{bytes:?}");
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
    let Ok(Contents::Position(board)) = read(POSITION.as_bytes()) else { panic!("not a position") };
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
        prop_assert_eq!(read(&bytes), Ok(Contents::Layout(layout)));
    }

    #[test]
    fn a_damaged_position_is_read_whole_or_explained(at in 0..POSITION.len(), junk in prop::collection::vec(any::<u8>(), 0..4)) {
        let mut bytes = POSITION.as_bytes().to_vec();
        bytes.splice(at..=at, junk);
        match read(&bytes) {
            Ok(contents) => prop_assert!(matches!(contents, Contents::Position(board) if board.grid().area() <= 8)),
            Err(Error::Position { line, .. }) => prop_assert!((1..=bytes.split(|byte| b"\r\n".contains(byte)).count()).contains(&line)),
            Err(error) => prop_assert!(matches!(error, Error::Layout(_))),
        }
    }

    #[test]
    fn arbitrary_bytes_are_a_layout_only_at_the_exact_length(bytes in prop::collection::vec(prop_oneof![any::<u8>(), 0..4u8], 0..12)) {
        if let Ok(Contents::Layout(layout)) = read(&bytes) {
            prop_assert_eq!(bytes.len(), 4 + 2 * layout.size().mines());
        }
    }
}
