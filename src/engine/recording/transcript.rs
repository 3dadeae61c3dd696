//! Converts a recording file into a finished game with a log of moves.

use std::time::Duration;

use super::error::Unfit;
use super::event::{Date, Input, Recording, Rules, USUAL_SIDE};
use super::read::{MAX_RECORDING_BYTES, read};
use crate::engine::rules::{Clicks, Game, Layout, Move, Square, TimedMove, Variant};

/// The least interval at which pointer positions are sampled. It is short enough for a replay to look smooth.
const POINT_EVERY_MS: u32 = 30;
/// The most pointer positions kept for a game: ten minutes at the full rate. Longer games are sampled less often.
const MAX_POINTS: u32 = 20_000;

#[derive(Clone, Debug)]
pub struct Transcript {
    pub layout: Layout,
    pub variant: Variant,
    pub first: Square,
    /// The game's moves, the last of which ends it. If the recording stops early, the last move is [`Move::Abandon`].
    pub log: Vec<TimedMove>,
    pub time: Duration,
    pub original: Original,
}

/// The details that a recording file gives about a game, beyond its mines and its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Original {
    pub rules: Rules,
    /// The recording's click counts, including clicks that made no move, such as those off the board.
    pub clicks: Clicks,
    pub pointer: Vec<Point>,
}

/// A mouse pointer position at game time `ms`, in sixteenths of a square from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub ms: u32,
    pub x: u16,
    pub y: u16,
}

/// Converts another program's recording into this server's moves. Also returns the finished game and its date, if any.
pub fn transcribe(file: &[u8]) -> Result<(Transcript, Game, Option<Date>), Unfit> {
    if file.len() > MAX_RECORDING_BYTES {
        return Err(Unfit::TooLarge);
    }
    let recording = read(file).ok_or(Unfit::NotARecording)?.map_err(Unfit::Unreadable)?;
    let mut played = recording.play();
    let (first, started_ms) = played.game.first().zip(played.started_ms).ok_or(Unfit::NoOpen)?;
    if played.clicks.total().max(played.game.revision()) > Game::MAX_MOVES {
        return Err(Unfit::TooManyMoves { limit: Game::MAX_MOVES });
    }
    let abandon = TimedMove { at: played.game.last_move_at(), action: Move::Abandon };
    if !played.game.status().is_over() && played.game.apply(abandon).is_ok() {
        played.log.push(abandon);
    }
    let pointer =
        recording.pointer(started_ms, abandon.at.as_millis().try_into().unwrap_or(u32::MAX));
    let Recording { layout, rules, variant, date, .. } = recording;
    let original = Original { rules, clicks: played.clicks, pointer };
    Ok((
        Transcript { layout, variant, first, log: played.log, time: played.time, original },
        played.game,
        date,
    ))
}

impl Recording {
    /// Returns samples of the mouse pointer's position during the game. Empty if the recording holds only clicks.
    fn pointer(&self, started_ms: u32, length_ms: u32) -> Vec<Point> {
        let (grid, interval) = (self.layout.grid(), POINT_EVERY_MS.max(length_ms / MAX_POINTS + 1));
        let scale = |pixels: i32, squares: u8| {
            let sixteenths = i64::from(pixels) * i64::from(USUAL_SIDE) / i64::from(self.side);
            let last = u16::from(squares) * u16::from(USUAL_SIDE) - 1;
            sixteenths.clamp(0, last.into()).try_into().unwrap_or(last)
        };
        let mut points: Vec<Point> = Vec::new();
        for event in self.events.iter().filter(|event| event.input == Input::Move) {
            let Some(ms) = event.ms.checked_sub(started_ms).filter(|&ms| ms <= length_ms) else {
                continue;
            };
            let point =
                Point { ms, x: scale(event.x, grid.cols()), y: scale(event.y, grid.rows()) };
            // Keep only the last position in each interval, which is where the pointer came to rest.
            match points.last_mut() {
                Some(last) if ms < last.ms => {}
                Some(last) if ms / interval == last.ms / interval => *last = point,
                _ => points.push(point),
            }
        }
        points
    }
}
