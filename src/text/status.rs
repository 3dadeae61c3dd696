//! The status line, which tells the player what the last move did.

use super::message::{Message, message};
use crate::engine::rules::{Board, Cell, Move, Outcome, Refusal, Square, Status, Turn};
use crate::model::Snapshot;

/// Returns the status line that describes the game's last move. `is_own` is whether the viewer is the game's player.
pub fn status(game: &Snapshot, is_own: bool) -> Message {
    let Some(Turn { action, outcome }) = game.last_turn else {
        return match game.start().map(Square::row_and_col) {
            Some((row, col)) => message!("status-start-here", row, col),
            None => message!("status-ready", variant = game.kind.variant),
        };
    };
    let (mines, seconds) = (game.mines_left, game.elapsed);
    match outcome {
        Outcome::Opened { count: 1, first } => {
            let ((row, col), number) = (first.row_and_col(), game.board[first].number());
            message!("status-opened-one", number = number.unwrap_or(0), row, col)
        }
        Outcome::Opened { count, first } => {
            let (row, col) = action.square().unwrap_or(first).row_and_col();
            message!("status-opened-many", count, row, col)
        }
        Outcome::Flagged(at) => message!("status-flagged", row = at.row(), col = at.col(), mines),
        Outcome::Unflagged(at) => {
            message!("status-unflagged", row = at.row(), col = at.col(), mines)
        }
        Outcome::Won if is_own && game.result().is_some_and(|result| result.is_new_best()) => {
            message!("status-won-best", seconds)
        }
        Outcome::Won => message!("status-won", is_own, seconds),
        Outcome::Lost { mine } => lost(&game.board, action, mine, is_own),
        Outcome::Survived { mine } => {
            message!("status-survived", row = mine.row(), col = mine.col())
        }
        Outcome::Refused(square, refusal) => refused(refusal, square),
        Outcome::Paused => message!("status-paused"),
        Outcome::Resumed => message!("status-resumed"),
        Outcome::Hinted => message!("status-hint"),
        Outcome::NotHelped => message!("status-not-helped"),
        Outcome::OddsShown(true) if game.status == Status::Ready => message!("status-odds-later"),
        Outcome::OddsShown(true) => message!("status-odds-shown"),
        Outcome::OddsShown(false) => message!("status-odds-hidden"),
        Outcome::Abandoned if game.is_cut_off() => message!("status-cut-off"),
        Outcome::Abandoned if game.is_race() => message!("status-gave-up", is_own),
        Outcome::Abandoned => message!("status-abandoned", is_own),
        Outcome::Ignored => match game.status {
            Status::Paused => message!("status-still-paused"),
            Status::Ready => message!("status-not-started"),
            _ => message!("status-not-paused"),
        },
    }
}

/// Returns the status line for a lost game. A chord can lose only because of wrong flags, so those are listed too.
fn lost(board: &Board, action: Move, mine: Square, is_own: bool) -> Message {
    let wrong_flags: Vec<Square> = match action {
        Move::Chord(number) => board.around(number, Cell::WrongFlag).collect(),
        _ => Vec::new(),
    };
    let (Move::Chord(number), [first, others @ ..]) = (action, &*wrong_flags) else {
        return message!("status-lost", is_own, row = mine.row(), col = mine.col());
    };
    let first = message!("places-one", row = first.row(), col = first.col());
    let places = others.iter().fold(first, |earlier, next| {
        message!("places-more", earlier, row = next.row(), col = next.col())
    });
    let ((row, col), mines) = (number.row_and_col(), board.around(number, Cell::Exploded).count());
    message!("status-lost-by-chord", is_own, row, col, mines, flags = wrong_flags.len(), places)
}

fn refused(refusal: Refusal, square: Square) -> Message {
    let (row, col) = square.row_and_col();
    match refusal {
        Refusal::AlreadyOpen => message!("refused-already-open", row, col),
        Refusal::AlreadyFlagged => message!("refused-already-flagged", row, col),
        Refusal::NotFlagged => message!("refused-not-flagged", row, col),
        Refusal::ProtectedByFlag => message!("refused-protected", row, col),
        Refusal::NotANumber => message!("refused-not-a-number", row, col),
        Refusal::WrongFlagCount { number, flags } => {
            message!("refused-flag-count", row, col, number, flags)
        }
        Refusal::NotTheStart(start) => {
            message!("refused-not-the-start", row = start.row(), col = start.col())
        }
        Refusal::NothingToOpen => message!("refused-nothing-to-open", row, col),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::rules::Kind;
    use crate::engine::rules::testing::play;
    use crate::model::Stage;
    use crate::text::Language;

    #[test]
    fn counts_and_lists_read_as_english() {
        for (mines, moves, expected) in [
            ("*** *.* *** ...", "o 2 2", "Opened 1 square: an 8 at row 2, column 2."),
            ("*.*", "f 1 1", "Flagged row 1, column 1. 1 mine left."),
            ("*..", "f 1 1; f 1 2", "Flagged row 1, column 2. -1 mines left."),
            (
                "*.* ...",
                "o 2 2; c 2 2",
                "To open the squares around it, the number at row 2, column 2 needs exactly 2 flags next to it. It has 0.",
            ),
            (
                "*.* ... ...",
                "o 2 2; f 3 1; f 3 2; c 2 2",
                "You opened the squares around row 2, column 2 and hit 2 mines. \
                 The flags at row 3, column 1 and at row 3, column 2 were wrong.",
            ),
        ] {
            let game = play(mines, moves);
            let kind = Kind::custom(game.board().size());
            let snapshot = Snapshot::of(&game, kind, &Stage::Blank, Duration::ZERO, None);
            assert_eq!(Language::english().format(&status(&snapshot, true)), expected);
        }
    }
}
