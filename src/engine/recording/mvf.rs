//! Parses MVF, the replay format of Minesweeper Clone. It stores mouse states (frames), whose changes become events.

use super::bytes::Bytes;
use super::error::{Cause, Result};
use super::event::{Button, Date, Event, Input, Recording, Rules, grid, layout};
use crate::engine::rules::Layout;

const BANNER: [u8; 2] = [0x11, 0x4d];
/// The mouse buttons, in the order that their events are emitted when several change in the same frame.
const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

#[derive(Clone, Copy, Default)]
struct MouseSample {
    ms: u32,
    x: i32,
    y: i32,
    /// Whether the left, right and middle mouse buttons are down, in that order.
    held: [bool; 3],
}

pub(super) fn resembles(bytes: &[u8]) -> bool {
    bytes.starts_with(&BANNER) || matches!(bytes, [0, 0, _, _, _, _, _, 1..=12, 1..=31, ..])
}

/// Parses an MVF file from Minesweeper Clone 0.97, or from its 2006 and 2007 versions.
pub(super) fn read(file: &[u8]) -> Result<Recording> {
    let (start, is_2006) = match (file.starts_with(&BANNER), file.get(27).ok_or(Cause::CutShort)?) {
        (false, _) => (7, false),
        (true, b'5' | b'8') => (74, false),
        (true, b'6' | b'7') => (71, true),
        (true, &other) => return Err(Cause::UnknownVersion(other.into())),
    };
    let mut bytes = Bytes(file);
    bytes.skip(start)?;
    let ([month, day], year) = (bytes.array()?, bytes.u16()?);
    let [hour, minute, second, _level, mode] = bytes.array()?;
    let date = Some(Date::Local(year, [month, day, hour, minute, second]));
    let rules = match mode {
        3 => Rules::KnownBoard,
        4 => Rules::Helped,
        _ => Rules::Standard,
    };
    // Skip the game's time and, in version 0.97, some statistics.
    bytes.skip(if is_2006 { 3 } else { 13 })?;
    let has_question_marks = bytes.u8()? != 0;
    let mut recording =
        Recording { rules, date, has_question_marks, ..Recording::on(read_layout(&mut bytes, 0)?) };
    let name = bytes.u8()?;
    bytes.skip(name.into())?;
    let length = if is_2006 { 6 } else { 5 };
    let (order, count) = (bit_order(bytes.u16()?, length), bytes.u24()?);
    let frames = bytes.take(count as usize * length)?.chunks(length).map(|frame| {
        let bit = |at: usize| u64::from(frame[at / 8] >> (at % 8) & 1);
        let plain = order.iter().rev().fold(0, |plain, &at| plain << 1 | bit(at));
        unpack(plain, is_2006)
    });
    add_frames(&mut recording, frames)?;
    Ok(recording)
}

/// Returns the table for unscrambling a mouse sample in an MVF recording that was scrambled with `key`. Entry `n` is
/// the position at which bit `n` is stored.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it has eight digits")]
pub(super) fn bit_order(key: u16, frame_bytes: usize) -> Vec<usize> {
    let [a, b] = [0.0, 1000.0].map(|more| (f64::from(key) + more).sqrt());
    let [c, d] = [a, b].map(|root| (root + 1000.0).sqrt());
    let values =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let values = values.map(|value| (value.abs() * 1e8).round() as u32);
    let digit = |at: usize| values[at / 8] / 10u32.pow(7 - (at % 8) as u32) % 10;
    let mut order: Vec<usize> = (0..8 * frame_bytes).collect();
    order.sort_by_key(|&at| digit(at));
    order
}

fn unpack(mut bits: u64, is_2006: bool) -> MouseSample {
    let mut next = |width: u32| {
        let field = bits & ((1 << width) - 1);
        bits >>= width;
        i32::try_from(field).unwrap_or(0)
    };
    let [right, middle, left] = [(); 3].map(|()| next(1) == 1);
    let (y, x, ms) = if is_2006 {
        (next(11) - 32, next(11) - 32, next(22))
    } else {
        (next(9), next(9), 10 * next(7) + 1000 * next(10))
    };
    MouseSample { ms: ms.unsigned_abs(), x, y, held: [left, right, middle] }
}

/// Whether `bytes` look like an MVF recording of version 0.96 or earlier: a mine layout with more data after it.
pub(super) fn resembles_oldest(bytes: &[u8]) -> bool {
    let mut bytes = Bytes(bytes);
    read_layout(&mut bytes, 1).is_ok()
        && matches!(bytes.0, [0 | 1, _, 0, ..] if bytes.0.len() > 2 + 8 + 13)
}

/// Parses an MVF file from Minesweeper Clone 0.96 or earlier.
pub(super) fn read_oldest(file: &[u8]) -> Result<Recording> {
    // The game's time is followed by a name and a checksum, whose lengths differ by version.
    let from_end = match file {
        [.., b' ', b' ', b' ', _, _, _, _, _, _, _, _, _, b'0'..=b'9'] => 113,
        [.., b'0'..=b'9'] => 13,
        _ => 125,
    };
    let (file, end) = file.split_at(file.len().checked_sub(from_end).ok_or(Cause::CutShort)?);
    let (mut bytes, mut end) = (Bytes(file), Bytes(end));
    let last_ms = 1000 * u32::from(end.u16()?) + 10 * u32::from(end.u8()?);
    let mut recording = Recording::on(read_layout(&mut bytes, 1)?);
    recording.has_question_marks = bytes.array::<2>()?[0] != 0;

    let mut frames: Vec<MouseSample> = Vec::new();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in bytes.0.as_chunks().0 {
        let ms = 1000 * u32::from(seconds) + 10 * u32::from(hundredths);
        if ms > last_ms || frames.last().is_some_and(|before| ms < before.ms) {
            break;
        }
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|pair| u16::from_be_bytes(pair).into());
        frames.push(MouseSample { ms, x, y, held: [1, 4, 2].map(|bit| buttons & bit != 0) });
    }
    let release = frames.last().map(|&last| MouseSample { ms: last_ms, held: [false; 3], ..last });
    add_frames(&mut recording, frames.into_iter().chain(release))?;
    Ok(recording)
}

/// Reads a mine layout from an MVF file. `more` is 1 if the file counts rows and columns from 0, and 0 if from 1.
fn read_layout(bytes: &mut Bytes, more: usize) -> Result<Layout> {
    let ([cols, rows], mines) = (bytes.array()?, bytes.u16()?);
    layout(grid(rows, cols)?, bytes.pairs(mines)?.map(|[col, row]| (row + more, col + more)))
}

fn add_frames(recording: &mut Recording, frames: impl Iterator<Item = MouseSample>) -> Result<()> {
    let mut before = MouseSample::default();
    for frame @ MouseSample { ms, x, y, held } in frames {
        let now =
            |is_down| (0..3).filter(move |&at| held[at] == is_down && before.held[at] != is_down);
        let moved = ((x, y) != (before.x, before.y)).then_some(Input::Move);
        let (downs, ups) = (
            now(true).map(|at| Input::Down(BUTTONS[at])),
            now(false).map(|at| Input::Up(BUTTONS[at])),
        );
        for input in moved.into_iter().chain(downs).chain(ups) {
            recording.push(Event { ms, x, y, input })?;
        }
        before = frame;
    }
    Ok(())
}
