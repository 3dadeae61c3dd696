//! Each address's share of the server: a few requests at a time, at a pace, in bounded memory.
//!
//! A request past its address's share waits, holding little. So a flood queues behind itself, and
//! not in front of other players.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::Request;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, SET_COOKIE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, TryStreamExt};
use quick_cache::sync::Cache;
use tokio::sync::Semaphore;

use super::address::Proxies;
use super::connections::Peer;
use super::gzip;
use super::memory::{Held, Memory};
use crate::app::{App, WorkQuota};

const ADDRESSES_REMEMBERED: usize = 4096;
/// Moves have turns of their own, so that a class plays on while a pupil's pages are drawn.
const MOVES_AT_ONCE: usize = 16;
const PAGES_AT_ONCE: usize = 4;
/// Streams of events, for one address and for all. Each holds one event, and its connection's buffer.
const FEEDS_FOR_ONE: usize = 500;
const FEEDS_FOR_ALL: usize = 3000;
/// What any request is charged, in bytes.
const REQUEST_COST: usize = 4096;
/// A refusal is quick to decide, so a client could ask for thousands, and each gets a page.
const REFUSAL_COST: usize = 64 * 1024;
/// A body or a reply up to this size is not counted. The limit on connections bounds those.
const SMALL: usize = 4096;
/// Only this much of a form is kept. It is more than any route takes, so a larger form is still refused.
const MAX_BUFFERED_BYTES: usize = 600 * 1024;
/// What a connection buffers of a streamed reply.
const STREAM_BUFFER: usize = 512 * 1024;
/// A streamed byte is read from the database, which costs more than drawing one.
const STREAM_COST: usize = 8;

pub struct Shares {
    app: App,
    proxies: Proxies,
    /// `None` if addresses have no limits.
    by_address: Option<Cache<IpAddr, Arc<Share>>>,
    common: Arc<Share>,
}

struct Share {
    quota: Option<Arc<WorkQuota>>,
    moves: Semaphore,
    pages: Semaphore,
    feeds: Arc<Semaphore>,
    memory: Memory,
}

/// Where a request came from, and the application that charges its work there.
#[derive(Clone)]
pub struct Sender {
    pub address: Option<IpAddr>,
    pub app: App,
}

impl Shares {
    pub fn new(app: App, proxies: Proxies, limits_addresses: bool) -> Self {
        let common = Share {
            quota: None,
            moves: Semaphore::new(64 * MOVES_AT_ONCE),
            pages: Semaphore::new(4 * PAGES_AT_ONCE),
            feeds: Arc::new(Semaphore::new(FEEDS_FOR_ALL)),
            memory: Memory::whole(),
        };
        let by_address = limits_addresses.then(|| Cache::new(ADDRESSES_REMEMBERED));
        Self { app, proxies, by_address, common: Arc::new(common) }
    }

    /// For what costs next to nothing to answer, such as a static file.
    pub async fn pace(&self, headers: &HeaderMap, peer: Option<Peer>) {
        self.of(headers, peer).1.pay(REQUEST_COST).await;
    }

    /// Answers a request in its turn, compresses the reply, and charges its address for both.
    pub async fn ration<F: Future<Output = Response>>(
        &self,
        request: Request,
        next: impl FnOnce(Request) -> F,
    ) -> Result<Response, Response> {
        let (address, share) = self.of(request.headers(), request.extensions().get().copied());
        let is_upload = is_upload(&request);
        let (mut head, body) = request.into_parts();
        let is_move = head.method == "POST" && head.uri.path().ends_with("/moves");
        // An upload may take hours to arrive, so it has limits of its own instead of a turn.
        let (body, _held, _turn) = if is_upload {
            (body, None, None)
        } else {
            let (body, held) = share.read(body).await?;
            (body, held, if is_move { &share.moves } else { &share.pages }.acquire().await.ok())
        };
        share.pay(REQUEST_COST + length_of(&body).unwrap_or(0).min(MAX_BUFFERED_BYTES)).await;

        let takes_gzip = gzip::is_accepted(&head.headers);
        head.extensions.insert(Sender { address, app: self.app.charged_to(share.quota.clone()) });
        let (mut head, body) = next(Request::from_parts(head, body)).await.into_parts();
        if head.headers.get(CONTENT_TYPE).is_some_and(|kind| kind == "text/event-stream") {
            return Ok(Response::from_parts(head, self.feed(&share, body).ok_or_else(no_room)?));
        }
        if length_of(&body).is_none() {
            return Ok(Response::from_parts(
                head,
                Arc::clone(&share).stream(body).ok_or_else(no_room)?,
            ));
        }
        // A body of known size is in memory, so reading it cannot fail.
        let mut bytes = to_bytes(body, usize::MAX).await.unwrap_or_default();
        let refusal = if head.status.as_u16() >= 400 { REFUSAL_COST } else { 0 };
        share.quota.as_ref().map(|quota| quota.bytes.charge(bytes.len() + refusal));
        if takes_gzip {
            bytes = gzip::reply(&self.app, &mut head.headers, bytes).await;
        }
        if bytes.len() > SMALL {
            // The cookie goes even so, since the request has had its effect.
            let cookie = head.headers.get(SET_COOKIE).map(|cookie| [(SET_COOKIE, cookie.clone())]);
            bytes = share.memory.keep(bytes).ok_or_else(|| (cookie, no_room()).into_response())?;
        }
        Ok(Response::from_parts(head, bytes.into()))
    }

    /// Counts a stream of events for as long as it lasts. Its room paces it.
    fn feed(&self, share: &Share, body: Body) -> Option<Body> {
        let take = |share: &Share| Arc::clone(&share.feeds).try_acquire_owned().ok();
        let own = if share.quota.is_some() { Some(take(share)?) } else { None };
        let places = (own, take(&self.common)?);
        Some(Body::from_stream(body.into_data_stream().inspect(move |_| _ = &places)))
    }

    fn of(&self, headers: &HeaderMap, peer: Option<Peer>) -> (Option<IpAddr>, Arc<Share>) {
        let address = peer.map(|Peer(peer)| self.proxies.client(peer, headers));
        let fresh = || {
            Ok::<_, ()>(Arc::new(Share {
                quota: Some(Arc::default()),
                moves: Semaphore::new(MOVES_AT_ONCE),
                pages: Semaphore::new(PAGES_AT_ONCE),
                feeds: Arc::new(Semaphore::new(FEEDS_FOR_ONE)),
                memory: self.common.memory.part(),
            }))
        };
        let own = (self.by_address.as_ref().zip(address))
            .and_then(|(shares, address)| shares.get_or_insert_with(&address, fresh).ok());
        (address, own.unwrap_or_else(|| Arc::clone(&self.common)))
    }
}

impl Share {
    async fn pay(&self, bytes: usize) {
        if let Some(quota) = &self.quota {
            quota.bytes.pay(bytes).await;
        }
    }

    /// Reads a body before its request takes a turn, so that a slow sender holds up no other. It reads to
    /// the end even of one that is too large, because a browser hears no answer until it has sent it all.
    async fn read(&self, body: Body) -> Result<(Body, Option<Held>), Response> {
        let length @ 1.. = length_of(&body).unwrap_or(usize::MAX).min(MAX_BUFFERED_BYTES) else {
            return Ok((body, None));
        };
        let held =
            (length > SMALL).then(|| self.memory.hold(length).ok_or_else(no_room)).transpose()?;
        // Copied, because each piece would keep the whole buffer that it was read into.
        let (mut whole, mut pieces) = (Vec::with_capacity(length), body.into_data_stream());
        while let Some(piece) = pieces.next().await {
            let piece = piece.map_err(|_| StatusCode::BAD_REQUEST.into_response())?;
            whole.extend(&piece[..piece.len().min(length - whole.len())]);
        }
        Ok((whole.into(), held))
    }

    /// Counts a streamed reply for as long as it lasts, and paces it.
    fn stream(self: Arc<Self>, body: Body) -> Option<Body> {
        let held = self.memory.hold(STREAM_BUFFER)?;
        Some(Body::from_stream(body.into_data_stream().and_then(move |piece| {
            let (share, _held) = (Arc::clone(&self), &held);
            async move {
                share.pay(STREAM_COST * piece.len()).await;
                Ok(piece)
            }
        })))
    }
}

/// Whether a request brings files to a route that takes them.
pub fn is_upload(request: &Request) -> bool {
    let kind = request.headers().get(CONTENT_TYPE);
    request.method() == "POST"
        && kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
        && ["/recordings", "/analyze"].iter().any(|path| request.uri().path().ends_with(path))
}

fn length_of(body: &Body) -> Option<usize> {
    body.size_hint().exact()?.try_into().ok()
}

fn no_room() -> Response {
    (StatusCode::TOO_MANY_REQUESTS, [(RETRY_AFTER, "2")]).into_response()
}
