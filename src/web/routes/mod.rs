//! Handlers. Each one parses, calls the application and renders.

mod analyze;
mod deal;
mod game;
mod learn;
mod moves;
mod review;
mod settings;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::response::Redirect;
use axum::routing::{get, post};

use super::{Error, Links, Site};

pub fn all(links: &Links) -> Router<Site> {
    let at = |path| links.route(path);
    let mut router = Router::new()
        .route(&at("/"), get(game::current))
        // Reloading the page that reported a mistake may ask for its form's address.
        .route(&at("/games"), post(deal::deal).get(Redirect::to(&links.home())))
        .route(&at("/games/{id}"), get(game::by_id))
        .route(&at("/games/{id}/moves"), post(moves::play).get(moves::back_to_game))
        .route(&at("/games/{id}/review"), get(review::page))
        .route(&at("/games/{id}/board.mbf"), get(review::layout))
        .route(&at("/games/{id}/again"), post(deal::again).get(moves::back_to_game))
        .route(&at("/learn"), get(learn::page))
        .route(&at("/learn/{skill}"), get(learn::drill))
        .route(
            &at("/analyze"),
            get(analyze::page)
                .post(analyze::submit)
                .layer(DefaultBodyLimit::max(analyze::MAX_BODY_BYTES)),
        )
        .route(&at("/settings"), get(settings::page).post(settings::save))
        .fallback(async || Error::NotFound);
    if let Some(path) = links.bare_home() {
        router = router.route(path, get(Redirect::to(&links.home())));
    }
    router
}
