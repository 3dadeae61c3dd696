//! Who may see someone else's finished game: its page, its review, its layout, or its board to
//! play again. Each shows the mines, which would spoil a contest on the same board.

use super::calendar::Day;
use super::contest::{Attempt, ContestKind};

/// A contest that has the same mines as the game that a visitor asks for.
#[derive(Clone, Copy, Debug)]
pub struct SameLayoutContest {
    pub kind: ContestKind,
    pub viewer: Participation,
}

/// How far the viewer is with a contest.
#[derive(Clone, Copy, Debug)]
pub enum Participation {
    NotEntered,
    Playing,
    Finished,
}

/// The contest that seeing a game would spoil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoiler {
    TodaysDaily,
    PastDaily,
    Challenge,
}

impl SameLayoutContest {
    /// Today's daily is kept from all who have not finished it, and any contest from those in it.
    pub fn spoiler(self, today: Day) -> Option<Spoiler> {
        let is_spoiled = match self.viewer {
            Participation::NotEntered => self.kind.is_open_to_all(today),
            Participation::Playing => true,
            Participation::Finished => false,
        };
        is_spoiled.then_some(match self.kind {
            ContestKind::Daily(day) if day == today => Spoiler::TodaysDaily,
            ContestKind::Daily(_) => Spoiler::PastDaily,
            ContestKind::Challenge => Spoiler::Challenge,
        })
    }
}

/// Whether a contest's table may link to its games.
pub fn may_link_to_games(kind: ContestKind, attempt: Attempt, today: Day) -> bool {
    let viewer = match (attempt, kind) {
        (Attempt::Over(_), _) => Participation::Finished,
        // Whoever opens a challenge's link is about to play it.
        (Attempt::InPlay, _) | (Attempt::None, ContestKind::Challenge) => Participation::Playing,
        (Attempt::None, ContestKind::Daily(_)) => Participation::NotEntered,
    };
    SameLayoutContest { kind, viewer }.spoiler(today).is_none()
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
            let spoiler = |viewer| SameLayoutContest { kind, viewer }.spoiler(today);
            assert_eq!(spoiler(Participation::NotEntered), before_entering);
            assert_eq!(spoiler(Participation::Playing), Some(while_playing));
            assert_eq!(spoiler(Participation::Finished), None);
        }
    }
}
