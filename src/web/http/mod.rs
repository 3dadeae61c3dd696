//! HTTP itself: connections, client addresses, rate limits, compression, headers and static files.

mod address;
pub mod assets;
mod base_url;
pub mod bodies;
mod bundles;
mod clients;
pub mod connections;
pub mod gzip;
pub mod headers;
mod listening;
pub mod log;
mod memory;
mod rate_limits;

pub use address::Proxies;
pub use base_url::BaseUrl;
pub use clients::{Class, Clients, Requester, is_multipart};
pub use headers::wants_fragment;
pub use listening::{Listening, is_loopback_url};
pub use rate_limits::{Action, RateKey, RateLimits, TooOften};
