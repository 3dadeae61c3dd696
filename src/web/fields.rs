//! The fields of a form or a query, as text.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use axum::Form;
use axum::body::HttpBody;
use axum::extract::rejection::FormRejection;
use axum::extract::{FromRequest, Request};
use serde::de::{self, Deserialize, Deserializer, SeqAccess};

use crate::app::Mode;
use crate::engine::rules::{Grid, Square, Variant};
use crate::model::in_ascii;

/// The size limit of a form's body. It fits the most moves that one request may carry, however they are encoded.
pub const MAX_BODY_BYTES: usize = 64 * 1024;

/// The most fields in a form: twice the most moves in a request. It bounds the memory that many empty fields take.
pub const MAX_FIELDS: usize = 1024;

/// The names and values of a form or a query string, in order. Handlers read text and not typed structs, so that
/// invalid input gets our own error message and can be shown again.
#[derive(Debug, Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Returns the value of the form or query field `name`. If the field is repeated, the last value wins.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().rfind(|&(field, _)| field == name).map(|(_, value)| value)
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.iter().filter(move |&(field, _)| field == name).map(|(_, value)| value)
    }

    /// Returns the last value of the form or query field `name`, or an empty string if it is missing.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    /// Returns a field that holds a number or a date, with the digits of any writing system converted to ASCII.
    pub fn digits(&self, name: &str) -> Cow<'_, str> {
        in_ascii(self.text(name))
    }

    /// Parses an optional field. Returns `None` if the field is missing or invalid.
    pub fn choice<T: FromStr>(&self, name: &str) -> Option<T> {
        self.digits(name).trim().parse().ok()
    }

    /// Whether a checkbox is ticked.
    pub fn is_on(&self, name: &str) -> bool {
        matches!(self.text(name), "on" | "true" | "1")
    }

    /// Returns the row and column of the square that submitted the form, if one did.
    pub fn pressed_place(&self) -> Option<(usize, usize)> {
        self.iter().find_map(|(name, _)| place_in(name))
    }

    /// Returns the square of `grid` that submitted the form, if one did.
    pub fn pressed_square(&self, grid: Grid) -> Option<Square> {
        self.pressed_place().and_then(|(row, col)| grid.square(row, col))
    }

    pub fn mode(&self) -> Mode {
        if self.text("mode") == "flag" { Mode::Flag } else { Mode::Open }
    }

    /// Returns the game variant from the `variant` field, or else from `no_guess`. `Ok(None)` if both are missing.
    pub fn variant(&self) -> Result<Option<Variant>, strum::ParseError> {
        match self.digits("variant").trim() {
            "" => Ok(self.get("no_guess").map(|_| Variant::from_no_guess(self.is_on("no_guess")))),
            name => name.parse().map(Some),
        }
    }

    /// Parses which games the statistics page should cover, as `(game variant, whether to show imported games)`.
    pub fn series(&self) -> (Option<Variant>, bool) {
        let is_recorded = self.text("series").eq_ignore_ascii_case("recorded");
        (self.choice("series").or(self.variant().ok().flatten()), is_recorded)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> de::Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "at most {MAX_FIELDS} fields")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut pairs: A) -> Result<Self, A::Error> {
        while let Some(pair) = pairs.next_element()? {
            if self.0.len() == MAX_FIELDS {
                return Err(de::Error::invalid_length(MAX_FIELDS + 1, &self));
            }
            self.0.push(pair);
        }
        Ok(self)
    }
}

impl Extend<(String, String)> for Fields {
    fn extend<T: IntoIterator<Item = (String, String)>>(&mut self, pairs: T) {
        self.0.extend(pairs);
    }
}

/// An extractor for a form whose fields are all optional. Unlike `Form`, it accepts a request with no body.
pub struct Optional(pub Fields);

impl<S: Send + Sync> FromRequest<S> for Optional {
    type Rejection = FormRejection;

    async fn from_request(request: Request, state: &S) -> Result<Self, FormRejection> {
        if request.body().is_end_stream() {
            return Ok(Self(Fields::default()));
        }
        Ok(Self(Form::from_request(request, state).await?.0))
    }
}

/// The row and column in a square's name, such as `r3c4`.
pub fn place_in(name: &str) -> Option<(usize, usize)> {
    let (row, col) = name.strip_prefix('r')?.split_once('c')?;
    Some((row.parse().ok()?, col.parse().ok()?))
}
