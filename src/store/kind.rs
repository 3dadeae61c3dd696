//! Decoders for values that span several columns, and that several queries read.

/// Builds a game's `Kind` (size, level and variant) from a row's `rows`, `cols`, `mines`, `level` and `variant`.
macro_rules! kind_of {
    ($row:expr) => {
        $crate::store::kind::read(($row.rows, $row.cols, $row.mines), $row.level, $row.variant)
    };
}

/// Builds a `RoundSetup` from a row of `rooms` or `rounds`.
macro_rules! setup_of {
    ($row:expr) => {
        $crate::store::kind::kind_of!($row).map(|kind| $crate::model::RoundSetup {
            kind,
            lives: $row.lives,
            last_call: std::time::Duration::from_secs($row.last_call),
        })
    };
}

pub(crate) use {kind_of, setup_of};

use super::error::{Error, Result};
use crate::engine::rules::{Grid, Kind, Level, Size, Variant};
use crate::model::{ContestKind, Day, Stopwatch, Timestamp, Uptime};

pub fn read(
    (rows, cols, mines): (u8, u8, u16),
    level: Option<Level>,
    variant: Variant,
) -> Result<Kind> {
    Ok(Kind { level, size: size(rows, cols, mines).ok_or(Error::Corrupt("size"))?, variant })
}

/// Returns the board size that stored columns describe, or `None` if no board can have it.
pub fn size(rows: u8, cols: u8, mines: u16) -> Option<Size> {
    Size::new(Grid::new(rows.into(), cols.into())?, mines.into())
}

/// Builds a `Stopwatch` from stored columns. `uptime` is the machine's uptime in milliseconds at `started_at`, and
/// `run` is the id of the server process that read it.
pub fn stopwatch(started_at: Timestamp, uptime: Option<i64>, run: Option<i64>) -> Stopwatch {
    Stopwatch { started_at, started_uptime: uptime.zip(run).map(|(ms, run)| Uptime { run, ms }) }
}

/// Tells a daily board from a challenge by its row's `day` column, which only a daily board has.
pub fn contest_kind(day: Option<Day>) -> ContestKind {
    day.map_or(ContestKind::Challenge, ContestKind::Daily)
}
