//! The layers around every page.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum_extra::routing::TypedPath;
use tokio::time::timeout;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::csrf::{ConfigError, CsrfLayer};

use super::fields::MAX_BODY_BYTES;
use super::http::{BaseUrl, Proxies, RateLimits};
use super::links::Links;
use super::pages::error;
use super::session::Cookies;
use super::site::{Shared, Site};
use super::{paths, routes};
use crate::app::App;
use crate::web::http::shares::{self, Shares};
use crate::web::http::{assets, headers, log};

/// The longest from the end of a request's head to the start of its reply, so it bounds a slow body
/// too.
const MAX_REQUEST_TIME: Duration = Duration::from_secs(30);

/// The same for an upload. It is enough for the largest one at 12 KB a second.
const MAX_UPLOAD_TIME: Duration = Duration::from_hours(6);

pub struct Options {
    /// Tells this database from any other.
    pub site_id: String,
    pub base_url: Option<BaseUrl>,
    pub proxies: Proxies,
    pub limits_rates: bool,
}

pub fn router(
    app: App,
    Options { site_id, base_url, proxies, limits_rates }: Options,
) -> Result<Router, ConfigError> {
    let links = Links::new(base_url.as_ref());
    let mut same_origin = CsrfLayer::new();
    if let Some(url) = &base_url {
        // A proxy may rewrite `Host`, which is what `Origin` is otherwise compared with.
        same_origin = same_origin.add_trusted_origin(url.origin())?;
    }
    let rates = limits_rates.then(RateLimits::default);
    let cookies = Cookies::new(&app, &site_id, base_url.as_ref());
    let shares = Shares::new(app.clone(), proxies, limits_rates);
    let site = Arc::new(Shared { app, links: links.clone(), rates, shares, cookies });
    // Outermost first.
    let layers = ServiceBuilder::new()
        .layer(from_fn_with_state(Arc::clone(&site), around_pages))
        .layer(CatchPanicLayer::new())
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(same_origin);

    let mut files = Router::new()
        .route(&links.route(paths::ASSET), get(assets::serve))
        .route(&links.route(paths::GridSheet::PATH), get(assets::grid_sheet))
        .route(&links.to(paths::Health), get("ok\n"));
    // A health check need not know the base URL.
    if links.bare_home().is_some() {
        files = files.route(&paths::Health.to_string(), get("ok\n"));
    }
    let files = files.route_layer(from_fn_with_state(Arc::clone(&site), around_files));
    let mut router = routes::all(&links).layer(layers).merge(files);
    if tracing::enabled!(tracing::Level::DEBUG) {
        router = router.layer(from_fn(log::request));
    }
    Ok(router.with_state(site))
}

/// Our own steps, outermost first. They are one layer, because axum clones all that lies inside a
/// layer for each request.
async fn around_pages(State(site): State<Site>, request: Request, next: Next) -> Response {
    let asked = error::Asked::of(&request);
    let limit = if shares::is_upload(&request) { MAX_UPLOAD_TIME } else { MAX_REQUEST_TIME };
    let in_session = |request| site.cookies.attach(request, next);
    let response = match timeout(limit, site.shares.ration(request, in_session)).await {
        Ok(response) => response.into_response(),
        Err(_) => StatusCode::REQUEST_TIMEOUT.into_response(),
    };
    headers::for_pages(error::explain(&site, asked, response).await)
}

async fn around_files(State(site): State<Site>, request: Request, next: Next) -> Response {
    site.shares.pace(request.headers(), request.extensions().get().copied()).await;
    next.run(request).await
}
