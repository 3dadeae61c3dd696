//! The fields in which a host chooses a round's board, lives and last call.

use std::time::Duration;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::engine::rules::{Kind, Level, Size};
use crate::model::{Lives, RoundSetup, SetupChange};
use crate::text::{Message, message, names};
use crate::web::{Error, Fields, Result, filters};

/// The lives that the form offers. A program may ask for any other number.
const USUAL_LIVES: [&str; 5] = ["1", "2", "3", "5", "unlimited"];

#[derive(Template)]
#[template(path = "pages/races/setup_form.html")]
pub struct SetupForm {
    fields: Fields,
    pub error: Option<Message>,
}

impl SetupForm {
    /// Returns the form for `setup`. Whatever the host has `typed` is shown in place of its values.
    pub fn new(RoundSetup { kind, lives, last_call }: RoundSetup, typed: &Fields) -> Self {
        let values = [
            ("level", kind.level.map_or("custom", Into::into).to_owned()),
            ("rows", kind.size.grid().rows().to_string()),
            ("cols", kind.size.grid().cols().to_string()),
            ("mines", kind.size.mines().to_string()),
            ("variant", kind.variant.to_string()),
            ("lives", lives.to_string()),
            ("last_call", last_call.as_secs().to_string()),
        ];
        let mut fields = Fields::default();
        fields.extend(
            values.map(|(name, value)| {
                (name.to_owned(), typed.get(name).map_or(value, str::to_owned))
            }),
        );
        Self { fields, error: None }
    }

    fn is_chosen(&self, name: &str, value: impl std::fmt::Display) -> bool {
        value.to_string().eq_ignore_ascii_case(self.fields.text(name))
    }

    /// Returns the choices of lives: the usual ones, and the current one if it is not among them.
    fn lives(&self) -> Vec<&str> {
        let current = Some(self.fields.text("lives")).filter(|lives| !USUAL_LIVES.contains(lives));
        current.into_iter().chain(USUAL_LIVES).collect()
    }
}

impl HtmlSafe for SetupForm {}

pub fn read(fields: &Fields) -> Result<SetupChange> {
    let variant = fields.variant().ok();
    let variant = variant
        .filter(|variant| variant.is_none_or(|variant| RoundSetup::VARIANTS.contains(&variant)));
    let lives = fields
        .get("lives")
        .map(|_| fields.choice("lives").ok_or(message!("error-race-lives", limit = Lives::MAX)));
    Ok(SetupChange {
        board: fields
            .get("level")
            .map(|_| read_board(fields))
            .transpose()
            .map_err(Error::Invalid)?,
        variant: variant.ok_or(Error::Invalid(message!("error-race-variant")))?,
        lives: lives.transpose().map_err(Error::Invalid)?,
        last_call: fields
            .get("last_call")
            .map(|_| read_last_call(fields))
            .transpose()
            .map_err(Error::Invalid)?,
    })
}

fn read_board(fields: &Fields) -> std::result::Result<Kind, Message> {
    if !fields.text("level").trim().eq_ignore_ascii_case("custom") {
        return fields.choice("level").map(Kind::standard).ok_or(message!("error-race-level"));
    }
    let limit = RoundSetup::MAX_SIDE;
    let fits = |side| fields.choice::<u8>(side).is_some_and(|length| (1..=limit).contains(&length));
    if !fits("rows") {
        return Err(message!("error-size-rows", limit));
    }
    if !fits("cols") {
        return Err(message!("error-size-cols", limit));
    }
    let [rows, cols, mines] = ["rows", "cols", "mines"].map(|name| fields.digits(name));
    Ok(Kind::custom(Size::parse(&rows, &cols, &mines)?))
}

fn read_last_call(fields: &Fields) -> std::result::Result<Duration, Message> {
    let allowed = RoundSetup::LAST_CALL_SECONDS;
    let seconds = fields.choice("last_call").filter(|seconds| allowed.contains(seconds));
    seconds.map(Duration::from_secs).ok_or(message!("error-race-last-call", limit = allowed.end()))
}
