//! Which handler answers each path.

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::response::Redirect;
use axum::routing::{get, post};

use super::error::Error;
use super::links::Links;
use super::site::Site;
use crate::web::pages::{
    analyze, challenge, daily, game, leaderboard, learn, player, review, settings, stats,
};

pub fn all(links: &Links) -> Router<Site> {
    let at = |path| links.route(path);
    let to_player = || Redirect::to(&links.player());
    let mut router = Router::new()
        .route(&at("/"), get(game::page::current))
        // Reloading the page that reported a mistake may ask for its form's address.
        .route(&at("/games"), post(game::deal::deal).get(Redirect::to(&links.home())))
        .route(&at("/games/{id}"), get(game::page::by_id))
        .route(
            &at("/games/new/moves"),
            post(game::moves::play_blank).get(Redirect::to(&links.home())),
        )
        .route(&at("/games/{id}/moves"), post(game::moves::play).get(game::moves::back_to_game))
        .route(&at("/games/{id}/review"), get(review::page::show))
        .route(&at("/games/{id}/board.mbf"), get(review::layout::download))
        .route(&at("/games/{id}/again"), post(game::deal::again).get(game::moves::back_to_game))
        .route(&at("/games/{id}/challenge"), post(challenge::make).get(game::moves::back_to_game))
        .route(&at("/challenges/{id}"), get(challenge::show).post(challenge::play))
        .route(&at("/daily"), get(daily::show))
        .route(&at("/leaderboard"), get(leaderboard::show))
        .route(&at("/stats"), get(stats::show))
        .route(&at("/player"), get(player::page::show))
        .route(&at("/player/games.csv"), get(player::export::games))
        .route(&at("/player/key"), post(player::key::make).get(to_player()))
        .route(&at("/player/sign-in"), post(player::sign_in::submit).get(to_player()))
        .route(&at("/player/sign-out"), post(player::page::sign_out).get(to_player()))
        .route(&at("/player/delete"), post(player::page::delete).get(to_player()))
        .route(&at("/learn"), get(learn::course::show))
        .route(&at("/learn/{skill}"), get(learn::drill::show))
        .route(
            &at("/analyze"),
            get(analyze::show)
                .post(analyze::submit)
                .layer(DefaultBodyLimit::max(analyze::MAX_BODY_BYTES)),
        )
        .route(&at("/settings"), get(settings::page::show).post(settings::page::save))
        .fallback(async || Error::NotFound);
    if let Some(path) = links.bare_home() {
        router = router.route(path, get(Redirect::to(&links.home())));
    }
    router
}
