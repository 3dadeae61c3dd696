//! The security and caching headers of responses, and the parsing of request headers such as `Accept-Language`.

use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY,
    VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use axum::response::Response;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    font-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; \
    frame-ancestors 'none'";

/// Marks a response that only JavaScript will read. It is never shown as a page or cached, so it is sent without the
/// security and caching headers, which would be larger than the reply to a move.
#[derive(Clone, Copy)]
pub struct ForScript;

pub fn for_pages(mut response: Response) -> Response {
    if response.extensions().get::<ForScript>().is_some() {
        response.headers_mut().remove(VARY);
        return response;
    }
    response.headers_mut().extend(
        const {
            [
                (CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
                // With `no-referrer`, browsers send `Origin: null` and our own forms look cross-site.
                (REFERRER_POLICY, HeaderValue::from_static("same-origin")),
                (X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
                // The Back button must show the game's current state, not a cached page.
                (CACHE_CONTROL, HeaderValue::from_static("no-store")),
            ]
        },
    );
    response
}

/// Returns the headers that make a browser save the reply as a file.
pub fn download(media_type: &str, file_name: &str) -> [(HeaderName, String); 2] {
    [
        (CONTENT_TYPE, media_type.into()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"{file_name}\"")),
    ]
}

pub fn wants_fragment(headers: &HeaderMap) -> bool {
    headers.contains_key("hx-request")
}

/// Returns the values of a header such as `Accept-Language`, each with its `q` weight. Values with `q=0` are omitted.
pub fn accepted(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = (&str, f32)> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    let choices = lines.flat_map(|line| line.split(',')).map(|choice| {
        let (name, weight) = choice.split_once(';').unwrap_or((choice, ""));
        let weight = weight.split_once('=').and_then(|(_, weight)| weight.trim().parse().ok());
        (name.trim(), weight.unwrap_or(1.0))
    });
    choices.filter(|&(_, weight)| weight > 0.0)
}
