//! Routes, views and the one error type.

mod assets;
mod base_url;
mod error;
mod fields;
mod headers;
mod id;
mod links;
mod move_form;
mod routes;
mod settings_form;
mod views;
mod visitor;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn_with_state, map_response};
use axum::routing::get;
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::csrf::{ConfigError, CsrfLayer};
use tower_sessions::SessionStore;

pub use base_url::BaseUrl;

use crate::app::App;
use error::Error;
use links::Links;

/// Room for a full batch of moves, however it is spelled.
const MAX_BODY_BYTES: usize = 64 * 1024;

/// What every handler is given.
#[derive(Clone)]
struct Site {
    app: App,
    links: Links,
}

pub fn router(
    app: App,
    sessions: impl SessionStore + Clone,
    base_url: Option<&BaseUrl>,
) -> Result<Router, ConfigError> {
    let links = Links::new(base_url);
    let mut same_origin = CsrfLayer::new();
    if let Some(url) = base_url {
        // A proxy may rewrite `Host`, which is what `Origin` is otherwise compared with.
        same_origin = same_origin.add_trusted_origin(url.origin())?;
    }
    let site = Site { app, links: links.clone() };
    let explain = from_fn_with_state(site.clone(), error::explain);
    let pages = routes::all(&links)
        .layer(same_origin)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(CatchPanicLayer::new())
        // Once where it knows the player's theme, and once for a failure of the session itself.
        .layer(explain.clone())
        .layer(visitor::sessions(sessions, base_url))
        .layer(explain)
        .layer(map_response(headers::for_pages))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest));
    let assets = get(assets::serve).layer(CompressionLayer::new().quality(CompressionLevel::Best));

    let mut router = pages.route(&links.route("/static/{version}/{*name}"), assets);
    for path in links.health_routes() {
        router = router.route(&path, get("ok\n"));
    }
    Ok(router.with_state(site))
}
