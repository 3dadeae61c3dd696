//! Which level a page of rankings opens on.

use crate::rules::Level;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::visitor::Visitor;

/// The level that a query names and whether it is no-guess, or else those being played.
pub async fn level_to_show(visitor: &Visitor, query: &Fields) -> Result<(Level, bool)> {
    if let Some(level) = query.choice("level") {
        return Ok((level, query.is_on("no_guess")));
    }
    let kind = visitor
        .site
        .app
        .current_label(visitor.player)
        .await?
        .map(|label| label.kind)
        .unwrap_or_default();
    Ok((kind.level.unwrap_or(Level::Beginner), kind.no_guess))
}
