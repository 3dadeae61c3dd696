//! Which level a page of rankings opens on.

use crate::engine::rules::{Level, Variant};
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::visitor::Visitor;

/// The level that a query names and its variant, or else those being played.
pub async fn level_to_show(visitor: &Visitor, query: &Fields) -> Result<(Level, Variant)> {
    if let Some(level) = query.choice("level") {
        return Ok((level, Variant::from_no_guess(query.is_on("no_guess"))));
    }
    let kind = visitor
        .app
        .games
        .current_label(visitor.player)
        .await?
        .map(|label| label.kind)
        .unwrap_or_default();
    Ok((kind.level.unwrap_or(Level::Beginner), Variant::from_no_guess(kind.variant.is_no_guess())))
}
