//! The vocabulary of the site, and the rules that need no database: players, results, contests and
//! what each game counts for.

mod calendar;
mod contest;
mod eligibility;
mod game;
mod ids;
mod key;
mod leaderboard;
mod name;
mod origin;
mod player;
mod result;
mod settings;
mod totals;

pub use calendar::{Day, Timestamp};
pub use contest::ContestName;
pub use eligibility::{Circumstances, End, Unranked};
pub use game::{FixedBoard, GameRecord, NewGame, SavedGame};
pub use ids::{PlayerId, Token};
pub use key::Key;
pub use leaderboard::{Leaderboard, Measure, Period};
pub use name::{Name, NameError};
pub use origin::Origin;
pub use player::{PlayerSummary, Profile};
pub use result::{Ending, Finish, GameResult};
pub use settings::{Settings, Theme};
pub use totals::{Category, Streak, Totals};
