//! A race room's page: the lobby, the countdown, the spectators' view of a round, and the results.

use askama::Template;
use axum::extract::Query;
use axum::response::{IntoResponse, Response};

use super::invitation::Invitation;
use super::results::{Podium, RoundTable};
use super::settings::RoomSettingsPage;
use crate::app::RoomView;
use crate::model::{Phase, Racer, Role, Seat, Token};
use crate::text::{Message, message, names};
use crate::web::components::{Frame, LinkPreview, RaceChart, RaceStrip, Typed};
use crate::web::pages::game;
use crate::web::{Fields, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/races/room.html")]
struct RoomPage {
    frame: Frame,
    strip: RaceStrip,
    name: Typed,
    invitation: Invitation,
    preview: LinkPreview,
    /// Whether a visitor who has not joined the race room has chosen to spectate, which hides the form for joining.
    is_watching: bool,
}

impl RoomPage {
    async fn load(visitor: &Visitor, view: RoomView, name: Typed) -> Result<Self> {
        let links = visitor.site.links.clone();
        let invitation = Invitation::new(visitor, &view);
        let title = message!("preview-room", board = names::board(view.room.setup().kind));
        let preview = LinkPreview::new(visitor, title);
        let strip = RaceStrip { links, view, is_beside_board: false };
        Ok(Self {
            frame: Frame::of(visitor).await?,
            strip,
            name,
            invitation,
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
        self.strip.view.own().is_none() && !self.is_watching && self.refusal().is_none()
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

    /// Returns why the visitor cannot join, if they cannot.
    fn refusal(&self) -> Option<Message> {
        let view @ RoomView { room, viewer, .. } = &self.strip.view;
        if viewer.is_some_and(|viewer| room.removed.contains(&viewer)) {
            return Some(message!("error-removed"));
        }
        (room.is_locked && view.own().is_none()).then(|| message!("error-room-locked"))
    }

    /// Returns the viewer's place in the round that has just ended and in the standings, as far as they have them.
    fn own_places(&self) -> Vec<Message> {
        let view @ RoomView { room, .. } = &self.strip.view;
        let in_round =
            view.own_racer().and_then(|racer| racer.award).zip(room.latest_round.as_ref());
        let in_round = in_round.map(|(award, round)| {
            message!(
                "own-place-round-html",
                round = round.number,
                place = award.place,
                racers = round.racers.len()
            )
        });
        let overall = view.own().filter(|seat| races(seat)).map(|seat| {
            message!("own-place-overall-html", place = room.place_of(seat), points = seat.points)
        });
        in_round.into_iter().chain(overall).collect()
    }

    fn watchers(&self) -> Vec<&Seat> {
        self.strip.view.room.seats.iter().filter(|seat| seat.role == Role::Watcher).collect()
    }
}

fn races(seat: &Seat) -> bool {
    seat.role == Role::Racer
}

fn had_late_moves(racer: &Racer) -> bool {
    racer.had_late_moves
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
