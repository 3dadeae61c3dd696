//! Starting a new game.

use axum::Form;
use axum::response::{IntoResponse, Redirect, Response};

use super::controls::{Controls, SizeForm};
use super::page::GamePage;
use super::update::Update;
use crate::model::Day;
use crate::rules::{Kind, Level, Size};
use crate::text::{Message, message};
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::pages::daily;
use crate::web::paths;
use crate::web::render::render_invalid;
use crate::web::visitor::Visitor;

enum Wanted {
    Fresh(Kind),
    Daily(Day, Level),
}

pub async fn deal(mut visitor: Visitor, Form(fields): Form<Fields>) -> Result<Response> {
    let controls = Controls { mode: fields.mode(), ..Controls::default() };
    let request = match read(&fields, visitor.site.app.clock.today()) {
        Ok(request) => request,
        Err(error) if visitor.wants_fragment => return Err(Error::Invalid(error)),
        Err(error) => {
            let current = visitor.site.app.view_current(visitor.player).await?;
            let mut page = GamePage::load(&visitor, current, controls).await?;
            page.custom = SizeForm::refused(&fields, error);
            return render_invalid(visitor.language, &page);
        }
    };
    let player = visitor.enrol_to_play().await?;
    let id = match request {
        Wanted::Fresh(kind) => visitor.site.app.deal(player, kind).await?,
        Wanted::Daily(day, level) => visitor.site.app.play_daily(player, day, level).await?,
    };
    if visitor.wants_fragment {
        Update::reply(&visitor, visitor.site.app.view(visitor.player, id).await?)
    } else {
        Ok(Redirect::to(&controls.address(visitor.site.links.to(paths::Game { id })))
            .into_response())
    }
}

pub async fn again(mut visitor: Visitor, paths::Again { id }: paths::Again) -> Result<Redirect> {
    // Checked before the visitor is enrolled, so that a dead link creates no player.
    visitor.site.app.layout(visitor.player, id).await?;
    let player = visitor.enrol_to_play().await?;
    let id = visitor.site.app.play_again(player, id).await?;
    Ok(Redirect::to(&visitor.site.links.to(paths::Game { id })))
}

fn read(fields: &Fields, today: Day) -> std::result::Result<Wanted, Message> {
    let kind = read_kind(fields)?;
    if !fields.is_on("daily") {
        return Ok(Wanted::Fresh(kind));
    }
    let level = kind.level.ok_or(message!("error-daily-level"))?;
    Ok(Wanted::Daily(daily::read_day(fields, today)?, level))
}

fn read_kind(fields: &Fields) -> std::result::Result<Kind, Message> {
    let level = fields.text("level").trim();
    let variant = fields.variant();
    if level.eq_ignore_ascii_case("custom") {
        let size = Size::parse(fields.text("rows"), fields.text("cols"), fields.text("mines"));
        return size.map(|size| Kind { variant, ..Kind::custom(size) }).map_err(Message::from);
    }
    let unknown = |_| message!("error-level");
    level.parse().map(|level| Kind { variant, ..Kind::standard(level) }).map_err(unknown)
}
