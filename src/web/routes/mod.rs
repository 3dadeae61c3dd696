//! Handlers. Each one parses, calls the application and renders.

mod analyze;
mod challenge;
mod daily;
mod deal;
mod export;
mod game;
mod learn;
mod moves;
mod player;
mod records;
mod review;
mod settings;
mod sign_in;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::response::Redirect;
use axum::routing::{get, post};

use super::{Error, Links, Site};

pub fn all(links: &Links) -> Router<Site> {
    let at = |path| links.route(path);
    let to_player = || Redirect::to(&links.player());
    let mut router = Router::new()
        .route(&at("/"), get(game::current))
        // Reloading the page that reported a mistake may ask for its form's address.
        .route(&at("/games"), post(deal::deal).get(Redirect::to(&links.home())))
        .route(&at("/games/{id}"), get(game::by_id))
        .route(&at("/games/{id}/moves"), post(moves::play).get(moves::back_to_game))
        .route(&at("/games/{id}/review"), get(review::page))
        .route(&at("/games/{id}/board.mbf"), get(review::layout))
        .route(&at("/games/{id}/again"), post(deal::again).get(moves::back_to_game))
        .route(&at("/games/{id}/challenge"), post(challenge::make).get(moves::back_to_game))
        .route(&at("/challenges/{id}"), get(challenge::page).post(challenge::play))
        .route(&at("/daily"), get(daily::page))
        .route(&at("/leaderboard"), get(records::leaderboard))
        .route(&at("/stats"), get(records::stats))
        .route(&at("/player"), get(player::page))
        .route(&at("/player/games.csv"), get(export::games))
        .route(&at("/player/key"), post(player::make_key).get(to_player()))
        .route(&at("/player/sign-in"), post(sign_in::submit).get(to_player()))
        .route(&at("/player/sign-out"), post(player::sign_out).get(to_player()))
        .route(&at("/player/delete"), post(player::delete).get(to_player()))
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
