//! Every address that the site gives out. Nothing else knows the base URL's path.

use std::sync::Arc;

use axum::http::HeaderValue;

use super::http::BaseUrl;
use crate::coach::Skill;
use crate::model::{Category, Contest, ContestKind, Day, Leaderboard, Token};
use crate::rules::Level;
use crate::web::http::assets;

/// The name in a newcomer's addresses, where a game's id would be.
pub const NEW_GAME: &str = "new";

#[derive(Clone, Debug)]
pub struct Links {
    prefix: Arc<str>,
    origin: Option<Arc<str>>,
}

impl Links {
    pub fn new(base_url: Option<&BaseUrl>) -> Self {
        Self {
            prefix: base_url.map_or("", BaseUrl::path).into(),
            origin: base_url.map(|url| url.origin().into()),
        }
    }

    /// A whole address for one of these paths, to send to someone else. Without a base URL, it
    /// is on the host that this request came to.
    pub fn absolute(&self, host: Option<&HeaderValue>, path: &str) -> String {
        let host = host.and_then(|host| host.to_str().ok()).unwrap_or("localhost");
        self.origin
            .as_ref()
            .map_or_else(|| format!("http://{host}{path}"), |origin| format!("{origin}{path}"))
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

    pub fn game(&self, id: Token) -> String {
        format!("{}/{id}", self.games())
    }

    pub fn moves(&self, id: Option<Token>) -> String {
        match id {
            Some(id) => format!("{}/moves", self.game(id)),
            None => format!("{}/{NEW_GAME}/moves", self.games()),
        }
    }

    pub fn review(&self, id: Token) -> String {
        format!("{}/review", self.game(id))
    }

    pub fn layout(&self, id: Token) -> String {
        format!("{}/board.mbf", self.game(id))
    }

    pub fn again(&self, id: Token) -> String {
        format!("{}/again", self.game(id))
    }

    pub fn make_challenge(&self, game: Token) -> String {
        format!("{}/challenge", self.game(game))
    }

    pub fn challenge(&self, id: Token) -> String {
        format!("{}/challenges/{id}", self.prefix)
    }

    pub fn daily(&self) -> String {
        self.route("/daily")
    }

    pub fn daily_of(&self, day: Day, level: Level) -> String {
        format!("{}?day={day}&level={level}", self.daily())
    }

    pub fn contest(&self, contest: Contest) -> String {
        match (contest.kind, contest.game_kind.level) {
            (ContestKind::Daily(day), Some(level)) => self.daily_of(day, level),
            (ContestKind::Daily(_), None) => self.daily(),
            (ContestKind::Challenge, _) => self.challenge(contest.id),
        }
    }

    pub fn leaderboards(&self) -> String {
        self.route("/leaderboard")
    }

    pub fn leaderboard(&self, table: Leaderboard) -> String {
        let Leaderboard { level, variant, period, measure, no_flags } = table;
        let (no_guess, no_flags) =
            (switch("no_guess", variant.is_no_guess()), switch("no_flags", no_flags));
        format!(
            "{}?level={level}{no_guess}&period={period}&by={measure}{no_flags}",
            self.leaderboards()
        )
    }

    pub fn stats(&self) -> String {
        self.route("/stats")
    }

    pub fn stats_of(&self, Category { level, variant }: Category) -> String {
        let level = level.map_or("custom", Into::into);
        format!("{}?level={level}{}", self.stats(), switch("no_guess", variant.is_no_guess()))
    }

    pub fn player(&self) -> String {
        self.route("/player")
    }

    pub fn learn(&self) -> String {
        self.route("/learn")
    }

    pub fn drill(&self, skill: Skill) -> String {
        format!("{}/{skill}", self.learn())
    }

    pub fn analyze(&self) -> String {
        self.route("/analyze")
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

fn switch(name: &str, is_on: bool) -> String {
    if is_on { format!("&{name}=on") } else { String::new() }
}
