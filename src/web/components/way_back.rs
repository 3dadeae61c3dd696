//! What ties a race's finished board, review or old table to its room, so that nobody is dealt into a round unawares.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::Membership;
use crate::model::Token;
use crate::web::{Links, Result, Visitor, filters, paths};

/// A link back to a room, for one of its members. Its script takes a racer there when their next round starts.
#[derive(Template)]
#[template(path = "components/way_back.html")]
pub struct WayBack {
    links: Links,
    membership: Membership,
}

impl WayBack {
    /// Returns the visitor's way back to `room`, if they have a seat there. Nobody else is told the room's address.
    pub async fn load(visitor: &Visitor, room: Option<Token>) -> Result<Option<Self>> {
        let Some(room) = room else { return Ok(None) };
        let membership = visitor.app.rooms.membership(visitor.player, room).await?;
        Ok(membership.map(|membership| Self { links: visitor.site.links.clone(), membership }))
    }

    /// Like [`Self::load`], for a page that must not reload while it is read. The visitor is left out of new rounds
    /// unless the page's script follows the room.
    pub async fn for_reading(visitor: &Visitor, room: Option<Token>) -> Result<Option<Self>> {
        let way_back = Self::load(visitor, room).await?;
        if let Some(Self { membership, .. }) = &way_back {
            visitor.app.rooms.mark_elsewhere(visitor.player, membership.room);
        }
        Ok(way_back)
    }

    pub fn address(&self) -> String {
        self.links.to(paths::Room { id: self.membership.room })
    }

    /// Returns the number of the room's next round, if the visitor is expected to race in it.
    pub fn next_round(&self) -> Option<u32> {
        self.membership.next_round
    }
}

impl HtmlSafe for WayBack {}
