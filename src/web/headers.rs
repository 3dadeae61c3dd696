//! The headers that every page carries, and the one that marks a request from htmx.

use axum::http::HeaderMap;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub async fn for_pages(response: Response) -> impl IntoResponse {
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        // With `no-referrer`, browsers send `Origin: null` and our own forms look cross-site.
        (REFERRER_POLICY, "same-origin"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // Back must show the game as it is, not as it was.
        (CACHE_CONTROL, "no-store"),
    ];
    (headers, response)
}

pub fn wants_fragment(headers: &HeaderMap) -> bool {
    headers.contains_key("hx-request")
}
