//! Builds the site's URLs from paths and the base URL.

use std::fmt::Display;
use std::sync::Arc;

use url::form_urlencoded::Serializer;

use super::http::BaseUrl;
use super::paths;
use crate::engine::rules::Level;
use crate::model::{Category, Contest, ContestKind, Day, Leaderboard};
use crate::web::http::assets;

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

    /// Returns the absolute URL of `path`, for sharing. It uses `host` only if there is no base URL.
    pub fn absolute(&self, host: &str, path: &str) -> String {
        self.origin
            .as_ref()
            .map_or_else(|| format!("http://{host}{path}"), |origin| format!("{origin}{path}"))
    }

    /// Returns the base URL's origin if it is https. The session cookie is then `Secure`, and works only there.
    pub fn secure_origin(&self) -> Option<&str> {
        self.origin.as_deref().filter(|origin| origin.starts_with("https:"))
    }

    /// Returns the URL of a path from [`paths`], prefixed with the base URL's path.
    pub fn to(&self, path: impl Display) -> String {
        format!("{}{path}", self.prefix)
    }

    pub fn with_query(&self, path: impl Display, pairs: Vec<(&str, String)>) -> String {
        if pairs.is_empty() {
            return self.to(path);
        }
        let query = Serializer::new(String::new()).extend_pairs(pairs).finish();
        // A comma needs no escape, and a square such as `at=3,4` is easier to read unescaped.
        format!("{}?{}", self.to(path), query.replace("%2C", ","))
    }

    /// Returns the base URL's path without a trailing slash, or `None` if the site is at the root.
    pub fn bare_home(&self) -> Option<&str> {
        Some(&*self.prefix).filter(|prefix| !prefix.is_empty())
    }

    pub fn daily_of(&self, day: Day, level: Level) -> String {
        format!("{}?day={day}&level={level}", self.to(paths::Daily))
    }

    /// Returns the URL of a level's daily board, for whichever day it is when the URL is opened.
    pub fn todays_daily(&self, level: Level) -> String {
        self.with_query(paths::Daily, vec![("level", level.to_string())])
    }

    pub fn contest(&self, contest: Contest) -> String {
        match (contest.kind, contest.game_kind.level) {
            (ContestKind::Daily(day), Some(level)) => self.daily_of(day, level),
            (ContestKind::Daily(_), None) => self.to(paths::Daily),
            (ContestKind::Challenge, _) => self.to(paths::Challenge { id: contest.id }),
        }
    }

    pub fn leaderboard(&self, table: Leaderboard) -> String {
        let Leaderboard { level, variant, period, measure, no_flags } = table;
        let (path, no_flags) =
            (self.to(paths::Leaderboard), if no_flags { "&no_flags=on" } else { "" });
        format!("{path}?level={level}&variant={variant}&period={period}&by={measure}{no_flags}")
    }

    pub fn stats_of(&self, Category { level, variant, is_recorded }: Category) -> String {
        let (level, series) =
            (level.map_or("custom", Into::into), if is_recorded { "&series=recorded" } else { "" });
        format!("{}?level={level}&variant={variant}{series}", self.to(paths::Stats))
    }

    /// Returns the versioned URL of a file in `static/`.
    pub fn asset(&self, name: &str) -> String {
        self.to(paths::asset(assets::version(), name))
    }

    pub fn sheet(&self, name: &str) -> String {
        self.asset(&format!("css/{name}.css"))
    }
}
