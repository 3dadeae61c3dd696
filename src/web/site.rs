//! What every handler is given.

use std::sync::Arc;

use super::http::RateLimits;
use super::http::shares::Shares;
use super::links::Links;
use super::session::Cookies;
use crate::app::App;

/// Each layer and extractor clones it, so it is one pointer.
pub type Site = Arc<Shared>;

pub struct Shared {
    pub app: App,
    pub links: Links,
    pub rates: Option<RateLimits>,
    pub shares: Shares,
    pub cookies: Cookies,
}
