//! What a player did and used in a game.

use super::{Move, Outcome, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Every open, flag, unflag and chord, whether or not it changed anything.
    pub clicks: u32,
    /// The clicks that changed the board.
    pub changes: u32,
    pub used_flags: bool,
    /// A hint or the odds.
    pub used_help: bool,
    pub used_pause: bool,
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
        self.used_help |= action.is_help();
        self.used_pause |= action == Move::Pause;
    }
}
