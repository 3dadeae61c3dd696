//! What the templates are given.

mod chart;
mod controls;
mod diagram;
mod game;
mod offer;
mod review;
mod square;
mod wording;

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};

pub use controls::{Controls, Focus, Mode, SizeForm, Tool, TypedMove};
pub use diagram::Diagram;
pub use game::{GamePage, GameView, Update};
pub use offer::{Offer, OfferFragment};
pub use review::ReviewPage;

use super::Links;
use super::error::Result;
use crate::app::{self, Settings, Theme};

/// What `base.html` needs, on every page.
pub struct Frame {
    pub links: Links,
    pub settings: Settings,
}

impl Frame {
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

/// For a page that can grow so large that drawing it would hold up other requests.
pub async fn render_aside(template: impl Template + Send + 'static) -> Result<Html<String>> {
    tokio::task::spawn_blocking(move || render(&template)).await.map_err(app::Error::from)?
}

/// A page that shows its form again, with what to mend.
pub fn render_mistake(template: &impl Template) -> Result<Response> {
    Ok((StatusCode::UNPROCESSABLE_ENTITY, render(template)?).into_response())
}
