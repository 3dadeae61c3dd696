//! The alternatives that a player is offered when the generator finds no no-guess or hard board.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::Mode;
use crate::engine::rules::{Kind, Variant};
use crate::model::Token;
use crate::text::message;
use crate::web::Links;
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/game/offer.html")]
pub struct Offer {
    pub links: Links,
    /// The id of the game whose mine layout could not be generated.
    pub id: Token,
    pub kind: Kind,
}

impl Offer {
    /// Returns a mine count to suggest when a custom board that needs no guessing could not be generated.
    fn mines_to_offer(&self) -> Option<usize> {
        // A board of any size can be generated if at most a fifth of its squares are mines.
        let size = self.kind.size;
        let most =
            if self.kind.variant == Variant::Hard { size.mines() } else { size.mines() * 4 / 5 };
        let mines = most.min(size.grid().area() / 5);
        (mines > 0 && self.kind.level.is_none()).then_some(mines)
    }
}

impl HtmlSafe for Offer {}

#[derive(Template)]
#[template(source = r#"<hx-partial id="result">{{ offer }}</hx-partial>"#, ext = "html")]
pub struct OfferFragment {
    pub offer: Offer,
}
