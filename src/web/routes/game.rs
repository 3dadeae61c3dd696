//! Showing a game.

use axum::extract::Query;
use axum::response::Html;

use crate::app::Snapshot;
use crate::model::Leaderboard;
use crate::rules::Level;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::id::Id;
use crate::web::views::{Controls, GamePage, GameView, render, share};
use crate::web::visitor::Visitor;

pub async fn current(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    show(&visitor, visitor.site.app.current_game(visitor.player).await?, &query).await
}

pub async fn by_id(
    visitor: Visitor,
    Id(id): Id,
    Query(query): Query<Fields>,
) -> Result<Html<String>> {
    show(&visitor, visitor.look(&id).await?, &query).await
}

async fn show(visitor: &Visitor, game: Snapshot, query: &Fields) -> Result<Html<String>> {
    let controls = Controls::from_query(query, game.board.grid());
    render(&page(visitor, game, controls).await?)
}

pub async fn page(visitor: &Visitor, game: Snapshot, controls: Controls) -> Result<GamePage> {
    let current = visitor.site.app.current_label(visitor.player).await?.map(|label| label.id);
    let mut view = view(visitor, game).await?;
    view.has_newer_game = view.game.id.is_some() && view.is_own && view.game.id != current;
    Ok(GamePage::new(visitor.frame().await?, view, controls))
}

pub async fn view(visitor: &Visitor, game: Snapshot) -> Result<GameView> {
    // The best time is sent with a whole board, and otherwise changes only when a game ends.
    let needs_best = game.is_whole() || game.status.is_over();
    let best = visitor.site.app.best_time(visitor.player.filter(|_| needs_best), game.kind).await?;
    let links = &visitor.site.links;
    let is_own = game.owner.is_none() || game.owner == visitor.player;
    let day = game.contest.as_ref().and_then(|contest| contest.day).filter(|_| is_own);
    Ok(GameView {
        links: links.clone(),
        is_own,
        has_newer_game: false,
        offers_name: is_own && visitor.site.app.should_offer_name(&game).await?,
        leaderboard: game
            .result
            .filter(|result| is_own && result.is_new_best() && result.finish.is_fair)
            .and(game.kind.level.filter(|_| visitor.site.app.has_public_tables))
            .map(|level| links.leaderboard(Leaderboard::main(level, game.kind.no_guess))),
        share: day.zip(game.result).map(|(day, result)| {
            share(day, game.kind, &result.finish, &visitor.absolute(&links.daily()))
        }),
        best,
        game,
    })
}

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
