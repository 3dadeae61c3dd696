//! A race room's changes, as server-sent events. Each event holds the whole state, so a missed event does no harm.

use std::convert::Infallible;
use std::time::Duration;

use axum::Extension;
use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use futures_util::{StreamExt, stream};
use serde::Serialize;

use crate::app::RoomView;
use crate::model::RowId;
use crate::web::components::racer_status;
use crate::web::http::connections::Closing;
use crate::web::{Result, Visitor, paths};

const RECONNECT: Duration = Duration::from_millis(500);
/// The interval at which a race room's unchanged state is resent, so that a page can detect a dead connection. A
/// server-sent event comment would not do, because JavaScript cannot see it.
const HEARTBEAT_MS: i64 = 10_000;

#[derive(Serialize)]
struct State {
    /// A hash of the race room, apart from progress, boards and time. The browser refetches the HTML when it changes.
    version: String,
    /// The seconds until a race's round starts or, once someone has won, until it ends.
    left: Option<u128>,
    /// The number of the round in progress, if the viewer has a game to play in it.
    dealt: Option<u32>,
    /// Each racer in a race room, as `(row id, progress in percent, status, board if the viewer may watch it)`.
    racers: Vec<(RowId, u32, &'static str, Option<String>)>,
}

impl State {
    fn of(view: &RoomView) -> Self {
        let racers = view.room.racing_seats().map(|seat| {
            let (status, progress) = racer_status(view, seat);
            let board =
                view.room.racer(Some(seat.player)).and_then(|racer| racer.run.board.as_ref());
            (seat.row_id, progress, status, board.map(|board| board.glyphs()))
        });
        let left = view.time_left().map(|left| left.as_millis().div_ceil(1000));
        let dealt = view.is_dealt_in().then(|| view.room.rounds_started());
        Self { version: view.version(), left, dealt, racers: racers.collect() }
    }
}

pub async fn stream(
    visitor: Visitor,
    paths::RoomEvents { id }: paths::RoomEvents,
    Extension(Closing(mut closing)): Extension<Closing>,
) -> Result<impl IntoResponse> {
    let feed = visitor.app.rooms.room_feed(visitor.player, id).await?;
    let states = stream::unfold((feed, String::new(), 0), async |(mut feed, last, due_at)| {
        loop {
            let view = feed.next().await;
            let (state, now) = (serde_json::to_string(&State::of(&view)).ok()?, view.now.uptime.ms);
            if state != last || now >= due_at {
                return Some((Event::default().data(&state), (feed, state, now + HEARTBEAT_MS)));
            }
        }
    });
    let events =
        stream::iter([Event::default().retry(RECONNECT)]).chain(states).map(Ok::<_, Infallible>);
    let events = events.take_until(async move { closing.changed().await });
    // Without this header nginx holds events back until it has a buffer's worth.
    Ok(([("x-accel-buffering", "no")], Sse::new(events)))
}
