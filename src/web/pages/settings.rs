//! A player's settings.

use askama::Template;
use axum::Form;
use axum::extract::Query;
use axum::response::{Html, IntoResponse, Redirect, Response};

use crate::app;
use crate::model::{Name, Settings};
use crate::text::{Language, Message, message};
use crate::web::components::{Diagram, Frame};
use crate::web::pages::player::page::{done, refuse};
use crate::web::{Error, Fields, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/settings.html", blocks = ["main"])]
struct SettingsPage {
    frame: Frame,
    saved: bool,
    error: Option<Message>,
}

impl SettingsPage {
    fn is_chosen(&self, name: &str, value: &str) -> bool {
        self.frame.settings.fields().contains(&(name, value))
    }

    /// Returns a small sample board that shows the effect of the settings.
    fn preview() -> std::result::Result<Diagram, &'static str> {
        Diagram::lesson("1F2## 123F#", 4)
    }
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let saved = query.get("saved").is_some();
    let error = (saved && visitor.player.is_none()).then(|| visitor.no_cookie().not_kept());
    visitor.render(&SettingsPage { frame: Frame::of(&visitor).await?, saved, error })
}

pub async fn save(mut visitor: Visitor, Form(fields): Form<Fields>) -> Result<Response> {
    visitor.refuse_stale(&fields)?;
    let mut page = SettingsPage { frame: Frame::of(&visitor).await?, saved: true, error: None };
    let language = fields.get("language").map(read_language).transpose();
    let language = match update(&mut page.frame.settings, &fields).and(language) {
        Ok(language) => language,
        Err(error) if visitor.wants_fragment => return Err(Error::Invalid(error)),
        Err(error) => {
            return visitor.render_invalid(&SettingsPage { error: Some(error), ..page });
        }
    };
    if let Some(typed) = fields.get("name") {
        match rename(&mut visitor, &fields, typed).await {
            Err(Error::App(app::Error::Name(error))) if !visitor.wants_fragment => {
                return refuse(&visitor, &fields, "name", error.into()).await;
            }
            outcome => outcome?,
        }
    }
    let player = visitor.enrol(&fields).await?;
    visitor.app.players.store.save_settings(player, page.frame.settings).await?;
    if let Some(picked) = language {
        visitor.app.players.set_language(player, picked.map(|language| &*language.tag)).await?;
        visitor.language = picked.unwrap_or(visitor.language);
    }
    if let Some(page) = visitor.previous_page().filter(|_| fields.is_on("back")) {
        Ok(Redirect::to(&page).into_response())
    } else if visitor.wants_fragment {
        Ok(visitor.render(&page.as_main())?.into_response())
    } else if fields.get("name").is_some() {
        Ok(done(&visitor, "name"))
    } else {
        Ok(visitor.redirect(format!("{}?saved", paths::Settings)).into_response())
    }
}

/// Saves the player's public name. An empty name takes the player off the leaderboards.
async fn rename(visitor: &mut Visitor, fields: &Fields, typed: &str) -> Result<()> {
    let name = Name::parse_or_none(typed).map_err(app::Error::Name)?;
    let player = visitor.enrol(fields).await?;
    Ok(visitor.app.players.rename(player, name.as_ref()).await?)
}

/// Applies every valid setting in a form, and returns the first error. Settings that the form omits are unchanged.
fn update(settings: &mut Settings, fields: &Fields) -> std::result::Result<(), Message> {
    let mut outcome = Ok(());
    for &(name, values) in Settings::CHOICES {
        if fields.get(name).is_some_and(|value| !settings.set(name, value)) {
            let (setting, values) = (message!("setting-title", name), values.join(", "));
            outcome = outcome.and(Err(message!("settings-invalid", setting, values)));
        }
    }
    outcome
}

/// Parses a language tag from the settings form. `auto` gives `None`, which means to use the browser's language.
fn read_language(tag: &str) -> std::result::Result<Option<&'static Language>, Message> {
    if tag == "auto" {
        return Ok(None);
    }
    Language::matching(tag).map(Some).ok_or_else(|| {
        let tags: Vec<&str> = Language::all().iter().map(|language| &*language.tag).collect();
        message!("settings-no-such-language", tags = tags.join(", "))
    })
}
