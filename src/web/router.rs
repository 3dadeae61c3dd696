//! Building the router, and the middleware around every request.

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

use super::branding::Branding;
use super::error::Error;
use super::fields::MAX_BODY_BYTES;
use super::http::{
    BaseUrl, Class, Clients, Listening, Proxies, RateLimits, Requester, assets, bodies, gzip,
    headers, log,
};
use super::links::Links;
use super::pages::{error, manifest};
use super::session::Cookies;
use super::site::{Site, SiteState};
use super::{paths, routes};
use crate::app::Wiring;

/// The timeout from the end of a request's headers to the start of its response. It also bounds a slow body.
const MAX_REQUEST_TIME: Duration = Duration::from_secs(30);

/// The timeout of an upload request. It is enough for the largest upload at 12 KB a second.
const MAX_UPLOAD_TIME: Duration = Duration::from_hours(6);

/// The fixed charge per request against its client's work quota. One unit is the work of rendering a byte of HTML.
const REQUEST_COST: usize = 4096;
/// The extra charge against a client's work quota for a 4xx or 5xx response, to cover rendering the error page.
const REFUSAL_COST: usize = 64 * 1024;

pub struct Options {
    /// The database's unique id. It is part of the cookie's name, so that sites on one host have separate cookies.
    pub site_id: String,
    pub base_url: Option<BaseUrl>,
    pub branding: Branding,
    pub listening: Listening,
    pub proxies: Proxies,
    pub limits_rates: bool,
}

pub fn router(
    wiring: Wiring,
    Options { site_id, base_url, branding, listening, proxies, limits_rates }: Options,
) -> Result<Router, ConfigError> {
    let links = Links::new(base_url.as_ref());
    let mut same_origin = CsrfLayer::new();
    if let Some(url) = &base_url {
        // A proxy may rewrite `Host`, which is what `Origin` is otherwise compared with.
        same_origin = same_origin.add_trusted_origin(url.origin())?;
    }
    let rates = limits_rates.then(RateLimits::default);
    let clients = Clients::new(wiring, proxies, limits_rates);
    let app = Arc::clone(&clients.everyone.app);
    let cookies = Cookies::new(&app, &site_id, base_url.as_ref());
    let site = Arc::new(SiteState {
        app,
        links: links.clone(),
        branding: Arc::new(branding),
        listening,
        rates,
        clients,
        cookies,
    });
    // The layers are listed outermost first.
    let layers = |class| {
        ServiceBuilder::new()
            .layer(from_fn_with_state((Arc::clone(&site), class), around_pages))
            .layer(CatchPanicLayer::new())
            .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
            .layer(same_origin.clone())
    };

    let mut files = Router::new()
        .route(&links.to(paths::ASSET), get(assets::serve))
        .route(&links.to(paths::GridSheet::PATH), get(assets::grid_sheet))
        .route(&links.to(paths::Manifest), get(manifest::show))
        .route(&links.to(paths::Health), get("ok\n"));
    // Also serve `/healthz` at the root, so that a health check need not know the base URL.
    if links.bare_home().is_some() {
        files = files.route(&paths::Health.to_string(), get("ok\n"));
    }
    let files = files.route_layer(from_fn_with_state(Arc::clone(&site), around_files));
    let mut router =
        Router::new().fallback(async || Error::NotFound).layer(layers(Class::Page)).merge(files);
    for (path, class, handlers) in routes::all(&links) {
        router = router.route(&path, handlers.layer(layers(class)));
    }
    if tracing::enabled!(tracing::Level::DEBUG) {
        router = router.layer(from_fn(log::request));
    }
    Ok(router.with_state(site))
}

/// Middleware that applies the request timeout and per-address limits, then adds any error page and standard headers.
async fn around_pages(
    State((site, class)): State<(Site, Class)>,
    request: Request,
    next: Next,
) -> Response {
    // These steps share one layer, because axum clones everything inside a layer for each request.
    let (asked, class) = (error::Asked::of(&request), class.of(&request));
    let limit = if class == Class::Upload { MAX_UPLOAD_TIME } else { MAX_REQUEST_TIME };
    let response = match timeout(limit, within_limits(&site, class, request, next)).await {
        Ok(response) => response.into_response(),
        Err(_) => StatusCode::REQUEST_TIMEOUT.into_response(),
    };
    headers::for_pages(error::explain(&site, asked, response).await)
}

async fn within_limits(
    site: &Site,
    class: Class,
    mut request: Request,
    next: Next,
) -> Result<Response, Response> {
    let (address, client) = site.clients.identify(&request);
    let (workers, takes_gzip) = (&client.app.workers, gzip::is_accepted(request.headers()));
    request.extensions_mut().insert(Requester { address, app: Arc::clone(&client.app) });
    let (_held, length) = match class {
        Class::Upload => (None, None),
        _ => (
            bodies::read_request(&client, request.body_mut()).await?,
            bodies::length_of(request.body()),
        ),
    };
    let _permit = client.queue(class).await;
    workers.throttle(REQUEST_COST + length.unwrap_or(0)).await;

    let mut reply = site.cookies.attach(request, next).await;

    let refusal = if reply.status().as_u16() >= 400 { REFUSAL_COST } else { 0 };
    workers.charge(bodies::length_of(reply.body()).unwrap_or(0) + refusal);
    if takes_gzip {
        gzip::compress(workers, &mut reply).await;
    }
    bodies::hold_reply(&client, reply).await
}

async fn around_files(State(site): State<Site>, request: Request, next: Next) -> Response {
    let (_, client) = site.clients.identify(&request);
    client.app.workers.throttle(REQUEST_COST).await;
    next.run(request).await
}
