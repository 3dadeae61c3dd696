//! Turning a template into a reply, in the visitor's language.

use std::any::Any;

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};

use super::error::Result;
use super::filters::LANGUAGE;
use crate::text::Language;

pub fn render(language: &'static Language, template: &impl Template) -> Result<Html<String>> {
    Ok(Html(template.render_with_values(&(LANGUAGE, &language as &dyn Any))?))
}

/// A page that shows its form again, with what to mend.
pub fn render_invalid(language: &'static Language, template: &impl Template) -> Result<Response> {
    Ok((StatusCode::UNPROCESSABLE_ENTITY, render(language, template)?).into_response())
}
