//! Test fixtures: encodes a game in each recording format and version, as the original program would.

use crate::engine::recording::event::{Button, Event, Input, Recording};
use crate::engine::recording::evf::FAIR;
use crate::engine::recording::mvf::bit_order;
use crate::engine::rules::Layout;

const NAME: &[u8] = b"Ann [x] Lee";

pub fn every_version(game: &Recording) -> Vec<(String, Vec<u8>)> {
    let mut files = vec![("AVF".into(), avf(game)), ("MVF 0.96".into(), oldest_mvf(game))];
    files.extend((0..=4).map(|version| (format!("EVF {version}"), evf(game, version))));
    files.extend([1, 2].map(|version| (format!("RMV {version}"), rmv(game, version))));
    files.extend(
        [b'5', b'7'].map(|version| (format!("MVF {}", char::from(version)), mvf(game, version))),
    );
    files
}

/// The last `N` bytes of a number, big-endian.
fn be<const N: usize>(number: impl TryInto<i64>) -> [u8; N] {
    *number.try_into().ok().unwrap().to_be_bytes().last_chunk().unwrap()
}

/// Encodes the width, the height, the number of mines, and each mine's column and row counted from `from`.
fn board(layout: &Layout, from: u8) -> Vec<u8> {
    let mut bytes =
        [[layout.grid().cols(), layout.grid().rows()], be(layout.size().mines())].concat();
    bytes.extend(layout.mines().flat_map(|at| [at.col() - 1 + from, at.row() - 1 + from]));
    bytes
}

fn number(input: Input) -> u8 {
    (1..).zip(Input::NUMBERED).find(|&(_, known)| known == input).unwrap().0
}

fn last_ms(game: &Recording) -> u32 {
    game.events.last().unwrap().ms
}

pub fn avf(game: &Recording) -> Vec<u8> {
    let (layout, grid) = (&game.layout, game.layout.grid());
    let mut file = vec![52, 9, 9, 9, 9, 6, grid.cols() - 1, grid.rows() - 1];
    file.extend(be::<2>(layout.size().mines()));
    file.extend(layout.mines().flat_map(|at| [at.row(), at.col()]));
    file.extend(
        [
            NAME,
            &[if game.has_question_marks { 17 } else { 127 }, 9],
            b"[3|W5H4M3|18.10.2022.20:15:35:66|B2T1.00]\x09\x09\x09",
        ]
        .concat(),
    );
    for &Event { ms, x, y, input } in &game.events {
        let kind = [1, 3, 5, 9, 17, 33, 65][usize::from(number(input)) - 1];
        let ([x_high, x_low], [y_high, y_low], [high, low]) = (be(x), be(y), be(ms / 1000 + 1));
        file.extend([kind, x_high, low, x_low, be::<1>(ms % 1000 / 10)[0], y_high, high, y_low]);
    }
    [&file, &[0; 8][..], b"cs=0123456789abcdef\r", NAME].concat()
}

fn evf(game: &Recording, version: u8) -> Vec<u8> {
    let (layout, grid) = (&game.layout, game.layout.grid());
    let mut file = if version < 3 { vec![version, FAIR] } else { vec![version, FAIR, 0] };
    file.extend([[grid.rows(), grid.cols()], be(layout.size().mines())].concat());
    file.extend([16, 0, 0, 0, 1]);
    let text = [NAME, &[0]].concat();
    file.extend(match version {
        4 => [&be::<4>(last_ms(game))[..], &[7; 18], &text.repeat(4), &[0, 2, 7, 7]].concat(),
        _ => [&be::<3>(last_ms(game))[..], &text.repeat(if version < 2 { 7 } else { 8 })].concat(),
    });
    let squares: Vec<_> = grid.squares().collect();
    let byte = |some: &[_]| {
        (0..).zip(some).map(|(bit, &at)| u8::from(layout.is_mine(at)) << (7 - bit)).sum::<u8>()
    };
    file.extend(squares.chunks(8).map(byte));
    if version < 4 {
        for &Event { ms, x, y, input } in &game.events {
            file.extend([&[number(input)][..], &be::<3>(ms), &be::<2>(x), &be::<2>(y)].concat());
        }
        return [&file[..], &[255]].concat();
    }
    // A metric's name, its value as a number and as a string, and a change in how a square is displayed.
    file.extend(
        [&[0, 1][..], &text, &[200, 0, 39, 16], &[7; 8], &[201, 0, 39, 16], &text, &[100, 0, 0, 0]]
            .concat(),
    );
    let mut last = Event { ms: 0, x: 0, y: 0, input: Input::Move };
    for &event in &game.events {
        file.extend([&[255][..], &be::<2>(event.ms - last.ms), &[number(event.input), 0]].concat());
        file.extend([be::<2>(event.x - last.x), be(event.y - last.y)].concat());
        last = event;
    }
    [&file[..], &[0, 0, 0]].concat()
}

fn rmv(game: &Recording, version: u8) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    let mut events = Vec::new();
    // The first press is left out.
    for &Event { ms, x, y, input } in &game.events[1..] {
        events.extend(
            [&[number(input)][..], &be::<3>(ms), &[0], &be::<2>(x + left), &be::<2>(y + top)]
                .concat(),
        );
        // A compact mouse move (version 2) or a clock tick (version 1), then a change in how a square is displayed.
        events.extend(if version == 2 {
            &[28, 0, 0xf1, 9, 0, 0][..]
        } else {
            &[0, 7, 7, 7, 7, 9, 0, 0]
        });
    }
    events.extend([16, 0, 0, 0, 0, 0, 0, 0, 0]);
    let board = [&[7; 4], &board(&game.layout, 0)[..]].concat();
    let properties = [game.has_question_marks.into(), 0, 0, 3, 1, 0, 16];
    let (mut file, sections): (_, Vec<&[u8]>) = match version {
        1 => (b"*rmv\0\x01size".to_vec(), vec![NAME, NAME, NAME, &board, &[], &properties[..4]]),
        _ => {
            (b"*rmv\0\x02idsize".to_vec(), vec![NAME, NAME, &board, &[0, 0], &properties, &[0, 0]])
        }
    };
    file.extend(sections.iter().flat_map(|section| be::<2>(section.len())));
    [&file[..], &be::<4>(events.len()), &[0, 0], &sections.concat(), &events].concat()
}

/// Returns each event with a mask of the buttons held after it. `bits` are the left, right and middle buttons' bits.
fn frames(game: &Recording, bits: [u8; 3]) -> impl Iterator<Item = (Event, u8)> {
    let bit = move |button: Button| bits[button as usize];
    game.events.iter().scan(0, move |held, &event| {
        if let Input::Down(button) | Input::Up(button) = event.input {
            *held ^= bit(button);
        }
        Some((event, *held))
    })
}

fn mvf(game: &Recording, version: u8) -> Vec<u8> {
    let (length, header) = if version == b'5' { (5, 74 + 22) } else { (6, 71 + 12) };
    let mut file =
        [&[0x11, 0x4d][..], &vec![version; header - 2], &[game.has_question_marks.into()]].concat();
    file.extend(
        [
            &board(&game.layout, 1)[..],
            &be::<1>(NAME.len()),
            NAME,
            &be::<2>(4321),
            &be::<3>(game.events.len()),
        ]
        .concat(),
    );
    for (Event { ms, x, y, .. }, held) in frames(game, [4, 1, 2]) {
        let (ms, x, y) = (i64::from(ms), i64::from(x), i64::from(y));
        let place_and_time = match version {
            b'5' => y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28,
            _ => (y + 32) << 3 | (x + 32) << 14 | ms << 25,
        };
        let plain = place_and_time | i64::from(held);
        let shuffled: i64 =
            (0..).zip(bit_order(4321, length)).map(|(from, to)| (plain >> from & 1) << to).sum();
        file.extend(&shuffled.to_le_bytes()[..length]);
    }
    [file, vec![7; 32]].concat()
}

fn oldest_mvf(game: &Recording) -> Vec<u8> {
    let mut file = [board(&game.layout, 0), vec![game.has_question_marks.into(), 0]].concat();
    for (Event { ms, x, y, .. }, held) in frames(game, [1, 4, 2]) {
        file.extend(
            [
                &be::<1>(ms / 1000)[..],
                &be::<1>(ms % 1000 / 10),
                &[held],
                &be::<2>(x),
                &be::<2>(y),
                &[0],
            ]
            .concat(),
        );
    }
    [&file[..], &be::<2>(last_ms(game) / 1000), &be::<1>(last_ms(game) % 1000 / 10), &[b'x'; 122]]
        .concat()
}
