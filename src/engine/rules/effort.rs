//! Counts a player's clicks in a game, and records whether they used flags, help or pause.

use super::{Move, Outcome, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The number of open, flag, unflag and chord moves, whether or not they changed anything.
    pub clicks: u32,
    /// How many of the player's clicks changed the board, by opening a square or by placing or removing a flag.
    pub changes: u32,
    pub used_flags: bool,
    /// Whether the player asked for a full or partial hint or for the mine probabilities, or used a spare life.
    pub used_help: bool,
    pub used_pause: bool,
    /// How many moves hit a mine without ending the game.
    pub mines_survived: u16,
}

impl Effort {
    pub(super) fn count(&mut self, Turn { action, outcome }: Turn) {
        if outcome == Outcome::Ignored {
            return;
        }
        self.clicks += u32::from(action.square().is_some());
        self.changes +=
            u32::from(action.square().is_some() && !matches!(outcome, Outcome::Refused(..)));
        self.used_flags |= matches!(outcome, Outcome::Flagged(_));
        let has_survived = matches!(outcome, Outcome::Survived { .. });
        self.mines_survived += u16::from(has_survived);
        self.used_help |= action.is_help() || has_survived;
        self.used_pause |= action == Move::Pause;
    }
}
