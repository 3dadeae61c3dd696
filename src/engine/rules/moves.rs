//! The moves that a player can make, and the parser for their text form.

use std::time::Duration;

use super::{Grid, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Square),
    Flag(Square),
    Unflag(Square),
    Chord(Square),
    Pause,
    Resume,
    Hint,
    /// Asks for a partial hint: whether logic can show any square to be safe or a mine, and roughly where.
    Nudge,
    /// Shows (`true`) or hides (`false`) the mine probability of every covered square.
    Odds(bool),
    /// Gives up the game in order to start a new one. Only the server makes this move; a player cannot type it.
    Abandon,
    /// A request for help, such as a hint, that got no answer. It does not mark the game as played with help.
    NoHelp,
    /// An open or a chord on this square that hits a mine and costs a life. The mine is flagged, and the game goes on.
    /// The server logs it in place of the move that a racer with a spare life made.
    Survive(Square),
}

/// A move and the time at which it was made: one entry of a game's move log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    /// The time since the game's first square was opened. Zero for any move before that.
    pub at: Duration,
    pub action: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    UnknownVerb,
    BadSquare(Grid),
}

impl Move {
    /// Parses a move such as `open 3 4` or its short form `o3,4`. Any letter case, commas and extra spaces are fine.
    pub fn parse(text: &str, grid: Grid) -> Result<Self, MoveError> {
        let text = text.trim().to_lowercase();
        let (verb, place) =
            text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
        let action = match verb {
            "open" | "o" => Self::Open,
            "flag" | "f" => Self::Flag,
            "unflag" | "u" => Self::Unflag,
            "chord" | "c" => Self::Chord,
            "pause" if place.is_empty() => return Ok(Self::Pause),
            "resume" if place.is_empty() => return Ok(Self::Resume),
            "hint" if place.is_empty() => return Ok(Self::Hint),
            "nudge" if place.is_empty() => return Ok(Self::Nudge),
            "odds" if matches!(place.trim(), "" | "on") => return Ok(Self::Odds(true)),
            "odds" if place.trim() == "off" => return Ok(Self::Odds(false)),
            _ => return Err(MoveError::UnknownVerb),
        };
        grid.parse_square(place).map(action).ok_or(MoveError::BadSquare(grid))
    }

    pub fn square(self) -> Option<Square> {
        match self {
            Self::Open(square)
            | Self::Flag(square)
            | Self::Unflag(square)
            | Self::Chord(square)
            | Self::Survive(square) => Some(square),
            _ => None,
        }
    }

    /// Whether this move asks for help: a full or partial hint, or showing the mine probabilities.
    pub fn is_help(self) -> bool {
        matches!(self, Self::Hint | Self::Nudge | Self::Odds(true))
    }
}

impl Grid {
    /// Parses a row and a column, counted from 1 and separated by a comma or spaces, as a square of this grid.
    pub fn parse_square(self, text: &str) -> Option<Square> {
        let mut numbers =
            text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
        let square = self.square(numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
        square.filter(|_| numbers.next().is_none())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::rules::testing::seeded;

    const GRID: Grid = Grid::EXPERT;

    #[test]
    fn moves_are_read_as_people_type_them() {
        let square = GRID.square(3, 24).unwrap();
        for typed in ["open 3 24", "  OPEN   3 , 24 ", "o 3,24", "o3 24", "Open\t3\u{a0}24\r\n"] {
            assert_eq!(Move::parse(typed, GRID), Ok(Move::Open(square)), "{typed}");
        }
        assert_eq!(Move::parse("f 3 24", GRID), Ok(Move::Flag(square)));
        assert_eq!(Move::parse("u 3 24", GRID), Ok(Move::Unflag(square)));
        assert_eq!(Move::parse("c 3 24", GRID), Ok(Move::Chord(square)));
        assert_eq!(Move::parse(" Pause ", GRID), Ok(Move::Pause));
        assert_eq!(Move::parse("HINT", GRID), Ok(Move::Hint));
        assert_eq!(Move::parse("odds", GRID), Ok(Move::Odds(true)));
        assert_eq!(Move::parse("odds  off", GRID), Ok(Move::Odds(false)));
    }

    #[test]
    fn a_mistake_names_its_cause() {
        for typed in ["", "dig 1 1", "3 4", "opens 1 1", "pause 1 1", "odds 1", "abandon"] {
            assert_eq!(Move::parse(typed, GRID), Err(MoveError::UnknownVerb), "{typed}");
        }
        for typed in ["open", "open 1", "o 0 1", "o 17 1", "o 1 31", "o -1 2", "o 1 2 3", "o 257 1"]
        {
            assert_eq!(Move::parse(typed, GRID), Err(MoveError::BadSquare(GRID)), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_text_gives_an_error_or_a_square_on_the_board(text in "(o|flag|İ|\\PC)? ?[0-9]{0,3}\\PC?[ ,][0-9]{0,3}") {
            if let Ok(action) = Move::parse(&text, GRID) {
                prop_assert!(GRID.squares().any(|square| Some(square) == action.square()));
            }
        }
    }
}
