//! Every address that the site gives out. Nothing else knows the base URL's path.

use std::sync::Arc;

use super::{BaseUrl, assets};
use crate::app::Token;

/// The name in a newcomer's addresses, where a game's id would be.
pub const NEW_GAME: &str = "new";

#[derive(Clone, Debug)]
pub struct Links {
    prefix: Arc<str>,
}

impl Links {
    pub fn new(base_url: Option<&BaseUrl>) -> Self {
        Self { prefix: base_url.map_or("", BaseUrl::path).into() }
    }

    /// `path`, which starts with a slash, under the base URL.
    pub fn route(&self, path: &str) -> String {
        format!("{}{path}", self.prefix)
    }

    /// The base path without its final slash, unless the site is at the root.
    pub fn bare_home(&self) -> Option<&str> {
        Some(&*self.prefix).filter(|prefix| !prefix.is_empty())
    }

    pub fn health_routes(&self) -> impl Iterator<Item = String> {
        self.bare_home().into_iter().chain([""]).map(|prefix| format!("{prefix}/healthz"))
    }

    pub fn home(&self) -> String {
        self.route("/")
    }

    pub fn games(&self) -> String {
        self.route("/games")
    }

    pub fn game(&self, id: &Token) -> String {
        format!("{}/{id}", self.games())
    }

    pub fn moves(&self, id: Option<&Token>) -> String {
        match id {
            Some(id) => format!("{}/moves", self.game(id)),
            None => format!("{}/{NEW_GAME}/moves", self.games()),
        }
    }

    pub fn learn(&self) -> String {
        self.route("/learn")
    }

    pub fn settings(&self) -> String {
        self.route("/settings")
    }

    /// A file of `static/`.
    pub fn asset(&self, name: &str) -> String {
        format!("{}/static/{}/{name}", self.prefix, assets::version())
    }

    pub fn sheet(&self, name: &str) -> String {
        self.asset(&format!("css/{name}.css"))
    }

    /// Every script, so that a page can fetch them at once instead of import by import.
    pub fn scripts(&self) -> impl Iterator<Item = String> {
        assets::scripts().map(|name| self.asset(&name))
    }
}
