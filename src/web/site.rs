//! The state that all handlers share.

use std::sync::Arc;

use super::branding::Branding;
use super::http::{Clients, Listening, RateLimits};
use super::links::Links;
use super::session::Cookies;
use crate::app::App;

/// The router's shared state. It is an `Arc` because every layer and extractor clones it.
pub type Site = Arc<SiteState>;

pub struct SiteState {
    /// The application services, unthrottled. Handlers should use `Visitor::app`, which applies the client's quota.
    pub app: Arc<App>,
    pub links: Links,
    pub branding: Arc<Branding>,
    pub listening: Listening,
    pub rates: Option<RateLimits>,
    pub clients: Clients,
    pub cookies: Cookies,
}
