//! The web app manifest, which gives the site its name and icon on a phone's home screen.

use axum::Json;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde_json::json;

use crate::text::Language;
use crate::web::{Site, paths};

/// The colour of a page in the light theme.
const PAGE_COLOUR: &str = "#f1ede4";

pub async fn show(State(site): State<Site>) -> impl IntoResponse {
    let home = site.links.to(paths::Home);
    let icons = [192, 512].map(|side| {
        json!({
            "src": site.links.asset(&format!("img/icon-{side}.png")),
            "sizes": format!("{side}x{side}"),
            "type": "image/png",
            "purpose": "any maskable",
        })
    });
    let manifest = json!({
        "name": Language::english().format(&site.branding.name()),
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": PAGE_COLOUR,
        "theme_color": PAGE_COLOUR,
        "icons": icons,
    });
    ([(CONTENT_TYPE, "application/manifest+json")], Json(manifest))
}
