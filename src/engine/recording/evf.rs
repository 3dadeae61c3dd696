//! Parses EVF, the replay format of Metasweeper, in versions 0 to 4.

use std::time::Duration;

use super::bytes::Bytes;
use super::error::{Cause, Result};
use super::event::{Date, Event, Input, Recording, Rules, grid};
use crate::engine::rules::{Grid, Layout, Square, Variant};

/// The program name in the EVF files that this server writes. Notes such as `(hard, unranked)` may follow it.
pub(super) const OWN_PROGRAM: &str = "minesweeper";

// Bits of the summary byte.
/// The EVF header bit that marks a game as played without help. The Metasweeper program clears it if it showed odds.
pub(super) const FAIR: u8 = 0x20;
const CONVERTED: u8 = 0x08;

pub(super) fn resembles(bytes: &[u8]) -> bool {
    let board = match bytes {
        [0..=2, _, board @ ..] | [3 | 4, _, _, board @ ..] if bytes.len() > 20 => board,
        _ => return false,
    };
    matches!(board, [1..=255, 1..=255, _, _, 5..=255, 0, ..])
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes(bytes);
    let [version, summary] = bytes.array()?;
    // Skip the settings byte. It says whether question marks were on, but Metasweeper never has them.
    bytes.skip((version >= 3).into())?;
    let (grid, mines, side, mode) =
        (grid(bytes.u8()?, bytes.u8()?)?, bytes.u16()?, bytes.u8()?, bytes.u16()?);
    let _bbbv = bytes.u16()?;
    let ms = if version < 4 { bytes.u24()? } else { bytes.u32()? };
    let (program, end_microseconds) = if version < 4 {
        let program = bytes.text()?;
        // Skip the player, the contest, an id and the start time. The country and the device follow the end time.
        bytes.skip_texts(4)?;
        let end = String::from_utf8_lossy(bytes.text()?).parse().ok();
        bytes.skip_texts(if version < 2 { 1 } else { 2 })?;
        (program, end)
    } else {
        // Skip the country and the start time. The other names and the device follow the program name.
        bytes.skip(2 + 8)?;
        let (end, program) = (i64::from_be_bytes(bytes.array()?), bytes.text()?);
        bytes.skip_texts(if summary & CONVERTED == 0 { 3 } else { 5 })?;
        let device = bytes.u16()?;
        bytes.skip(device.into())?;
        (program, Some(end))
    };
    let date = end_microseconds.map(|end| Date::Unix(end / 1000 - i64::from(ms)));

    let layout = read_bitmap(grid, bytes.take(grid.area().div_ceil(8))?);
    if layout.size().mines() != usize::from(mines) {
        return Err(Cause::Mines);
    }
    let (rules, variant) =
        match (Rules::of_mode(mode), String::from_utf8_lossy(program).strip_prefix(OWN_PROGRAM)) {
            // Some versions of this program never set the `FAIR` bit, so in its files only the mode and notes count.
            (rules, Some(notes)) if notes.is_empty() || notes.starts_with(" (") => {
                read_own_notes(rules, notes)
            }
            (Rules::Standard, _) if summary & FAIR == 0 => (Rules::Helped, Variant::Classic),
            (rules, _) => (rules, Variant::Classic),
        };
    let time = Some(Duration::from_millis(ms.into()));
    let mut recording = Recording { rules, variant, date, side, time, ..Recording::on(layout) };
    if version < 4 {
        read_events(&mut bytes, &mut recording)?;
    } else {
        read_records(&mut bytes, &mut recording)?;
    }
    Ok(recording)
}

/// Parses the rules and variant from `notes`, the text such as `(hard, unranked)` that follows this program's name in
/// an EVF file. If it names no rules, they are `by_mode`, the rules that the file's game mode field implies.
fn read_own_notes(by_mode: Rules, notes: &str) -> (Rules, Variant) {
    let words = || notes.split([' ', '(', ',', ')']);
    let rules = words().find_map(|word| word.parse().ok()).unwrap_or(by_mode);
    (rules, words().find_map(|word| word.parse().ok()).unwrap_or_default())
}

fn read_bitmap(grid: Grid, bitmap: &[u8]) -> Layout {
    let is_mine =
        |&square: &Square| bitmap[grid.index(square) / 8] << (grid.index(square) % 8) >= 0x80;
    Layout::new(grid, grid.squares().filter(is_mine))
}

fn read_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<()> {
    while let kind @ 1..=254 = bytes.u8()? {
        let (input, ms) = (Input::numbered(kind)?, bytes.u24()?);
        recording.push(Event { ms, x: bytes.u16()?.into(), y: bytes.u16()?.into(), input })?;
    }
    Ok(())
}

/// Reads the events of an EVF version 4 file, in which each time and position is a delta from the previous one.
fn read_records(bytes: &mut Bytes, recording: &mut Recording) -> Result<()> {
    let metric_names = bytes.u16()?;
    bytes.skip_texts(metric_names.into())?;
    let (mut ms, mut x, mut y) = (0u32, 0i32, 0i32);
    while let kind @ 1.. = bytes.u8()? {
        ms = ms.saturating_add(if kind == 255 { bytes.u16()?.into() } else { bytes.u8()?.into() });
        match kind {
            // A pause, and the game's restart or end.
            255 | 81..=83 | 99 => {}
            // A change in how a square is displayed, which is not needed.
            100..=121 => bytes.skip(2)?,
            // A metric: its index, and a number or a text.
            200 => bytes.skip(2 + 8)?,
            201 => bytes.skip(2).and_then(|()| bytes.skip_texts(1))?,
            _ => {
                let input = Input::numbered(kind)?;
                (x, y) =
                    (x.saturating_add(bytes.i16()?.into()), y.saturating_add(bytes.i16()?.into()));
                recording.push(Event { ms, x, y, input })?;
            }
        }
    }
    Ok(())
}
