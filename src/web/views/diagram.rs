//! A small board that is only looked at.

use askama::Template;
use askama::filters::HtmlSafe;

use super::square::SquareView;
use crate::rules::{Cell, Status};

#[derive(Template)]
#[template(path = "diagram.html")]
pub struct Diagram {
    rows: Vec<Vec<SquareView>>,
}

impl Diagram {
    /// From rows of glyphs, set apart by spaces.
    pub fn new(picture: &str) -> Self {
        let view = |cell| SquareView { cell, status: Status::Playing };
        let row = |glyphs: &str| glyphs.chars().filter_map(Cell::from_glyph).map(view).collect();
        Self { rows: picture.split_whitespace().map(row).collect() }
    }
}

impl HtmlSafe for Diagram {}
