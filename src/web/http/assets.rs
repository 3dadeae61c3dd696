//! The files of `static/`, embedded in the binary.
//!
//! All their URLs contain the same version, a hash of every file. So relative `url()`s need no rewriting,
//! and browsers can still cache the files for ever.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

use super::bundles::{self, Sources};
use super::gzip;
use crate::web::paths::GridSheet;

const FOR_GOOD: &str = "max-age=31536000, immutable";

#[derive(Embed)]
#[folder = "static"]
struct StaticFiles;

pub fn version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        for name in StaticFiles::iter() {
            StaticFiles::get(&name).map(|file| file.metadata.sha256_hash()).hash(&mut hasher);
        }
        format!("{:08x}", hasher.finish() >> 32)
    });
    &VERSION
}

/// A static file that is ready to send, with a gzipped copy if that is smaller.
struct Asset {
    media_type: String,
    plain: Vec<u8>,
    packed: Option<Vec<u8>>,
}

impl Asset {
    fn named(name: &str) -> Option<&'static Self> {
        static ALL: LazyLock<HashMap<String, Asset>> = LazyLock::new(Asset::load_all);
        ALL.get(name)
    }

    /// Returns every file that is served, by name. Style sheets and our own scripts are served only joined.
    fn load_all() -> HashMap<String, Self> {
        let (mut all, mut sources) = (HashMap::new(), Sources::new());
        for name in StaticFiles::iter() {
            let Some(file) = StaticFiles::get(&name) else { continue };
            if name.starts_with("css/") || name.starts_with("js/") {
                sources.insert(name.into(), String::from_utf8_lossy(&file.data).into());
            } else {
                all.insert(name.into(), Self::new(file.metadata.mimetype(), file.data.to_vec()));
            }
        }
        for (name, text) in bundles::all(&sources) {
            let media_type = if name.starts_with("css/") { "text/css" } else { "text/javascript" };
            all.insert(name, Self::new(media_type, text.into()));
        }
        all
    }

    fn new(media_type: &str, plain: Vec<u8>) -> Self {
        let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        Self {
            media_type: format!("{media_type}{charset}"),
            packed: gzip::thoroughly(&plain),
            plain,
        }
    }
}

pub async fn serve(
    Path((asked_for, name)): Path<(String, String)>,
    request: HeaderMap,
) -> Response {
    let Some(Asset { media_type, plain, packed }) = Asset::named(&name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // A page from before an upgrade asks for an old version. It gets the current file, which must not be cached.
    let caching = if asked_for == version() { FOR_GOOD } else { "no-store" };
    let headers = [
        (CONTENT_TYPE, media_type.as_str()),
        (CACHE_CONTROL, caching),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let Some(packed) = packed.as_deref().filter(|_| gzip::is_accepted(&request)) else {
        return (headers, plain.as_slice()).into_response();
    };
    let mut response = (headers, packed).into_response();
    gzip::mark(response.headers_mut());
    response
}

/// Serves a style sheet with a custom board's size, because the content security policy forbids inline styles.
pub async fn grid_sheet(GridSheet { rows, cols }: GridSheet) -> impl IntoResponse {
    let headers = [(CONTENT_TYPE, "text/css"), (CACHE_CONTROL, FOR_GOOD)];
    (headers, format!(".stage {{ --rows: {rows}; --cols: {cols}; }}\n"))
}
