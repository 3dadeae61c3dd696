//! The sentences that tell a player what happened.

use std::fmt;
use std::time::Duration;

use crate::model::{Category, Snapshot};
use crate::rules::{
    Board, Cell, Level, Move, Outcome, Refusal, Square, Status, Turn, capitalised, counted,
};

/// Stands for a figure that does not exist yet.
pub const NOTHING: &str = "–";

/// A time in seconds, cut to hundredths as a stopwatch would.
pub struct Seconds(pub Duration);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0.as_secs(), self.0.subsec_millis() / 10)
    }
}

pub fn seconds(time: Option<Duration>) -> String {
    time.map_or_else(|| NOTHING.into(), |time| Seconds(time).to_string())
}

/// `Expert`, `no-guess Expert`.
pub fn title(kind: impl Into<Category>) -> String {
    let kind = kind.into();
    format!(
        "{}{}",
        if kind.variant.is_no_guess() { "no-guess " } else { "" },
        kind.level.map_or("Custom", Level::title)
    )
}

/// `Expert`, `No-guess Expert`.
pub fn heading(kind: impl Into<Category>) -> String {
    capitalised(&title(kind))
}

/// What the last move did.
pub fn status(game: &Snapshot, is_own: bool) -> String {
    let Some(Turn { action, outcome }) = game.last_turn else {
        if let Some(start) = game.start() {
            return format!("Start at the marked square: {start}.");
        }
        let promise = if game.kind.variant.is_no_guess() {
            "You will never need to guess"
        } else {
            "The first is always safe"
        };
        return format!("Open any square. {promise}.");
    };
    let board = &game.board;
    let mines_left = || counted(game.mines_left, "mine");
    let who = if is_own { "You" } else { "The player" };
    match outcome {
        Outcome::Opened { count: 1, first } => {
            format!("Opened 1 square: {} at {first}.", shown(board[first]))
        }
        Outcome::Opened { count, first } => {
            format!("Opened {count} squares around {}.", action.square().unwrap_or(first))
        }
        Outcome::Flagged(square) => format!("Flagged {square}. {} left.", mines_left()),
        Outcome::Unflagged(square) => {
            format!("Lifted the flag at {square}. {} left.", mines_left())
        }
        Outcome::Won if is_own && game.result().is_some_and(|result| result.is_new_best()) => {
            format!("You won in {} seconds. A new best time!", Seconds(game.elapsed))
        }
        Outcome::Won => format!("{who} won in {} seconds.", Seconds(game.elapsed)),
        Outcome::Lost { mine } => {
            format!("{who} hit a mine at {mine}.{}", wrong_flags(board, action))
        }
        Outcome::Refused(square, refusal) => refused(refusal, square),
        Outcome::Paused => "Paused. The board is hidden and the clock stands.".into(),
        Outcome::Resumed => "Resumed. The clock is running.".into(),
        Outcome::Hinted => "Hint:".into(),
        Outcome::OddsShown(true) if game.status == Status::Ready => {
            "The odds will appear after your first open.".into()
        }
        Outcome::OddsShown(true) => {
            "Each covered square shows its risk of a mine, in percent.".into()
        }
        Outcome::OddsShown(false) => "The odds are hidden.".into(),
        Outcome::Abandoned => format!("{who} left this game for another."),
        Outcome::Ignored => match game.status {
            Status::Paused => "The game is paused. Resume it to play.".into(),
            Status::Ready => "The clock starts at your first open.".into(),
            _ => "The game is not paused.".into(),
        },
    }
}

fn shown(cell: Cell) -> String {
    match cell {
        Cell::Open(0) => "a blank".into(),
        Cell::Open(8) => "an 8".into(),
        _ => format!("a {}", cell.glyph()),
    }
}

fn wrong_flags(board: &Board, action: Move) -> String {
    let Move::Chord(number) = action else { return String::new() };
    let wrong: Vec<String> =
        board.around(number, Cell::WrongFlag).map(|flag| flag.to_string()).collect();
    match wrong.as_slice() {
        [flag] => format!(" The flag at {flag} was wrong."),
        flags => format!(" The flags at {} were wrong.", flags.join(" and at ")),
    }
}

fn refused(refusal: Refusal, square: Square) -> String {
    match refusal {
        Refusal::AlreadyOpen => format!("The square at {square} is already open."),
        Refusal::AlreadyFlagged => format!("There is already a flag at {square}."),
        Refusal::NotFlagged => format!("There is no flag at {square}."),
        Refusal::ProtectedByFlag => format!("A flag protects {square}. Lift it first."),
        Refusal::NotANumber => format!("Only an open number can chord, and {square} is covered."),
        Refusal::WrongFlagCount { number, flags } => {
            format!(
                "To chord, {square} needs {} around it, and has {flags}.",
                counted(number, "flag")
            )
        }
        Refusal::NotTheStart(start) => format!("This board starts at the marked square: {start}."),
        Refusal::NothingToOpen => format!("Nothing is left to open around {square}."),
    }
}
