//! The ways into a room that its host shows to others: an address with a code, and a link with its QR code.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::RoomView;
use crate::model::JoinCode;
use crate::text::{Message, message};
use crate::web::components::QrCode;
use crate::web::http::is_loopback_url;
use crate::web::{Visitor, filters, paths};

#[derive(Template)]
#[template(path = "pages/races/invitation.html")]
pub struct Invitation {
    pub link: String,
    /// The address at which the code is typed, without its scheme.
    address: String,
    code: Option<JoinCode>,
    is_locked: bool,
    /// What the host must do, if the link would work only on their own machine.
    advice: Option<Message>,
}

impl Invitation {
    pub fn new(visitor: &Visitor, view: &RoomView) -> Self {
        let (links, socket) = (&visitor.site.links, visitor.site.listening.0);
        let link = visitor.absolute(&links.to(paths::Room { id: view.room.id }));
        let join = visitor.absolute(&links.to(paths::Join));
        let advice = if socket.ip().is_loopback() {
            message!("invite-listen-html", port = socket.port().to_string())
        } else {
            message!("invite-open-by-address")
        };
        Self {
            address: join.split_once("://").map_or(&*join, |(_, rest)| rest).into(),
            code: view.code(),
            is_locked: view.room.is_locked,
            advice: is_loopback_url(&link).then_some(advice),
            link,
        }
    }
}

impl HtmlSafe for Invitation {}
