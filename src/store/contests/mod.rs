//! Daily boards and challenges, and who has entered them.

mod boards;
mod entries;

pub use boards::Contest;
pub use entries::{Attempt, SameLayoutContest};
