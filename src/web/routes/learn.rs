//! How to play.

use askama::Template;
use axum::response::Html;

use crate::web::error::Result;
use crate::web::views::{Diagram, Frame, render};
use crate::web::visitor::Visitor;

#[derive(Template)]
#[template(path = "learn.html")]
struct LearnPage {
    frame: Frame,
}

pub async fn page(visitor: Visitor) -> Result<Html<String>> {
    render(&LearnPage { frame: visitor.frame().await? })
}
