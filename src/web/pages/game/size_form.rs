//! The form for a custom board.

use crate::engine::rules::{Kind, Size, SizeError};
use crate::text::Message;
use crate::web::Fields;

const NAMES: [&str; 3] = ["rows", "cols", "mines"];

pub struct SizeForm {
    /// The text in the custom board form's rows, columns and mines fields, in that order.
    values: [String; 3],
    pub is_open: bool,
    /// The name of the invalid input (`rows`, `cols` or `mines`) in the custom board form, and its error message.
    pub error: Option<(&'static str, Message)>,
}

impl SizeForm {
    /// Builds the custom board form from the `typed` size. Without one it holds the size of the `game` shown if that is
    /// custom, or else the player's `last` custom size. It starts expanded if something else was typed.
    pub fn new(game: Kind, last: Option<Size>, typed: &Fields) -> Self {
        let board = last.filter(|_| game.level.is_some()).unwrap_or(game.size);
        let sizes = [board.grid().rows().into(), board.grid().cols().into(), board.mines()];
        let sizes = sizes.map(|count: usize| count.to_string());
        let values = match NAMES.map(|name| typed.get(name)) {
            [None, None, None] => sizes.clone(),
            texts => texts.map(|text| text.unwrap_or_default().to_owned()),
        };
        Self { is_open: values != sizes, values, error: None }
    }

    pub fn refuse(&mut self, field: &'static str, error: Message) {
        (self.is_open, self.error) = (true, Some((field, error)));
    }

    pub fn value(&self, field: &str) -> &str {
        self.pairs().find(|&(name, _)| name == field).map_or("", |(_, value)| value)
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &str)> {
        NAMES.into_iter().zip(self.values.iter().map(String::as_str))
    }

    pub fn is_wrong(&self, field: &str) -> bool {
        self.error.as_ref().is_some_and(|&(wrong, _)| wrong == field)
    }
}

pub fn field_of(error: SizeError) -> &'static str {
    match error {
        SizeError::Rows | SizeError::NoRoom(_) => "rows",
        SizeError::Cols => "cols",
        SizeError::Mines { .. } => "mines",
    }
}
