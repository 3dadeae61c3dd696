//! Buffering request and response bodies, within each client's memory limit.

use std::sync::Arc;

use axum::body::{Body, HttpBody, to_bytes};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, SET_COOKIE};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, TryStreamExt};

use super::clients::Client;
use super::memory::Held;

/// The size in bytes of the largest HTTP body that does not count against the memory limit.
const SMALL_BYTES: usize = 4096;
/// The most bytes of a request body that are buffered in memory. It is more than any route accepts.
const MAX_BUFFERED_BYTES: usize = 600 * 1024;
/// The bytes that a streamed response is assumed to take in its connection's buffer, counted against the memory limit.
const STREAM_BUFFER_BYTES: usize = 512 * 1024;
/// The work quota charged per byte of a streamed response. It is above 1 to cover the database reads behind it.
const STREAM_COST: usize = 8;

/// Buffers a request's body, so that a slow client does not block a queue, and returns its memory reservation. An
/// oversized body is also read to its end, because a browser reads no response until it has sent everything.
pub async fn read_request(client: &Client, body: &mut Body) -> Result<Option<Held>, Response> {
    let length @ 1.. = length_of(body).unwrap_or(usize::MAX).min(MAX_BUFFERED_BYTES) else {
        return Ok(None);
    };
    let held = (length > SMALL_BYTES)
        .then(|| client.memory.hold(length).ok_or_else(no_room))
        .transpose()?;
    // The chunks are copied, because each would keep alive the whole buffer that it was read into.
    let (mut whole, mut pieces) =
        (Vec::with_capacity(length), std::mem::take(body).into_data_stream());
    while let Some(piece) = pieces.next().await {
        let piece = piece.map_err(|_| StatusCode::BAD_REQUEST.into_response())?;
        whole.extend(&piece[..piece.len().min(length - whole.len())]);
    }
    *body = whole.into();
    Ok(held)
}

/// Counts a response against its client's memory or event stream limit until it is sent. Fails with 429 if over it.
pub async fn hold_reply(client: &Client, reply: Response) -> Result<Response, Response> {
    let (head, body) = reply.into_parts();
    let body = match length_of(&body) {
        Some(..=SMALL_BYTES) => Some(body),
        // A body of known size is in memory, so reading it cannot fail.
        Some(_) => {
            client.memory.keep(to_bytes(body, usize::MAX).await.unwrap_or_default()).map(Body::from)
        }
        None if head.headers.get(CONTENT_TYPE).is_some_and(|kind| kind == "text/event-stream") => {
            let permits = client.open_event_stream();
            permits.map(|permits| {
                Body::from_stream(body.into_data_stream().inspect(move |_| _ = &permits))
            })
        }
        None => throttled_stream(client, body),
    };
    // The cookie is sent even with a refusal, since the request has had its effect.
    let cookie = || head.headers.get(SET_COOKIE).map(|cookie| [(SET_COOKIE, cookie.clone())]);
    let body = body.ok_or_else(|| (cookie(), no_room()).into_response())?;
    Ok(Response::from_parts(head, body))
}

fn throttled_stream(client: &Client, body: Body) -> Option<Body> {
    let (held, workers) =
        (client.memory.hold(STREAM_BUFFER_BYTES)?, Arc::clone(&client.app.workers));
    Some(Body::from_stream(body.into_data_stream().and_then(move |piece| {
        let (workers, _held) = (Arc::clone(&workers), &held);
        async move {
            workers.throttle(STREAM_COST * piece.len()).await;
            Ok(piece)
        }
    })))
}

/// Returns a body's length, or `None` if it is streamed.
pub fn length_of(body: &Body) -> Option<usize> {
    body.size_hint().exact()?.try_into().ok()
}

fn no_room() -> Response {
    (StatusCode::TOO_MANY_REQUESTS, [(RETRY_AFTER, "2")]).into_response()
}
