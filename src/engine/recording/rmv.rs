//! Parses RMV, the replay format of Viennasweeper, in versions 1 and 2.

use super::bytes::Bytes;
use super::error::{Cause, Result};
use super::event::{Button, Date, Event, Input, Recording, Rules, grid, layout};

const MARK: &[u8] = b"*rmv";
/// The board's (x, y) offset in pixels within the window. RMV version 1 files give mouse positions within the window.
const WINDOW: (i32, i32) = (12, 56);

pub(super) fn resembles(bytes: &[u8]) -> bool {
    bytes.starts_with(MARK)
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes(bytes);
    bytes.skip(MARK.len())?;
    let is_first_version = match bytes.u16()? {
        version @ (1 | 2) => version == 1,
        version => return Err(Cause::UnknownVersion(version)),
    };
    // Skip the program id (version 2 only) and the file size. The length of each section follows.
    bytes.skip(if is_first_version { 4 } else { 6 })?;
    let mut length = |is_there| if is_there { bytes.u16().map(usize::from) } else { Ok(0) };
    let about_the_player = length(is_first_version)? + length(true)? + length(true)?;
    let [board, flags, properties] = [length(true)?, length(true)?, length(true)?];
    let extensions = length(!is_first_version)?;
    let (events, _checksum) = (bytes.u32()?, bytes.u16()?);

    bytes.skip(about_the_player)?;
    let mut recording = read_board(Bytes(bytes.take(board)?))?;
    let (mut flags, properties) = (Bytes(bytes.take(flags)?), bytes.take(properties)?);
    let &[question_marks, _, mode, ..] = properties else { return Err(Cause::CutShort) };
    (recording.has_question_marks, recording.rules) =
        (question_marks != 0, Rules::of_mode(mode.into()));
    if !is_first_version {
        recording.side = properties.get(6).copied().filter(|&side| side > 0).ok_or(Cause::Sides)?;
    }
    let count = if flags.0.is_empty() { 0 } else { flags.u16()? };
    for [col, row] in flags.pairs(count)? {
        let square = recording.layout.grid().square(row + 1, col + 1).ok_or(Cause::Sides)?;
        recording.push(recording.event_on(square, 0, Input::EarlyFlag))?;
    }
    bytes.skip(extensions)?;
    read_events(Bytes(bytes.take(events as usize)?), is_first_version, &mut recording)?;
    Ok(recording)
}

fn read_board(mut bytes: Bytes) -> Result<Recording> {
    let (seconds, [cols, rows], mines) = (bytes.u32()?, bytes.array()?, bytes.u16()?);
    let mines = bytes.pairs(mines)?.map(|[col, row]| (row + 1, col + 1));
    let date = Some(Date::Unix(1000 * i64::from(seconds)));
    Ok(Recording { date, ..Recording::on(layout(grid(rows, cols)?, mines)?) })
}

fn read_events(mut bytes: Bytes, is_first_version: bool, recording: &mut Recording) -> Result<()> {
    let mut last: Option<Event> = None;
    loop {
        let event = match (bytes.u8()?, last) {
            (kind @ 1..=7, _) => {
                let (input, ms, _buttons) = (Input::numbered(kind)?, bytes.u24()?, bytes.u8()?);
                let (x, y) = (i32::from(bytes.i16()?), i32::from(bytes.i16()?));
                let (left, top) = if is_first_version { WINDOW } else { (0, 0) };
                Event { ms, x: x - left, y: y - top, input }
            }
            // A compact mouse move: a time delta, and then the x and y deltas as signed 4-bit values.
            (28, Some(Event { ms, x, y, .. })) => {
                let (later, steps) = (bytes.u8()?, bytes.u8()?.cast_signed());
                let (right, down) = (i32::from(steps >> 4), i32::from(steps << 4 >> 4));
                Event { ms: ms + u32::from(later), x: x + right, y: y + down, input: Input::Move }
            }
            // A change in how a square is displayed, which is not needed.
            (9..=14 | 18..=27, _) => {
                bytes.skip(2)?;
                continue;
            }
            (0, _) => {
                bytes.skip(4)?;
                continue;
            }
            (15..=17, _) => return Ok(()),
            (kind, _) => return Err(Cause::UnknownEvent(kind)),
        };
        // The first event is the release that started the clock, so insert the press that the file omits.
        if last.replace(event).is_none() {
            recording.push(Event { input: Input::Down(Button::Left), ..event })?;
        }
        recording.push(event)?;
    }
}
