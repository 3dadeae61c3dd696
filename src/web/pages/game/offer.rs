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
    /// Returns the mines of a no-guess board to offer in place of a custom one.
    fn mines_to_offer(&self) -> Option<usize> {
        // Nearly any size can be no-guess. One that cannot, such as two columns with an odd number of mines, can with one fewer.
        let mines = self.kind.size.mines() - usize::from(self.kind.variant != Variant::Hard);
        (mines > 0 && self.kind.level.is_none()).then_some(mines)
    }
}

impl HtmlSafe for Offer {}

#[derive(Template)]
#[template(source = r#"<hx-partial id="result">{{ offer }}</hx-partial>"#, ext = "html")]
pub struct OfferFragment {
    pub offer: Offer,
}
