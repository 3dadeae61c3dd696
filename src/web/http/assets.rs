//! The files of `static/`, embedded in the binary.
//!
//! They share one version, a hash of them all, so that their relative imports and `url()`s need
//! no rewriting and can still be cached for good.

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
use super::minify::minify;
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

/// The scripts that the game page always needs. Those that it loads later or never are elsewhere.
pub fn scripts() -> impl Iterator<Item = Cow<'static, str>> {
    StaticFiles::iter().filter(|name| {
        let folder = name.rsplit_once('/').map_or("", |(folder, _)| folder);
        name.strip_suffix(".js").is_some() && !matches!(folder, "js/pages" | "js/lazy" | "js/race")
    })
}

/// A file as it is sent.
struct Asset {
    media_type: String,
    plain: Vec<u8>,
    packed: Option<Vec<u8>>,
}

impl Asset {
    fn named(name: &str) -> Option<&'static Self> {
        static ALL: LazyLock<HashMap<Cow<str>, Asset>> = LazyLock::new(|| {
            StaticFiles::iter()
                .filter_map(|name| Asset::load(&name).map(|asset| (name, asset)))
                .collect()
        });
        ALL.get(name)
    }

    fn load(name: &str) -> Option<Self> {
        let file = StaticFiles::get(name)?;
        let media_type = match file.metadata.mimetype() {
            text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
            other => other.to_owned(),
        };
        let plain = match name.split_once('/') {
            Some(("css" | "js", _)) => minify(&with_imports(name)?).into_bytes(),
            _ => file.data.into_owned(),
        };
        Some(Self { media_type, packed: gzip::thoroughly(&plain), plain })
    }
}

/// A file's text, with each style sheet that it imports in the place of that line.
fn with_imports(name: &str) -> Option<String> {
    let source = String::from_utf8(StaticFiles::get(name)?.data.into_owned()).ok()?;
    let lines = source.split_inclusive('\n').map(|line| match line.strip_prefix("@import \"") {
        Some(rest) => with_imports(&format!("css/{}", rest.split_once('"')?.0)),
        None => Some(line.to_owned()),
    });
    lines.collect()
}

pub async fn serve(
    Path((asked_for, name)): Path<(String, String)>,
    request: HeaderMap,
) -> Response {
    let Some(Asset { media_type, plain, packed }) = Asset::named(&name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // A page from before an upgrade asks for an old version. It gets today's file, which must not
    // be cached under that version.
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

/// Tells the style sheets how big a custom board is. The content security policy allows no style
/// in a page.
pub async fn grid_sheet(GridSheet { rows, cols }: GridSheet) -> impl IntoResponse {
    let headers = [(CONTENT_TYPE, "text/css"), (CACHE_CONTROL, FOR_GOOD)];
    (headers, format!("#game {{ --rows: {rows}; --cols: {cols}; }}\n"))
}
