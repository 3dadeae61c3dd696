//! What the style sheets need to know to fit a board on the screen.

use std::fmt;

use askama::filters::HtmlSafe;

use crate::engine::rules::Kind;
use crate::web::Links;
use crate::web::paths;

/// It displays as the attributes of `#game`.
pub struct BoardShape {
    pub kind: Kind,
    /// The style sheet that gives a custom board's rows and columns.
    pub sheet: Option<String>,
}

impl BoardShape {
    pub fn of(kind: Kind, links: &Links) -> Self {
        // A recording's Beginner may be smaller than ours.
        let kind = Kind { level: kind.level.filter(|level| level.size() == kind.size), ..kind };
        let path =
            paths::GridSheet { rows: kind.size.grid().rows(), cols: kind.size.grid().cols() };
        Self { kind, sheet: kind.level.is_none().then(|| links.to(path)) }
    }
}

impl fmt::Display for BoardShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = self.kind.size.grid();
        write!(f, r#"data-level="{}""#, self.kind.level.map_or("custom", Into::into))?;
        // An upright phone shows more of it turned. Any phone has room for ten columns.
        if grid.cols() > grid.rows().max(10) {
            f.write_str(" data-wide")?;
        }
        // The page skips painting the rows that are out of view.
        if grid.area() > 1500 {
            f.write_str(" data-huge")?;
        }
        Ok(())
    }
}

impl HtmlSafe for BoardShape {}
