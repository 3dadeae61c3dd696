//! The page at which a room's code is typed.

use askama::Template;
use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::model::Token;
use crate::text::message;
use crate::web::components::{Frame, Typed};
use crate::web::http::Action;
use crate::web::{Error, Fields, Result, Visitor, filters, paths};

#[derive(Template)]
#[template(path = "pages/races/join.html")]
struct JoinPage {
    frame: Frame,
    code: Typed,
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Response> {
    let (status, error) = match query.get("code") {
        None => (StatusCode::OK, None),
        Some(_) => match find_room(&visitor, &query).await {
            Ok(Some(id)) => return Ok(visitor.redirect(paths::Room { id }).into_response()),
            Ok(None) => (StatusCode::NOT_FOUND, Some(message!("error-no-such-code"))),
            Err(error) if error.status().is_server_error() => return Err(error),
            Err(error @ Error::TooOften(_)) => return Err(error),
            Err(error) => (error.status(), Some(error.message())),
        },
    };
    let code = Typed { text: query.text("code").into(), error };
    Ok((status, visitor.render(&JoinPage { frame: Frame::of(&visitor).await?, code })?)
        .into_response())
}

async fn find_room(visitor: &Visitor, query: &Fields) -> Result<Option<Token>> {
    let code = query.choice("code").ok_or(Error::Invalid(message!("error-code-digits")))?;
    visitor.check_rate(Action::CodeAttempt)?;
    Ok(visitor.app.rooms.find_room(visitor.player, code).await?)
}
