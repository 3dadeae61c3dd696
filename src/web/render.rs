//! Turning a template into a reply, in the visitor's language.

use std::any::Any;

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};

use super::error::Result;
use super::filters::LANGUAGE;
use super::visitor::Visitor;
use crate::text::Language;

const MANY_SQUARES: usize = 1000;

pub fn render(language: &'static Language, template: &impl Template) -> Result<Html<String>> {
    Ok(Html(template.render_with_values(&(LANGUAGE, &language as &dyn Any))?))
}

/// A board of many `squares` takes long enough to hold up other requests, so it is drawn elsewhere.
pub async fn render_board(
    visitor: &Visitor,
    squares: usize,
    template: impl Template + Send + 'static,
) -> Result<Html<String>> {
    let language = visitor.language;
    if squares < MANY_SQUARES {
        return render(language, &template);
    }
    visitor.app.workers.in_background(move || render(language, &template)).await?
}

/// A page that shows its form again, with what to mend.
pub fn render_invalid(language: &'static Language, template: &impl Template) -> Result<Response> {
    Ok((StatusCode::UNPROCESSABLE_ENTITY, render(language, template)?).into_response())
}
