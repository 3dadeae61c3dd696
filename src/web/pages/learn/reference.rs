//! The short pages on the rules, the controls and the words that the site uses.

use askama::Template;
use axum::response::Html;

use crate::engine::rules::Variant;
use crate::text::{Message, message};
use crate::web::components::{Diagram, Frame};
use crate::web::{Result, Visitor, filters, paths};

#[derive(Template)]
#[template(path = "pages/learn/rules.html")]
struct RulesPage {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "pages/learn/controls.html")]
struct ControlsPage {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "pages/learn/words.html")]
struct WordsPage {
    frame: Frame,
}

/// Returns each word of the glossary with its meaning.
fn glossary() -> Vec<(Message, Message)> {
    let kinds = Variant::ALL
        .map(|variant| (message!("variant-name", variant), message!("variant-meaning", variant)));
    let others = [
        (message!("more-chords"), message!("more-chords-meaning")),
        (message!("more-openings"), message!("more-openings-meaning")),
        (message!("label-bbbv"), message!("more-bbbv-meaning")),
        (message!("label-efficiency"), message!("more-efficiency-meaning")),
        (message!("more-zini"), message!("more-zini-meaning")),
        (message!("puzzle-your-rating"), message!("puzzle-rating-meaning")),
    ];
    let basics = ["covered", "flag", "guess"]
        .map(|word| (message!("word-name", word), message!("word-meaning", word)));
    basics.into_iter().chain(kinds).chain(others).collect()
}

pub async fn rules(visitor: Visitor) -> Result<Html<String>> {
    visitor.render(&RulesPage { frame: Frame::of(&visitor).await? })
}

pub async fn controls(visitor: Visitor) -> Result<Html<String>> {
    visitor.render(&ControlsPage { frame: Frame::of(&visitor).await? })
}

pub async fn words(visitor: Visitor) -> Result<Html<String>> {
    visitor.render(&WordsPage { frame: Frame::of(&visitor).await? })
}
