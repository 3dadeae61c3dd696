//! A race room's page: the lobby, the countdown, the spectators' view of a round, and the results.

use askama::Template;
use axum::extract::Query;
use axum::response::{IntoResponse, Response};

use super::settings::RoomSettingsPage;
use crate::app::RoomView;
use crate::model::{Phase, Racer, Room, Round, Run, Token};
use crate::text::{Message, message, names};
use crate::web::components::{Frame, LinkPreview, QrCode, RaceChart, RaceStrip, Typed};
use crate::web::pages::game;
use crate::web::{Fields, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/races/room.html")]
struct RoomPage {
    frame: Frame,
    strip: RaceStrip,
    name: Typed,
    link: String,
    preview: LinkPreview,
    /// Whether a visitor who has not joined the race room has chosen to spectate, which hides the form for joining.
    is_watching: bool,
}

impl RoomPage {
    async fn load(visitor: &Visitor, view: RoomView, name: Typed) -> Result<Self> {
        let links = visitor.site.links.clone();
        let link = visitor.absolute(&links.to(paths::Room { id: view.room.id }));
        let title = message!("preview-room", board = names::board(view.room.kind()));
        let preview = LinkPreview::new(visitor, title);
        let strip = RaceStrip { links, view, is_beside_board: false };
        Ok(Self {
            frame: Frame::of(visitor).await?,
            strip,
            name,
            link,
            preview,
            is_watching: false,
        })
    }

    fn address(&self, query: &str) -> String {
        self.frame.links.to(paths::Room { id: self.strip.view.room.id }) + query
    }

    fn source(&self) -> String {
        self.address(if self.is_watching { "?controls&watch" } else { "?controls" })
    }

    fn asks_for_name(&self) -> bool {
        self.strip.view.own().is_none() && !self.is_watching && !self.is_removed()
    }

    /// Returns the delay in seconds and the URL with which a race room's page reloads itself without JavaScript.
    /// Returns `None` if the page asks for a name, because a reload would clear what was typed.
    fn reload(&self) -> Option<(u64, String)> {
        let view = &self.strip.view;
        Some(match (view.phase(), view.time_left()) {
            _ if self.asks_for_name() => return None,
            _ if view.own().is_none() => (3, self.address("?watch")),
            (Phase::Countdown, Some(left)) => (left.as_secs() + 1, self.address("")),
            // Reload less often for the host, who needs time to find and press buttons.
            _ if view.may_lead() => (10, self.address("")),
            _ => (3, self.address("")),
        })
    }

    fn is_removed(&self) -> bool {
        let RoomView { room, viewer, .. } = &self.strip.view;
        viewer.is_some_and(|viewer| room.removed.contains(&viewer))
    }
}

fn heading(room: &Room) -> Message {
    room.seats
        .first()
        .map_or(message!("room-empty"), |host| message!("room-heading-html", host = host.name))
}

fn had_late_moves(racer: &Racer) -> bool {
    racer.had_late_moves
}

fn outcome(run: &Run) -> Message {
    if run.is_won() {
        message!("figure-seconds", seconds = run.time)
    } else {
        message!("figure-percent", percent = run.percent())
    }
}

/// Serves a race room's page. A racer in mid-game gets their board instead, unless the query has `controls`.
pub async fn show(
    visitor: Visitor,
    paths::Room { id }: paths::Room,
    Query(query): Query<Fields>,
) -> Result<Response> {
    let view = visitor.app.rooms.room(visitor.player, id).await?;
    if query.get("strip").is_some() {
        let strip = RaceStrip { links: visitor.site.links.clone(), view, is_beside_board: true };
        return Ok(visitor.render(&strip)?.into_response());
    }
    if let Some(game) = view.game_in_play().filter(|_| query.get("controls").is_none()) {
        return game::page::show(
            &visitor,
            visitor.app.games.view(visitor.player, game).await?,
            &query,
        )
        .await;
    }
    let text = match view.own() {
        Some(_) => String::new(),
        None => visitor.racing_name().await?,
    };
    let mut page = RoomPage::load(&visitor, view, Typed { text, error: None }).await?;
    page.is_watching = query.get("watch").is_some();
    Ok(visitor.render(&page)?.into_response())
}

/// Renders the form for joining or renaming again, with the refused name and its error.
pub async fn refuse(visitor: &Visitor, id: Token, name: Typed) -> Result<Response> {
    let view = visitor.app.rooms.room(visitor.player, id).await?;
    if view.own().is_some() {
        visitor.render_invalid(&RoomSettingsPage::load(visitor, view, name).await?)
    } else {
        visitor.render_invalid(&RoomPage::load(visitor, view, name).await?)
    }
}
