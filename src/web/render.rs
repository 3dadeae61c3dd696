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

impl Visitor {
    pub fn render(&self, template: &impl Template) -> Result<Html<String>> {
        render(self.language, template)
    }

    /// Renders a template whose board has this many `squares`. A large board is rendered on a worker thread.
    pub async fn render_board(
        &self,
        squares: usize,
        template: impl Template + Send + 'static,
    ) -> Result<Html<String>> {
        if squares < MANY_SQUARES {
            return self.render(&template);
        }
        let language = self.language;
        self.app.workers.in_background(move || render(language, &template)).await?
    }

    /// Answers 422 with a page that shows a form again, and what to correct in it.
    pub fn render_invalid(&self, template: &impl Template) -> Result<Response> {
        Ok((StatusCode::UNPROCESSABLE_ENTITY, self.render(template)?).into_response())
    }
}
