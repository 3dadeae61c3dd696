//! The vocabulary of the site, and the rules that need no database: players, results, contests and
//! what each game counts for.

mod calendar;
mod category;
mod contest;
mod eligibility;
mod game;
mod history;
mod ids;
mod key;
mod leaderboard;
mod name;
mod origin;
mod player;
mod practice;
mod ranking;
mod recorded;
mod result;
mod room;
mod round;
mod run;
mod save;
mod settings;
mod snapshot;
mod spoilers;
mod stopwatch;
#[cfg(test)]
mod testing;
mod totals;
mod typing;

pub use calendar::{Day, Moment, Timestamp, Uptime};
pub use category::Category;
pub use contest::{Attempt, Contest, ContestKind, OwnChallenge, SecondAttempt};
pub use eligibility::{Circumstances, Eligibility, End, Reason};
pub use game::{FixedBoard, GameLabel, GameRecord, NamedGame, NewGame, RaceEntry, SavedGame};
pub use history::{Bests, Flags, HistoryQuery, Order, Show};
pub use ids::{PlayerId, RowId, Token};
pub use key::Key;
pub use leaderboard::{Leaderboard, Measure, Period, Score};
pub use name::{Name, NameError};
pub use origin::{Origin, Policy};
pub use player::{PlayerSummary, Profile};
pub use practice::{Exercise, Schedule};
pub use ranking::{Place, Ranking};
pub use recorded::{KeptGame, NewRecording, OwnUpload, Recorded};
pub use result::{Ending, Finish, GameResult};
pub use room::{OwnRoom, Phase, Room, Seat};
pub use round::{Award, Racer, Round};
pub use run::{Run, RunOutcome};
pub use save::Save;
pub use settings::{Settings, Switch, Theme};
pub use snapshot::{Snapshot, Stage};
pub use spoilers::{Participation, SameLayoutContest, Spoiler, may_link_to_games};
pub use stopwatch::{Stopwatch, Timing};
pub use totals::{Streak, Totals};
pub use typing::in_ascii;
