//! The limits of each client address: how many of its requests run at once, and how much memory it holds.
//!
//! A request over the limit waits in its own address's queue, so a flood does not delay other players.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::Request;
use axum::http::header::CONTENT_TYPE;
use quick_cache::sync::Cache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use super::address::Proxies;
use super::connections::Peer;
use super::memory::Memory;
use crate::app::{App, Wiring};

const ADDRESSES_REMEMBERED: usize = 4096;
const MOVES_AT_ONCE: usize = 16;
const PAGES_AT_ONCE: usize = 4;
const EVENT_STREAMS_PER_ADDRESS: usize = 500;
const EVENT_STREAMS_IN_ALL: usize = 3000;

/// The type of a request (a page, game moves or an upload), which decides its queue and its timeout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Page,
    /// A request with game moves. These have their own queue, so slow pages do not delay play from the same address.
    Moves,
    /// A file upload request. It may take hours to arrive, so it is not queued; the importer has its own limits.
    Upload,
}

impl Class {
    /// Returns the class of limits for `request`, given its route's class `self`. Anything but a POST counts as a page,
    /// and so does a POST to an upload route that is not multipart.
    pub fn of(self, request: &Request) -> Self {
        let is_page =
            request.method() != "POST" || (self == Self::Upload && !is_multipart(request));
        if is_page { Self::Page } else { self }
    }
}

pub fn is_multipart(request: &Request) -> bool {
    request
        .headers()
        .get(CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
}

/// A request extension: the client's IP address, and the application services, throttled by that address's work quota.
#[derive(Clone)]
pub struct Requester {
    pub address: Option<IpAddr>,
    pub app: Arc<App>,
}

/// The resource limits of one IP address (memory, concurrent requests, event streams), and its throttled services.
pub struct Client {
    pub app: Arc<App>,
    pub memory: Memory,
    moves: Semaphore,
    pages: Semaphore,
    /// The limits on open server-sent event streams: first the whole site's, then this address's.
    event_streams: [Arc<Semaphore>; 2],
}

impl Client {
    /// Waits until this client may run another request of this type, and returns its permit (`None` for an upload).
    pub async fn queue(&self, class: Class) -> Option<SemaphorePermit<'_>> {
        match class {
            Class::Page => self.pages.acquire().await.ok(),
            Class::Moves => self.moves.acquire().await.ok(),
            Class::Upload => None,
        }
    }

    /// Reserves a place for one more server-sent event stream. `None` if the site or this client is at its limit.
    pub fn open_event_stream(&self) -> Option<[OwnedSemaphorePermit; 2]> {
        let [site, own] = self.event_streams.clone().map(|limit| limit.try_acquire_owned().ok());
        Some([site?, own?])
    }
}

pub struct Clients {
    wiring: Wiring,
    proxies: Proxies,
    /// The resource limits of each recently seen IP address. `None` if rate limits are off.
    by_address: Option<Cache<IpAddr, Arc<Client>>>,
    /// The resource limits of the whole site. When rate limits are off, every request uses these alone.
    pub everyone: Arc<Client>,
}

impl Clients {
    pub fn new(wiring: Wiring, proxies: Proxies, has_rate_limits: bool) -> Self {
        let everyone = Arc::new(Client {
            app: Arc::new(wiring.app(None)),
            memory: Memory::whole(),
            moves: Semaphore::new(64 * MOVES_AT_ONCE),
            pages: Semaphore::new(4 * PAGES_AT_ONCE),
            event_streams: [EVENT_STREAMS_IN_ALL; 2].map(|most| Arc::new(Semaphore::new(most))),
        });
        Self {
            wiring,
            proxies,
            by_address: has_rate_limits.then(|| Cache::new(ADDRESSES_REMEMBERED)),
            everyone,
        }
    }

    /// Returns the IP address of a request's client, looking past trusted proxies, and that address's resource limits.
    pub fn identify(&self, request: &Request) -> (Option<IpAddr>, Arc<Client>) {
        let address = request
            .extensions()
            .get()
            .map(|&Peer(peer)| self.proxies.client(peer, request.headers()));
        let new_client = || {
            let own_streams = Arc::new(Semaphore::new(EVENT_STREAMS_PER_ADDRESS));
            Ok::<_, ()>(Arc::new(Client {
                app: Arc::new(self.wiring.app(Some(Arc::default()))),
                memory: self.everyone.memory.part(),
                moves: Semaphore::new(MOVES_AT_ONCE),
                pages: Semaphore::new(PAGES_AT_ONCE),
                event_streams: [Arc::clone(&self.everyone.event_streams[0]), own_streams],
            }))
        };
        let known = self.by_address.as_ref().zip(address);
        let own = known
            .and_then(|(clients, address)| clients.get_or_insert_with(&address, new_client).ok());
        (address, own.unwrap_or_else(|| Arc::clone(&self.everyone)))
    }
}
