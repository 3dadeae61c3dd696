//! What the templates are given.

mod chart;
mod controls;
mod daily;
mod diagram;
mod game;
mod leaderboard;
mod offer;
mod ranking;
mod review;
mod square;
mod standing;
mod stats;
mod wording;

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};

use super::error::Result;
use super::{Links, Site};
use crate::model::{Profile, Settings, Theme};
pub use controls::{Controls, Focus, Mode, SizeForm, Tool, TypedMove};
pub use daily::DailyPage;
pub use diagram::Diagram;
pub use game::{GamePage, GameView, Update};
pub use leaderboard::LeaderboardPage;
pub use offer::{Offer, OfferFragment};
pub use ranking::ChallengePage;
pub use review::ReviewPage;
pub use standing::share;
pub use stats::StatsPage;

/// What `base.html` needs, on every page.
pub struct Frame {
    pub links: Links,
    pub settings: Settings,
    pub name: Option<String>,
    pub key_tag: String,
    pub has_public_tables: bool,
}

impl Frame {
    pub fn new(site: &Site, Profile { name, key_tag, settings }: Profile) -> Self {
        let has_public_tables = site.app.has_public_tables;
        Self { links: site.links.clone(), settings, name, key_tag, has_public_tables }
    }

    pub fn has_key(&self) -> bool {
        !self.key_tag.is_empty()
    }

    /// The style sheet that overrides the light palette, and when it applies.
    pub fn theme_sheet(&self) -> Option<(&'static str, &'static str)> {
        match self.settings.theme {
            Theme::Auto => Some(("dark", "(prefers-color-scheme: dark)")),
            Theme::Light => None,
            Theme::Dark => Some(("dark", "all")),
            Theme::Classic => Some(("classic", "all")),
        }
    }
}

#[derive(Template)]
#[template(path = "error.html")]
pub struct ErrorPage<'a> {
    pub frame: Frame,
    pub title: &'a str,
    pub message: &'a str,
}

#[derive(Template)]
#[template(source = r#"<p class="mistake">{{ message }}</p>"#, ext = "html")]
pub struct ErrorFragment<'a> {
    pub message: &'a str,
}

pub fn render(template: &impl Template) -> Result<Html<String>> {
    Ok(Html(template.render()?))
}

/// A page that shows its form again, with what to mend.
pub fn render_mistake(template: &impl Template) -> Result<Response> {
    Ok((StatusCode::UNPROCESSABLE_ENTITY, render(template)?).into_response())
}
