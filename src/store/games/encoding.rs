//! The bytes of a stored layout and move log. `docs/storage.md` describes them.

use std::time::Duration;

use crate::engine::recording::Point;
use crate::engine::rules::{Grid, Layout, Move, Size, TimedMove};

/// The version of the encodings in this module. It is stored with each game.
pub const FORMAT: i64 = 1;

/// Encodes a mine layout as one bit per square, in reading order, lowest bit first.
pub fn encode_layout(layout: &Layout) -> Vec<u8> {
    let mut bytes = vec![0; layout.grid().area().div_ceil(8)];
    for (index, square) in layout.grid().squares().enumerate() {
        bytes[index / 8] |= u8::from(layout.is_mine(square)) << (index % 8);
    }
    bytes
}

pub fn decode_layout(bytes: &[u8], size: Size) -> Option<Layout> {
    let grid = size.grid();
    let bits = bytes.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
    let mines = grid.squares().zip(bits).filter_map(|(square, mined)| mined.then_some(square));
    let layout = Layout::new(grid, mines);
    (bytes.len() == grid.area().div_ceil(8) && layout.size() == size).then_some(layout)
}

/// Encodes moves as bytes to append to a log whose last move was at the time `previous`.
pub fn encode_moves(moves: &[TimedMove], mut previous: Duration) -> Vec<u8> {
    let mut bytes = Vec::new();
    for &TimedMove { at, action } in moves {
        write_varint(&mut bytes, at.saturating_sub(previous).as_millis());
        previous = at;
        bytes.push(match action {
            Move::Open(_) => b'o',
            Move::Flag(_) => b'f',
            Move::Unflag(_) => b'u',
            Move::Chord(_) => b'c',
            Move::Pause => b'p',
            Move::Resume => b'r',
            Move::Hint => b'h',
            Move::Nudge => b'g',
            Move::Odds(true) => b'+',
            Move::Odds(false) => b'-',
            Move::Abandon => b'a',
            Move::NoHelp => b'n',
            Move::Survive(_) => b's',
        });
        bytes.extend(action.square().into_iter().flat_map(|square| [square.row(), square.col()]));
    }
    bytes
}

pub fn decode_moves(bytes: &[u8], grid: Grid) -> Option<Vec<TimedMove>> {
    let mut bytes = bytes.iter().copied();
    let mut moves = Vec::new();
    let mut at = Duration::ZERO;
    while bytes.len() > 0 {
        at = at.checked_add(Duration::from_millis(read_varint(&mut bytes)?))?;
        let verb = bytes.next()?;
        let mut square = || grid.square(bytes.next()?.into(), bytes.next()?.into());
        let action = match verb {
            b'o' => Move::Open(square()?),
            b'f' => Move::Flag(square()?),
            b'u' => Move::Unflag(square()?),
            b'c' => Move::Chord(square()?),
            b'p' => Move::Pause,
            b'r' => Move::Resume,
            b'h' => Move::Hint,
            b'g' => Move::Nudge,
            b'+' => Move::Odds(true),
            b'-' => Move::Odds(false),
            b'a' => Move::Abandon,
            b'n' => Move::NoHelp,
            b's' => Move::Survive(square()?),
            _ => return None,
        };
        moves.push(TimedMove { at, action });
    }
    Some(moves)
}

/// Encodes a mouse path as three varints per point: the milliseconds since the previous point, then x and y.
pub fn encode_pointer(points: &[Point]) -> Vec<u8> {
    let (mut bytes, mut previous) = (Vec::new(), 0);
    for &Point { ms, x, y } in points {
        for number in [ms - std::mem::replace(&mut previous, ms), x.into(), y.into()] {
            write_varint(&mut bytes, number.into());
        }
    }
    bytes
}

pub fn decode_pointer(bytes: &[u8]) -> Option<Vec<Point>> {
    let (mut bytes, mut points, mut ms) = (bytes.iter().copied(), Vec::new(), 0u32);
    while bytes.len() > 0 {
        let [later, x, y] = [(); 3].map(|()| read_varint(&mut bytes));
        ms = ms.checked_add(later?.try_into().ok()?)?;
        points.push(Point { ms, x: x?.try_into().ok()?, y: y?.try_into().ok()? });
    }
    Some(points)
}

/// Appends `number` as unsigned LEB128: seven bits per byte, lowest first, with the top bit set if more follow.
fn write_varint(bytes: &mut Vec<u8>, mut number: u128) {
    while number >= 0x80 {
        bytes.push(number.to_le_bytes()[0] | 0x80);
        number >>= 7;
    }
    bytes.push(number.to_le_bytes()[0]);
}

fn read_varint(bytes: &mut impl Iterator<Item = u8>) -> Option<u64> {
    let mut number = 0;
    for shift in (0..63).step_by(7) {
        let byte = bytes.next()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::engine::rules::Level;
    use crate::engine::rules::testing::{any_layout, any_move, layout, seeded};

    fn grid() -> Grid {
        Level::Expert.size().grid()
    }

    fn any_log() -> impl Strategy<Value = Vec<TimedMove>> {
        vec((0..1u64 << 40, any_move(grid())), 2..20).prop_map(|mut moves| {
            moves.sort_by_key(|&(ms, _)| ms);
            let timed = |(ms, action)| TimedMove { at: Duration::from_millis(ms), action };
            moves.into_iter().map(timed).collect()
        })
    }

    #[test]
    fn format_1_is_these_bytes() {
        assert_eq!(encode_layout(&layout("*.... ...**")), [0b0000_0001, 0b0000_0011]);
        let moves = [
            (0, "o 1 2"),
            (5, "f 16 30"),
            (305, "u 16 30"),
            (305, "c 1 2"),
            (306, "pause"),
            (307, "resume"),
            (307, "hint"),
            (307, "odds on"),
            (307, "odds off"),
        ]
        .map(|(ms, text)| TimedMove {
            at: Duration::from_millis(ms),
            action: Move::parse(text, grid()).unwrap(),
        });
        assert_eq!(
            encode_moves(&moves, Duration::ZERO),
            b"\0o\x01\x02\x05f\x10\x1e\xac\x02u\x10\x1e\0c\x01\x02\x01p\x01r\0h\0+\0-"
        );
    }

    #[test]
    fn a_layout_of_another_size_is_refused() {
        let size = layout("*.... ...**").size();
        for bytes in [&[1, 1][..], &[1, 3, 0], &[7]] {
            assert_eq!(decode_layout(bytes, size), None);
        }
    }

    #[test]
    fn an_unknown_verb_a_square_off_the_board_or_an_endless_delay_is_refused() {
        let endless = [&[0xff; 9][..], b"\0p"].concat();
        for bytes in [&b"\0?"[..], b"\0o\0\x01", b"\0o\x11\x01", &endless] {
            assert_eq!(decode_moves(bytes, grid()), None, "{bytes:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_layout_round_trips(layout in any_layout(20)) {
            prop_assert_eq!(decode_layout(&encode_layout(&layout), layout.size()), Some(layout));
        }

        #[test]
        fn a_log_written_in_two_parts_round_trips(log in any_log()) {
            let bytes = [encode_moves(&log[..1], Duration::ZERO), encode_moves(&log[1..], log[0].at)].concat();
            prop_assert_eq!(decode_moves(&bytes, grid()), Some(log));
        }

        #[test]
        fn a_log_that_is_cut_inside_a_move_is_refused(log in any_log()) {
            let bytes = encode_moves(&log, Duration::ZERO);
            let length_of = |moves| encode_moves(&log[..moves], Duration::ZERO).len();
            for cut in 0..bytes.len() {
                let whole_moves = (0..log.len()).find(|&moves| length_of(moves) == cut);
                let expected = whole_moves.map(|moves| log[..moves].to_vec());
                prop_assert_eq!(decode_moves(&bytes[..cut], grid()), expected);
            }
        }
    }
}
