//! What every handler is given.

use std::sync::Arc;

use super::http::{Clients, RateLimits};
use super::links::Links;
use super::session::Cookies;
use crate::app::App;

/// Each layer and extractor clones it, so it is one pointer.
pub type Site = Arc<SiteState>;

pub struct SiteState {
    /// The services with no rate limit. A handler uses its visitor's instead.
    pub app: Arc<App>,
    pub links: Links,
    pub rates: Option<RateLimits>,
    pub clients: Clients,
    pub cookies: Cookies,
}
