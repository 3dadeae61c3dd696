//! Rows of links that filter or sort a table. Each row changes one option, such as the level or the period.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::text::Message;
use crate::web::filters;

#[derive(Template)]
#[template(path = "components/choices.html")]
pub struct Choices {
    label: Message,
    rows: Vec<(Message, Vec<ChoiceLink>)>,
}

struct ChoiceLink {
    label: Message,
    address: String,
    is_current: bool,
}

impl Choices {
    /// Builds rows of links for switching between views of a page. Each row is a title and its choices, and each choice
    /// is a label and a value that `address` turns into a URL. The link for `shown` is marked as current.
    pub fn new<T: Copy + PartialEq>(
        label: Message,
        shown: T,
        address: impl Fn(T) -> String,
        rows: impl IntoIterator<Item = (Message, Vec<(Message, T)>)>,
    ) -> Self {
        let link = |(label, table)| ChoiceLink {
            label,
            address: address(table),
            is_current: table == shown,
        };
        let rows = rows
            .into_iter()
            .map(|(title, choices)| (title, choices.into_iter().map(link).collect()));
        Self { label, rows: rows.collect() }
    }
}

impl HtmlSafe for Choices {}
