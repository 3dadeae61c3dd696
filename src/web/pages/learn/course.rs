//! The course.

use askama::Template;
use axum::response::Html;

use crate::coach::Skill;
use crate::text::message;
use crate::web::components::{Diagram, Frame};
use crate::web::error::Result;
use crate::web::render::render;
use crate::web::visitor::Visitor;
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/learn/course.html")]
struct CoursePage {
    frame: Frame,
}

pub async fn show(visitor: Visitor) -> Result<Html<String>> {
    render(visitor.language, &CoursePage { frame: Frame::of(&visitor).await? })
}
