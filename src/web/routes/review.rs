//! A finished game's review, and its layout.

use axum::extract::Query;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{Html, IntoResponse};

use super::game;
use crate::formats::mbf;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::id::Id;
use crate::web::rates::Action;
use crate::web::views::{ReviewPage, render};
use crate::web::visitor::Visitor;

pub async fn page(
    visitor: Visitor,
    Id(id): Id,
    Query(query): Query<Fields>,
) -> Result<Html<String>> {
    visitor.allow(Action::Analysis)?;
    let review = visitor.site.app.review(visitor.player, &id).await?;
    let last = review.steps.len();
    let links = &visitor.site.links;
    let game = visitor.look(&id).await?;
    let page = ReviewPage {
        player: visitor.site.app.public_name(game.owner).await?,
        frame: visitor.frame().await?,
        view: game::view(&visitor, game).await?,
        step: query.choice("step").map_or(last, |step| last.min(step)),
        pressed: query.text("by").to_owned(),
        link: visitor.absolute(&links.review(&id)),
        review,
        id,
    };
    visitor.site.app.aside(move || render(&page)).await?
}

pub async fn layout(visitor: Visitor, Id(id): Id) -> Result<impl IntoResponse> {
    let layout = visitor.site.app.layout(visitor.player, &id).await?;
    let headers = [
        (CONTENT_TYPE, "application/octet-stream".to_owned()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"{id}.mbf\"")),
    ];
    Ok((headers, mbf::write(&layout)))
}
