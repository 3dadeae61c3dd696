//! Accepting connections, limiting how many there are and how long they last, and stopping.

use std::collections::HashMap;
use std::io::Write;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use futures_util::FutureExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tower::ServiceExt;

use super::address::{Proxies, ip_prefix};

const MAX_CONNECTIONS: usize = 8192;
/// The most connections from one address. A browser opens up to six, so this allows 340 players.
const MAX_PER_ADDRESS: usize = 2048;
const MAX_HEAD_BYTES: usize = 32 * 1024;
/// How long a connection may stay idle, or take to send the head of a request.
const IDLE: Duration = Duration::from_secs(30);
/// The age at which a connection closes after its current response, so a client that never reads cannot keep it.
const LIFETIME: Duration = Duration::from_mins(10);
/// How long a client has to read the last response on a closing connection, once that response is ready.
const LAST_REPLY: Duration = Duration::from_mins(1);
/// How long requests get to finish when the server stops.
const GRACE: Duration = Duration::from_secs(5);
const TOO_MANY: &[u8] = b"HTTP/1.1 429 Too Many Requests\r\nretry-after: 5\r\nrefresh: 5\r\n\
    content-length: 22\r\nconnection: close\r\n\r\nToo many connections.\n";

/// The IP address at the other end of a request's TCP connection, which may be a proxy.
#[derive(Clone, Copy, Debug)]
pub struct Peer(pub IpAddr);

/// A signal that the request's connection is about to close. An endless response, such as an event stream, ends on it.
#[derive(Clone)]
pub struct Closing(pub watch::Receiver<()>);

/// Serves HTTP until `stop` completes. If `limit_addresses` is set, connections are limited per address. The proxies
/// that it lists are exempt, because each carries many players.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    limit_addresses: Option<Proxies>,
    stop: impl Future<Output = ()>,
) {
    let (stopping, counts, mut stop) =
        (watch::Sender::new(()), ConnectionCounts::default(), pin!(stop));
    loop {
        let (stream, peer) = tokio::select! {
            () = &mut stop => break,
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => (stream, peer.ip()),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                    continue;
                }
            },
        };
        let is_limited = limit_addresses.as_ref().is_some_and(|proxies| !proxies.contains(peer));
        let most = if is_limited { MAX_PER_ADDRESS } else { MAX_CONNECTIONS };
        let has_room = stopping.receiver_count() < MAX_CONNECTIONS;
        if let Some(counted) = counts.admit(ip_prefix(peer), most).filter(|_| has_room) {
            tokio::spawn(serve_connection(
                stream,
                Peer(peer),
                router.clone(),
                stopping.subscribe(),
                counted,
            ));
        } else {
            stream.into_std().and_then(|mut stream| stream.write(TOO_MANY)).ok();
        }
    }
    drop(listener);
    stopping.send_replace(());
    if timeout(GRACE, stopping.closed()).await.is_err() {
        tracing::warn!(connections = stopping.receiver_count(), "stopping without them");
    }
}

async fn serve_connection(
    stream: TcpStream,
    peer: Peer,
    router: Router,
    mut stopping: watch::Receiver<()>,
    _counted: OpenConnection,
) {
    // Replies are small, and waiting to fill a packet would delay every click.
    stream.set_nodelay(true).ok();
    let (close, closing) = watch::channel(());
    // Each running handler holds a clone, so the reference count tells whether a handler is running.
    let handling = Arc::new(());
    let handlers = Arc::downgrade(&handling);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        if request.method().is_safe() {
            request.extensions_mut().insert(Closing(closing.clone()));
        }
        let handling = Arc::clone(&handling);
        router.clone().oneshot(request).inspect(move |_| drop(handling))
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE)
            .max_header_size(MAX_HEAD_BYTES)
            .max_buf_size(MAX_HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
    );
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(LIFETIME, stopping.changed()) => connection.as_mut().graceful_shutdown(),
    }
    close.send_replace(());
    // Keep waiting while a handler runs. It has its own timeout, which for an upload is hours.
    loop {
        let was_handling = handlers.strong_count() > 1;
        if timeout(LAST_REPLY, &mut connection).await.is_ok() || !was_handling {
            return;
        }
    }
}

/// How many connections each address has open.
#[derive(Clone, Default)]
struct ConnectionCounts(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// A guard that counts as one open connection of an address until it is dropped.
struct OpenConnection(ConnectionCounts, IpAddr);

impl ConnectionCounts {
    fn admit(&self, address: IpAddr, most: usize) -> Option<OpenConnection> {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.entry(address).or_default();
        (*count < most).then(|| {
            *count += 1;
            OpenConnection(self.clone(), address)
        })
    }
}

impl Drop for OpenConnection {
    fn drop(&mut self) {
        let Self(ConnectionCounts(counts), address) = self;
        let mut counts = counts.lock().unwrap_or_else(PoisonError::into_inner);
        match counts.get_mut(address) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = counts.remove(address),
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    use super::*;

    #[test]
    fn an_address_has_only_its_share_until_it_closes_one() {
        let (counts, here) = (ConnectionCounts::default(), IpAddr::from([192, 0, 2, 1]));
        let mut open = vec![counts.admit(here, 2).unwrap(), counts.admit(here, 2).unwrap()];
        assert!(
            counts.admit(here, 2).is_none() && counts.admit([192, 0, 2, 2].into(), 2).is_some()
        );
        open.pop();
        assert!(counts.admit(here, 2).is_some());
        drop(open);
        assert!(counts.0.lock().unwrap().is_empty());
    }

    /// Tokio's clock is paused, and jumps to the next timer whenever every task is waiting.
    #[tokio::test(start_paused = true)]
    async fn a_silent_slow_or_idle_connection_is_closed() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(serve(listener, Router::new(), None, std::future::pending()));
        for sent in ["", "GET / HTTP/1.1\r\nhost", "GET / HTTP/1.1\r\nhost: here\r\n\r\n"] {
            let mut stream = TcpStream::connect(address).await.unwrap();
            stream.write_all(sent.as_bytes()).await.unwrap();
            let start = tokio::time::Instant::now();
            stream.read_to_end(&mut Vec::new()).await.unwrap();
            assert!((IDLE..LIFETIME).contains(&start.elapsed()), "{sent:?}: {:?}", start.elapsed());
        }
    }

    /// An upload on a slow link takes far longer than a connection's usual life.
    #[tokio::test(start_paused = true)]
    async fn a_connection_stays_open_for_as_long_as_its_handler_runs() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut stream = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        stream.write_all(b"GET / HTTP/1.1\r\nhost: here\r\n\r\n").await.unwrap();
        let router = Router::new().fallback(async || sleep(6 * LIFETIME).await);
        tokio::spawn(serve(listener, router, None, std::future::pending()));
        let mut reply = String::new();
        stream.read_to_string(&mut reply).await.unwrap();
        assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
    }
}
