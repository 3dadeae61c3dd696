//! The files of `static/`, embedded in the binary.
//!
//! All their URLs contain the same version, a hash of every file. So relative imports and `url()`s need no rewriting,
//! and browsers can still cache the files for ever.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

use super::gzip;
use crate::web::paths::GridSheet;

const FOR_GOOD: &str = "max-age=31536000, immutable";
/// The CSS bundles, each with the style sheets that are joined to make it. One is for all pages, one for the game.
const BUNDLES: [(&str, &str); 2] = [
    ("css/site.css", "colours page masthead controls squares"),
    ("css/game.css", "viewport panning layout sizes console result marks proofs animations"),
];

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

/// Returns the names of the scripts that the game page always loads.
pub fn scripts() -> impl Iterator<Item = Cow<'static, str>> {
    StaticFiles::iter().filter(|name| {
        let folder = name.rsplit_once('/').map_or("", |(folder, _)| folder);
        name.strip_suffix(".js").is_some() && !matches!(folder, "js/pages" | "js/lazy" | "js/race")
    })
}

/// A static file that is ready to send, with a gzipped copy if that is smaller.
struct Asset {
    media_type: String,
    plain: Vec<u8>,
    packed: Option<Vec<u8>>,
}

impl Asset {
    fn named(name: &str) -> Option<&'static Self> {
        static ALL: LazyLock<HashMap<Cow<str>, Asset>> = LazyLock::new(|| {
            let files = StaticFiles::iter().map(|name| (name.clone(), vec![name.into_owned()]));
            let bundles = BUNDLES.map(|(name, sheets)| {
                (name.into(), sheets.split(' ').map(|sheet| format!("css/{sheet}.css")).collect())
            });
            files
                .chain(bundles)
                .filter_map(|(name, parts)| Some((name, Asset::join(&parts)?)))
                .collect()
        });
        ALL.get(name)
    }

    fn join(names: &[String]) -> Option<Self> {
        let files: Vec<_> =
            names.iter().map(|name| StaticFiles::get(name)).collect::<Option<_>>()?;
        let media_type = match files.first()?.metadata.mimetype() {
            text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
            other => other.to_owned(),
        };
        let plain: Vec<u8> = files.iter().flat_map(|file| file.data.iter().copied()).collect();
        Some(Self { media_type, packed: gzip::thoroughly(&plain), plain })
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
    (headers, format!("#game {{ --rows: {rows}; --cols: {cols}; }}\n"))
}
