#![allow(dead_code, reason = "the tests and the benchmark each use their own share")]

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{Method, Response};
use axum::serve::ListenerExt;
use futures_util::{StreamExt, stream};
use reqwest::redirect::Policy;
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tokio::time::sleep;

use super::Server;

/// What the network does to one POST.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    DropRequest,
    DropReply,
    /// Delivers it, and again a little later.
    Repeat,
    DelayRequest(Duration),
    DelayReply(Duration),
}

/// A reply that reached the browser.
#[derive(Clone, Debug)]
pub struct Delivery {
    pub path: String,
    /// The status line, the headers and the body as it was sent.
    pub bytes: usize,
}

/// A slow and unreliable network between a browser and the server.
#[derive(Clone)]
pub struct Relay {
    pub origin: String,
    upstream: String,
    one_way: Duration,
    client: reqwest::Client,
    faults: Arc<Mutex<VecDeque<Fault>>>,
    deliveries: Arc<Mutex<Vec<Delivery>>>,
    drop_streams: Arc<Notify>,
    silence_streams: Arc<Notify>,
}

impl Relay {
    pub async fn start(server: &Server, round_trip: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let relay = Self {
            origin: format!("http://{}", listener.local_addr().unwrap()),
            upstream: server.origin.clone(),
            one_way: round_trip / 2,
            client: reqwest::Client::builder().redirect(Policy::none()).no_proxy().build().unwrap(),
            faults: Arc::default(),
            deliveries: Arc::default(),
            drop_streams: Arc::default(),
            silence_streams: Arc::default(),
        };
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(
            axum::serve(listener, Router::new().fallback(carry).with_state(relay.clone()))
                .into_future(),
        );
        relay
    }

    /// Replaces the faults that the next POSTs will meet, one each.
    pub fn plan(&self, faults: &[Fault]) {
        *self.faults.lock().unwrap() = faults.iter().copied().collect();
    }

    /// No POST gets through until the next plan.
    pub fn cut(&self) {
        self.plan(&vec![Fault::DropRequest; 10_000]);
    }

    /// Breaks every stream of events that is open now.
    pub fn drop_streams(&self) {
        self.drop_streams.notify_waiters();
    }

    /// Leaves every stream of events that is open now connected, but passes nothing more on.
    pub fn silence_streams(&self) {
        self.silence_streams.notify_waiters();
    }

    /// The replies delivered since this was last called.
    pub fn take_deliveries(&self) -> Vec<Delivery> {
        std::mem::take(&mut self.deliveries.lock().unwrap())
    }

    async fn send(&self, head: &Parts, body: Bytes) -> Option<reqwest::Response> {
        let request =
            self.client.request(head.method.clone(), format!("{}{}", self.upstream, head.uri));
        request.headers(head.headers.clone()).body(body).send().await.ok()
    }

    async fn forward(&self, head: &Parts, body: Bytes) -> Option<Response<Bytes>> {
        let reply = self.send(head, body).await?;
        let (head, body) = (head_of(&reply), reply.bytes().await.ok()?);
        Some(head.map(|()| body))
    }

    /// Passes each event on, late.
    async fn stream(&self, head: &Parts) -> Option<Response<Body>> {
        let (reply, one_way) = (self.send(head, Bytes::new()).await?, self.one_way);
        let head = head_of(&reply);
        let chunks = stream::unfold(reply, move |mut reply| async move {
            let chunk = reply.chunk().await.transpose()?;
            sleep(one_way).await;
            Some((chunk, reply))
        });
        let mut chunks = Box::pin(chunks);
        let mut silenced = Box::pin(Arc::clone(&self.silence_streams).notified_owned());
        let chunks = stream::poll_fn(move |context| match silenced.as_mut().poll(context) {
            Poll::Ready(()) => Poll::Pending,
            Poll::Pending => chunks.poll_next_unpin(context),
        });
        let dropped = Arc::clone(&self.drop_streams).notified_owned();
        Some(head.map(|()| Body::from_stream(chunks.take_until(dropped))))
    }
}

fn head_of(reply: &reqwest::Response) -> Response<()> {
    let mut head = Response::new(());
    (*head.status_mut(), *head.headers_mut()) = (reply.status(), reply.headers().clone());
    head.headers_mut().remove("transfer-encoding");
    head
}

async fn carry(State(relay): State<Relay>, request: Request) -> Response<Body> {
    let (head, body) = request.into_parts();
    let body = to_bytes(body, usize::MAX).await.unwrap();
    let fault =
        (head.method == Method::POST).then(|| relay.faults.lock().unwrap().pop_front()).flatten();

    sleep(relay.one_way).await;
    if head.uri.path().ends_with("/events") {
        return relay.stream(&head).await.unwrap_or_else(broken_connection);
    }
    match fault {
        Some(Fault::DropRequest) => return broken_connection(),
        Some(Fault::DelayRequest(delay)) => sleep(delay).await,
        Some(Fault::Repeat) => {
            let (relay, head, body) = (relay.clone(), head.clone(), body.clone());
            tokio::spawn(async move {
                sleep(Duration::from_millis(200)).await;
                relay.forward(&head, body).await
            });
        }
        _ => {}
    }
    let Some(response) = relay.forward(&head, body).await else { return broken_connection() };
    sleep(relay.one_way).await;
    match fault {
        Some(Fault::DropReply) => return broken_connection(),
        Some(Fault::DelayReply(delay)) => sleep(delay).await,
        _ => {}
    }

    let headers =
        response.headers().iter().map(|(name, value)| name.as_str().len() + value.len() + 4);
    let bytes = "HTTP/1.1 200 OK\r\n\r\n".len() + headers.sum::<usize>() + response.body().len();
    relay.deliveries.lock().unwrap().push(Delivery { path: head.uri.path().to_owned(), bytes });
    response.map(Body::from)
}

fn broken_connection() -> Response<Body> {
    let failure = async { Err::<Bytes, _>(std::io::Error::other("dropped by the relay")) };
    Response::new(Body::from_stream(stream::once(failure)))
}
