//! What the style sheets need to know to fit a board on the screen.

use std::fmt;

use askama::filters::HtmlSafe;

use crate::engine::rules::{Grid, Kind};
use crate::web::Links;
use crate::web::paths;

/// The most squares that fit along the short side of a phone, at a size that a finger can still press.
const MAX_SQUARES_ON_PHONE: u8 = 17;

/// A board's size and level. `Display` writes them as the attributes of the `.stage` element.
pub struct BoardShape {
    pub kind: Kind,
    /// The URL of the style sheet that sets a custom board's rows and columns. `None` for a standard level.
    pub sheet: Option<String>,
}

impl BoardShape {
    pub fn of(kind: Kind, links: &Links) -> Self {
        // An imported Beginner game may have a smaller board than our Beginner, and is then laid out as custom.
        let kind = Kind { level: kind.level.filter(|level| level.size() == kind.size), ..kind };
        let path =
            paths::GridSheet { rows: kind.size.grid().rows(), cols: kind.size.grid().cols() };
        Self { kind, sheet: kind.level.is_none().then(|| links.to(path)) }
    }

    pub fn is_wide(&self) -> bool {
        is_wide(self.kind.size.grid())
    }
}

/// Whether an upright phone may show a board of this size with its rows and columns swapped, so that more of it fits.
pub fn is_wide(grid: Grid) -> bool {
    // Ten columns fit on any phone.
    grid.cols() > grid.rows().max(10)
}

impl fmt::Display for BoardShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = self.kind.size.grid();
        write!(f, r#"data-level="{}""#, self.kind.level.map_or("custom", Into::into))?;
        if self.is_wide() {
            f.write_str(" data-wide")?;
        }
        match (grid.rows() > MAX_SQUARES_ON_PHONE, grid.cols() > MAX_SQUARES_ON_PHONE) {
            (true, true) => f.write_str(r#" data-many="rows cols""#)?,
            (true, false) => f.write_str(r#" data-many="rows""#)?,
            (false, true) => f.write_str(r#" data-many="cols""#)?,
            (false, false) => {}
        }
        // On a huge board, the style sheet skips painting the rows that are out of view.
        if grid.area() > 1500 {
            f.write_str(" data-huge")?;
        }
        Ok(())
    }
}

impl HtmlSafe for BoardShape {}
