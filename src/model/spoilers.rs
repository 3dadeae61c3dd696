//! Decides who may see a finished game: its page, its review, its layout, or its board to play again. All of these
//! reveal the mines, which would spoil a contest on the same board.

use std::time::Duration;

use super::calendar::Day;
use super::contest::{Attempt, ContestKind};

/// How long a new challenge's mines are hidden from players who have not entered it.
const CHALLENGE_SECRECY: Duration = Duration::from_hours(7 * 24);

/// A daily board or challenge whose mines would be revealed by showing a certain game, because both use one layout.
#[derive(Clone, Copy, Debug)]
pub struct SameLayoutContest {
    pub kind: ContestKind,
    /// How long ago a challenge (a board shared with friends) was created, or `None` if this is a daily board.
    pub age: Option<Duration>,
    pub viewer: Participation,
}

/// Whether the viewer has entered or finished a daily board or challenge.
#[derive(Clone, Copy, Debug)]
pub enum Participation {
    NotEntered,
    Playing,
    /// The viewing player has finished a game on the daily board or challenge, even if not their ranked first attempt.
    Finished,
}

/// The reason for hiding a finished game from a viewer: it would reveal the mines of a daily board or challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoiler {
    TodaysDaily,
    PastDaily,
    NewChallenge,
    Challenge,
}

impl SameLayoutContest {
    /// Returns why a daily board's or challenge's mines must be hidden from a viewer, or `None` if they may be shown.
    /// They are hidden during the viewer's attempt, and before it too for today's daily board or a recent challenge.
    pub fn spoiler(self, today: Day) -> Option<Spoiler> {
        let is_spoiled = match self.viewer {
            Participation::NotEntered if self.age.is_some_and(|age| age < CHALLENGE_SECRECY) => {
                return Some(Spoiler::NewChallenge);
            }
            Participation::NotEntered => self.kind.is_open_to_all(today),
            Participation::Playing => true,
            Participation::Finished => false,
        };
        is_spoiled.then_some(Spoiler::of(self.kind, today))
    }
}

impl Spoiler {
    pub fn of(kind: ContestKind, today: Day) -> Self {
        match kind {
            ContestKind::Daily(day) if day == today => Self::TodaysDaily,
            ContestKind::Daily(_) => Self::PastDaily,
            ContestKind::Challenge => Self::Challenge,
        }
    }
}

/// Whether the ranking of a daily board or challenge may link to its games, given the viewer's own `attempt` at that
/// board. The links would show the viewer the mines.
pub fn may_link_to_games(kind: ContestKind, attempt: Attempt, today: Day) -> bool {
    let viewer = match (attempt, kind) {
        (Attempt::Over(_), _) => Participation::Finished,
        // Whoever opens a challenge's link is about to play it.
        (Attempt::InPlay, _) | (Attempt::None, ContestKind::Challenge) => Participation::Playing,
        (Attempt::None, ContestKind::Daily(_)) => Participation::NotEntered,
    };
    SameLayoutContest { kind, age: None, viewer }.spoiler(today).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_hidden_from_whoever_could_still_gain_by_seeing_it() {
        let today = Day(100);
        for (kind, before_entering, while_playing) in [
            (ContestKind::Daily(today), Some(Spoiler::TodaysDaily), Spoiler::TodaysDaily),
            (ContestKind::Daily(today.plus(-1)), None, Spoiler::PastDaily),
            (ContestKind::Challenge, None, Spoiler::Challenge),
        ] {
            let spoiler = |viewer| SameLayoutContest { kind, age: None, viewer }.spoiler(today);
            assert_eq!(spoiler(Participation::NotEntered), before_entering);
            assert_eq!(spoiler(Participation::Playing), Some(while_playing));
            assert_eq!(spoiler(Participation::Finished), None);
        }
    }
}
