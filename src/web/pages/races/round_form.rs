//! The fields that choose a round's board.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::BoardChoice;
use crate::engine::rules::{Kind, Level, Variant};
use crate::text::{message, names};
use crate::web::filters;
use crate::web::{Error, Fields, Result};

const VARIANTS: [Variant; 3] = [Variant::NoGuess, Variant::Hard, Variant::Classic];

#[derive(Template)]
#[template(path = "pages/races/round_form.html")]
pub struct RoundForm(pub Kind);

impl HtmlSafe for RoundForm {}

pub fn read(fields: &Fields) -> Result<BoardChoice> {
    let level =
        fields.get("level").map(|_| fields.choice("level").ok_or(message!("error-race-level")));
    let variant = fields
        .variant()
        .ok()
        .filter(|variant| variant.is_none_or(|variant| VARIANTS.contains(&variant)));
    let variant = variant.ok_or(Error::Invalid(message!("error-race-variant")))?;
    Ok(BoardChoice { level: level.transpose().map_err(Error::Invalid)?, variant })
}
