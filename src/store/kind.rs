//! Kinds of game and of contest, from the columns that several queries read them from.

/// Reads the kind from any row that has its five columns.
macro_rules! kind_of {
    ($row:expr) => {
        $crate::store::kind::read(($row.rows, $row.cols, $row.mines), $row.level, $row.no_guess)
    };
}

pub(crate) use kind_of;

use super::error::{Error, Result};
use crate::model::{ContestKind, Day};
use crate::rules::{Grid, Kind, Level, Size, Variant};

pub fn read(
    (rows, cols, mines): (u8, u8, u16),
    level: Option<Level>,
    variant: Variant,
) -> Result<Kind> {
    let size = Grid::new(rows.into(), cols.into()).and_then(|grid| Size::new(grid, mines.into()));
    Ok(Kind { level, size: size.ok_or(Error::Corrupt("size"))?, variant })
}

/// Only a daily's row has a `day`.
pub fn contest_kind(day: Option<Day>) -> ContestKind {
    day.map_or(ContestKind::Challenge, ContestKind::Daily)
}
