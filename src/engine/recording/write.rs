//! Exports a finished game as a replay file in EVF version 3.

use std::iter::repeat_n;
use std::time::Duration;

use super::event::{Button, Event, Input, Recording, Rules, USUAL_SIDE};
use super::evf::{FAIR, OWN_PROGRAM};
use super::transcript::{Point, Transcript};
use crate::engine::rules::{Figures, Game, Layout, Move, Outcome, Refusal, Status, Variant};

// The bits of the summary byte.
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
/// The largest timestamp that fits EVF's three-byte time fields: about four and a half hours.
const LATEST_MS: u32 = 0xff_ffff;

/// Encodes a game as an EVF file, with no player name and pauses left out. `ended_at` is in Unix milliseconds.
pub fn write_evf(transcript: &Transcript, ended_at: Option<i64>) -> Vec<u8> {
    let Transcript { layout, variant, original, .. } = transcript;
    let (mut events, game) = clicks(transcript);
    let last = events.last().map_or(0, |event| event.ms);
    let moved =
        |&Point { ms, x, y }: &Point| Event { ms, x: x.into(), y: y.into(), input: Input::Move };
    events.extend(original.pointer.iter().map(moved).filter(|event| event.ms < last));
    events.sort_by_key(|event| event.ms);

    let (grid, ms) = (layout.grid(), milliseconds(transcript.time));
    let bit = |is_set, bit| if is_set { bit } else { 0 };
    let summary = bit(game.status() == Status::Won, WON)
        | bit(original.rules != Rules::Helped, FAIR)
        | bit(!game.effort().used_flags, NO_FLAGS);
    // Other programs have no variants, so use their mode for boards that spare the player guesses.
    let mode = match original.rules.mode() {
        0 if *variant != Variant::Classic => Rules::Forgiving.mode(),
        mode => mode,
    };
    let [start, end] = [ms.into(), 0]
        .map(|before: i64| ended_at.map(|end| format!("{}000", end - before)).unwrap_or_default());
    [
        &[3, summary, 0, grid.rows(), grid.cols()][..],
        &u16::try_from(layout.size().mines()).unwrap_or(u16::MAX).to_be_bytes(),
        &[USUAL_SIDE, 0, mode],
        &Figures::of(layout).bbbv.to_be_bytes(),
        &ms.to_be_bytes()[1..],
        // The empty strings are the player, the contest, an id, the country and the device.
        format!("{OWN_PROGRAM} ({variant}, {})\0\0\0\0{start}\0{end}\0\0\0", original.rules)
            .as_bytes(),
        &bitmap(layout),
        &events.into_iter().flat_map(encode).collect::<Vec<u8>>(),
        // The end-of-file marker, with no checksum.
        &[255],
    ]
    .concat()
}

/// Converts a game's moves into mouse presses and releases, for export. Also returns the game after those moves.
fn clicks(Transcript { layout, first, log, original, .. }: &Transcript) -> (Vec<Event>, Game) {
    let (mut recording, mut game) =
        (Recording::on(layout.clone()), Game::on(layout.clone(), Some(*first)));
    let mut after_first_open = None;
    for &entry in log {
        let opened = game.would_open(entry.action);
        if game.apply(entry).is_ok()
            && let Some((turn, square)) = game.last_turn().zip(entry.action.square())
        {
            let ms = milliseconds(game.elapsed(Duration::ZERO));
            // Other programs have no lives. So a mine that cost one is flagged, and the other squares are opened.
            let harmless =
                |at| (at, if layout.is_mine(at) { Move::Flag(at) } else { Move::Open(at) });
            let moves = match turn.outcome {
                Outcome::Survived { .. } => opened.into_iter().map(harmless).collect(),
                _ => vec![(square, turn.action)],
            };
            for (square, action) in moves {
                for &input in inputs(action, turn.outcome) {
                    recording.events.push(recording.event_on(square, ms, input));
                }
            }
            if game.status() == Status::Playing {
                after_first_open.get_or_insert(recording.events.len());
            }
        }
    }
    // A click that made no move, such as one on a question mark, still has to be counted. It is written as a click on
    // the first opened square, where it does nothing.
    if let Some(at) = after_first_open {
        let (wanted, held) = (original.clicks, recording.play().clicks);
        let missing = [
            (Button::Left, wanted.left.saturating_sub(held.left)),
            (Button::Right, wanted.right.saturating_sub(held.right)),
        ];
        let buttons =
            missing.into_iter().flat_map(|(button, count)| repeat_n(button, count as usize));
        let idle = buttons.flat_map(|button| [Input::Down(button), Input::Up(button)]);
        let idle: Vec<Event> = idle.map(|input| recording.event_on(*first, 0, input)).collect();
        recording.events.splice(at..at, idle);
    }
    (recording.events, game)
}

/// Returns the mouse button presses and releases that stand for a move in an exported recording. Empty for a move
/// that was ignored or refused here, if a desktop program might act on the click.
fn inputs(action: Move, outcome: Outcome) -> &'static [Input] {
    use Button::{Left, Right};
    use Input::{Down, Up};
    match (action, outcome) {
        (
            _,
            Outcome::Ignored
            | Outcome::Refused(
                _,
                Refusal::NotTheStart(_) | Refusal::AlreadyFlagged | Refusal::NotFlagged,
            ),
        ) => &[],
        (Move::Open(_), _) => &[Down(Left), Up(Left)],
        (Move::Chord(_), _) => &[Down(Left), Down(Right), Up(Left), Up(Right)],
        _ => &[Down(Right), Up(Right)],
    }
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX).min(LATEST_MS)
}

fn bitmap(layout: &Layout) -> Vec<u8> {
    let mut bitmap = vec![0; layout.grid().area().div_ceil(8)];
    for index in layout.mines().map(|mine| layout.grid().index(mine)) {
        bitmap[index / 8] |= 0x80 >> (index % 8);
    }
    bitmap
}

fn encode(Event { ms, x, y, input }: Event) -> [u8; 8] {
    let kind =
        (1..).zip(Input::NUMBERED).find(|&(_, known)| known == input).map_or(1, |(kind, _)| kind);
    let ([_, high, middle, low], [.., x_high, x_low], [.., y_high, y_low]) =
        (ms.to_be_bytes(), x.to_be_bytes(), y.to_be_bytes());
    [kind, high, middle, low, x_high, x_low, y_high, y_low]
}
