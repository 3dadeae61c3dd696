//! The askama filters that translate text in templates.

#![expect(clippy::inline_always, clippy::unused_self, reason = "askama's macro writes that code")]

use std::borrow::Cow;
use std::fmt::Display;

use askama::filters::{Html, MaybeSafe, Safe, escape};
use askama::{Result, Values, filter_fn, get_value};

use super::components::{Line, SquareView, Tag};
use crate::text::{Language, Message, is_html, message};

/// The key of the askama runtime value that holds the language to render in.
pub const LANGUAGE: &str = "language";

fn language(values: &dyn Values) -> Result<&'static Language> {
    get_value(values, LANGUAGE).copied()
}

/// A value that can be translated: a [`Message`], or the key of a message that has no arguments.
pub trait Translatable {
    fn message(&self) -> Cow<'_, Message>;
}

impl Translatable for Message {
    fn message(&self) -> Cow<'_, Message> {
        Cow::Borrowed(self)
    }
}

impl Translatable for &'static str {
    fn message(&self) -> Cow<'_, Message> {
        Cow::Owned(Message { key: self, arguments: Vec::new() })
    }
}

impl<T: Translatable> Translatable for &T {
    fn message(&self) -> Cow<'_, Message> {
        T::message(self)
    }
}

/// Translates a message into the page's language: `{{ "nav-play"|t }}`, or `{{ view.status()|t }}`.
#[filter_fn]
pub fn t(text: impl Translatable, values: &dyn Values) -> Result<MaybeSafe<Cow<'static, str>>> {
    let message = text.message();
    let words = language(values)?.format(&message);
    Ok(if is_html(message.key) { MaybeSafe::Safe(words) } else { MaybeSafe::NeedsEscaping(words) })
}

/// Translates a message into HTML. If it names a square, the HTML also holds the wording for a turned board.
///
/// Only the style sheet knows whether the screen shows a board's rows and columns swapped, so it picks the wording.
#[filter_fn]
pub fn turnable(text: impl Translatable, values: &dyn Values) -> Result<Safe<String>> {
    let (message, language) = (&*text.message(), language(values)?);
    let html = |message: &Message| {
        let words = language.format(message);
        if is_html(message.key) {
            return words.into_owned();
        }
        let Ok(escaped) = escape(words, Html);
        escaped.to_string()
    };
    Ok(Safe(match message.turned() {
        turned if turned == *message || is_html(message.key) => html(message),
        turned => {
            format!(
                r#"<span data-turned="{}"><span>{}</span></span>"#,
                html(&turned),
                html(message)
            )
        }
    }))
}

/// Writes a number with the language's decimal mark. It is cheaper than a translated message, for pages of numbers.
#[filter_fn]
pub fn with_decimal_mark(figure: impl Display, values: &dyn Values) -> Result<String> {
    let figure = figure.to_string();
    if !figure.contains('.') {
        return Ok(figure);
    }
    Ok(figure.replace('.', &language(values)?.format(&message!("decimal-mark"))))
}

#[filter_fn]
pub fn square_name(square: &SquareView, values: &dyn Values) -> Result<&'static str> {
    Ok(square.name(language(values)?))
}

#[filter_fn]
pub fn square_note(square: &SquareView, values: &dyn Values) -> Result<Option<&'static str>> {
    Ok(square.note(language(values)?))
}

#[filter_fn]
pub fn tag_lines(tag: &Tag, values: &dyn Values) -> Result<Vec<Line>> {
    Ok(tag.lines(language(values)?))
}
