//! Parses AVF, the replay format of Minesweeper Arbiter.

use super::bytes::Bytes;
use super::error::{Cause, Result};
use super::event::{Button, Date, Event, Input, Recording, grid, layout};

/// The value of the settings byte in an AVF recording when the player had question marks enabled.
const QUESTION_MARKS: u8 = 17;

pub(super) fn resembles(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, _, _, _, 3..=6, rest @ ..] if start_of_text(rest).is_some())
}

/// Returns the offset at which an AVF recording's text metadata begins, found by its opening characters, such as `[2|`.
fn start_of_text(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|start| matches!(start, [b'[', b'0'..=b'3', b'|']))
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes(bytes);
    bytes.skip(5)?;
    let (grid, mines) = match bytes.u8()? {
        3 => (grid(8u8, 8u8)?, 10),
        4 => (grid(16u8, 16u8)?, 40),
        5 => (grid(16u8, 30u8)?, 99),
        _ => {
            let [cols, rows] = bytes.array()?.map(|less_one| usize::from(less_one) + 1);
            (grid(rows, cols)?, bytes.u16()?)
        }
    };
    let mut recording = Recording::on(layout(grid, bytes.pairs(mines)?.map(Into::into))?);

    let before_text = bytes.take(start_of_text(bytes.0).ok_or(Cause::CutShort)?)?;
    recording.has_question_marks = matches!(before_text, [.., QUESTION_MARKS, _]);
    let length = bytes.0.iter().position(|&byte| byte == b']').ok_or(Cause::CutShort)? + 1;
    recording.date = String::from_utf8_lossy(bytes.take(length)?).split('|').find_map(date);
    // Skip filler of any length. The first event is recognised by its x below 512 and its seconds field of 1.
    let first = bytes.0.windows(3).position(|start| matches!(start, [_, 0 | 1, 1]));
    bytes.skip(first.ok_or(Cause::CutShort)?)?;
    loop {
        let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            bytes.array()?;
        // Seconds count from 1, so a value of 0 marks the end of the events.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(recording);
        };
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|pair| u16::from_be_bytes(pair).into());
        let ms = 1000 * u32::from(seconds) + 10 * u32::from(hundredths);
        recording.push(Event { ms, x, y, input: input(kind)? })?;
    }
}

/// Parses a local date and time such as `18.10.2022.20:15:35:6606`.
fn date(text: &str) -> Option<Date> {
    let parts: Vec<&str> = text.splitn(7, ['.', ':']).collect();
    let [day, month, year, hour, minute, second, ..] = parts[..] else { return None };
    let [month, day, hour, minute, second] =
        [month, day, hour, minute, second].map(|part| part.trim().parse().ok());
    Some(Date::Local(year.parse().ok()?, [month?, day?, hour?, minute?, second?]))
}

fn input(kind: u8) -> Result<Input> {
    Ok(match kind {
        1 => Input::Move,
        3 => Input::Down(Button::Left),
        5 | 21 => Input::Up(Button::Left),
        9 => Input::Down(Button::Right),
        11 => Input::ShiftDown,
        17 | 145 => Input::Up(Button::Right),
        33 => Input::Down(Button::Middle),
        65 | 193 => Input::Up(Button::Middle),
        _ => return Err(Cause::UnknownEvent(kind)),
    })
}
