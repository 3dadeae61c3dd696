//! Starting a new game.

use axum::Form;
use axum::response::{IntoResponse, Redirect, Response};

use super::controls::{Controls, Focus, Tool};
use super::page::GamePage;
use super::size_form::{self, SizeForm};
use super::update::Update;
use crate::app::{Chosen, Replaces};
use crate::engine::rules::{Kind, Level, Size, Variant};
use crate::model::{Day, Token};
use crate::text::{Message, message};
use crate::web::pages::daily;
use crate::web::{Error, Fields, Result, Visitor, paths};

enum Wanted {
    Fresh(Kind),
    Daily(Day, Level),
    /// The player asks to switch game variant, such as from classic to no-guess.
    Variant(Variant),
}

/// The name of an invalid form field, and its error message.
type Invalid = (&'static str, Message);

pub async fn deal(mut visitor: Visitor, Form(fields): Form<Fields>) -> Result<Response> {
    let wanted = match read(&fields, visitor.app.clock.today()) {
        Ok(wanted) => wanted,
        Err(invalid) => return Box::pin(refuse(&visitor, &fields, invalid)).await,
    };
    let player = visitor.enrol_to_play(&fields).await?;
    let (app, shown) = (&visitor.app, Token::parse(fields.text("replaces")));
    let id = match wanted {
        Wanted::Fresh(kind) => {
            let replaces = fields.get("replaces").map_or(Replaces::All, |_| Replaces::Shown(shown));
            app.games.deal(player, kind, Token::parse(fields.text("ticket")), replaces).await?
        }
        Wanted::Daily(day, level) => app.contests.play_daily(player, day, level).await?,
        Wanted::Variant(variant) => {
            let chosen = app.games.choose_variant(player, variant, shown).await?;
            return after_choosing(&visitor, &fields, chosen).await;
        }
    };
    if visitor.wants_fragment {
        return Update::reply(&visitor, app.games.view(visitor.player, id).await?).await;
    }
    let query = Controls::from_form(&fields).query();
    Ok(Redirect::to(&visitor.site.links.with_query(paths::Game { id }, query)).into_response())
}

/// Redirects to the game's page after the player picks a variant, keeping any custom board size that they typed.
async fn after_choosing(visitor: &Visitor, fields: &Fields, chosen: Chosen) -> Result<Response> {
    let (Chosen::Dealt(id) | Chosen::ForLater(id)) = chosen;
    let kind = visitor.app.games.view(visitor.player, id).await?.game.kind;
    let last = visitor.profile().await?.and_then(|profile| profile.custom_size);
    let (custom, mut controls) = (SizeForm::new(kind, last, fields), Controls::from_form(fields));
    if custom.is_open || matches!(chosen, Chosen::ForLater(_)) {
        controls.focus = Some(Focus::Tool(Tool::Variant));
    }
    let mut query = controls.query();
    if custom.is_open {
        query.extend(custom.pairs().map(|(name, value)| (name, value.to_owned())));
    }
    Ok(Redirect::to(&visitor.site.links.with_query(paths::Game { id }, query)).into_response())
}

async fn refuse(visitor: &Visitor, fields: &Fields, (field, error): Invalid) -> Result<Response> {
    if visitor.wants_fragment {
        return Err(Error::Invalid(error));
    }
    let shown = Token::parse(fields.text("replaces"));
    let view = visitor.app.games.view_or_current(visitor.player, shown).await?;
    let controls = Controls { focus: None, ..Controls::from_form(fields) };
    let mut page = GamePage::load(visitor, view, controls).await?;
    page.fill_custom(fields);
    page.custom.refuse(field, error);
    page.refuse(visitor).await
}

fn read(fields: &Fields, today: Day) -> std::result::Result<Wanted, Invalid> {
    if let Some(variant) = fields.choice("choose") {
        return Ok(Wanted::Variant(variant));
    }
    let kind = read_kind(fields)?;
    if !fields.is_on("daily") {
        return Ok(Wanted::Fresh(kind));
    }
    let level = kind.level.ok_or(("level", message!("error-daily-level")))?;
    Ok(Wanted::Daily(daily::read_day(fields, today).map_err(|error| ("day", error))?, level))
}

fn read_kind(fields: &Fields) -> std::result::Result<Kind, Invalid> {
    let level = fields.text("level").trim();
    let kind = if level.eq_ignore_ascii_case("custom") {
        let [rows, cols, mines] = ["rows", "cols", "mines"].map(|name| fields.digits(name));
        let size = Size::parse(&rows, &cols, &mines);
        Kind::custom(size.map_err(|error| (size_form::field_of(error), error.into()))?)
    } else {
        Kind::standard(level.parse().map_err(|_| ("level", message!("error-level")))?)
    };
    let variant = fields.variant().map_err(|_| ("variant", message!("error-variant")))?;
    Ok(Kind { variant: variant.unwrap_or_default(), ..kind })
}
