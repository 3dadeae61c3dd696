//! Analysing a position, or importing a layout.

use askama::Template;
use axum::Form;
use axum::extract::{FromRequest, Multipart, Query, Request};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Redirect, Response};
use url::form_urlencoded::byte_serialize;

use crate::app;
use crate::coach::{Advice, Analysis};
use crate::formats::{self, Contents, MAX_FILE_BYTES, mine};
use crate::rules::Board;
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::rates::Action;
use crate::web::views::{Diagram, Frame, render_aside};
use crate::web::visitor::Visitor;

/// A file and the text box, each of the largest size.
pub const MAX_BODY_BYTES: usize = 2 * MAX_FILE_BYTES + 4096;
/// A position this long still fits an address that proxies accept.
const MAX_LINKED_BYTES: usize = 3000;

#[derive(Template)]
#[template(path = "analyze.html")]
struct AnalyzePage {
    frame: Frame,
    text: String,
    mistake: Option<String>,
    found: Option<(Diagram, Analysis)>,
}

pub async fn page(visitor: Visitor, Query(query): Query<Fields>) -> Result<Response> {
    let Some(text) = query.get("position") else {
        return show(&visitor, String::new(), None).await;
    };
    visitor.allow(Action::Analysis)?;
    let board = match formats::read(text.as_bytes()) {
        Ok(Contents::Position(board)) => Ok(board),
        Ok(Contents::Layout(_)) => Err("That is a layout. Press Analyse to play it.".to_owned()),
        Err(error) => Err(unreadable(&error)),
    };
    show(&visitor, text.to_owned(), Some(board)).await
}

pub async fn submit(mut visitor: Visitor, request: Request) -> Result<Response> {
    visitor.allow(Action::Analysis)?;
    let (typed, file) = match read_form(request).await {
        Ok(form) => form,
        Err(StatusCode::PAYLOAD_TOO_LARGE) => {
            return show(&visitor, String::new(), Some(Err(unreadable(&formats::Error::TooLarge))))
                .await;
        }
        Err(status) => return Ok(status.into_response()),
    };
    let bytes = if file.is_empty() { typed.as_bytes() } else { &file };
    let (contents, text) = (formats::read(bytes), formats::text::decode(bytes));
    let board = match contents {
        Ok(Contents::Layout(layout)) if layout.best_start().is_none() => {
            Err(app::Error::AllMines.to_string())
        }
        Ok(Contents::Layout(layout)) => {
            let player = visitor.enrol_to_play().await?;
            let id = visitor.site.app.import(player, layout).await?;
            return Ok(Redirect::to(&visitor.site.links.game(&id)).into_response());
        }
        Ok(Contents::Position(board)) => {
            let position: String = byte_serialize(mine::write(&board).as_bytes()).collect();
            if position.len() <= MAX_LINKED_BYTES
                && visitor.site.app.analyse(board.clone()).await.is_ok()
            {
                return Ok(Redirect::to(&format!(
                    "{}?position={position}",
                    visitor.site.links.analyze()
                ))
                .into_response());
            }
            Ok(board)
        }
        Err(error) => Err(unreadable(&error)),
    };
    show(&visitor, text.unwrap_or(typed), Some(board)).await
}

/// The text box and the file. Only a form with a file needs to be multipart.
async fn read_form(request: Request) -> std::result::Result<(String, Vec<u8>), StatusCode> {
    if !request
        .headers()
        .get(CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
    {
        let Form(fields) =
            Form::<Fields>::from_request(request, &()).await.map_err(|error| error.status())?;
        return Ok((fields.text("position").to_owned(), Vec::new()));
    }
    let mut parts = Multipart::from_request(request, &()).await.map_err(|error| error.status())?;
    let (mut typed, mut file) = (String::new(), Vec::new());
    while let Some(part) = parts.next_field().await.map_err(|error| error.status())? {
        match part.name() {
            Some("position") => typed = part.text().await.map_err(|error| error.status())?,
            Some("file") => file = part.bytes().await.map_err(|error| error.status())?.into(),
            _ => {}
        }
    }
    Ok((typed, file))
}

fn unreadable(error: &formats::Error) -> String {
    format!("That could not be read: {error}.")
}

async fn show(
    visitor: &Visitor,
    text: String,
    board: Option<std::result::Result<Board, String>>,
) -> Result<Response> {
    let mut page = AnalyzePage { frame: visitor.frame().await?, text, mistake: None, found: None };
    let mut outcome = StatusCode::OK.into_response();
    match board {
        None => {}
        Some(Err(mistake)) => {
            page.mistake = Some(mistake);
            outcome = StatusCode::UNPROCESSABLE_ENTITY.into_response();
        }
        Some(Ok(board)) => match visitor.site.app.analyse(board.clone()).await {
            Ok(analysis) => {
                let mut diagram = Diagram::of(board);
                diagram.marks =
                    analysis.guess.iter().flat_map(|guess: &Advice| guess.marks.clone()).collect();
                diagram.odds = Some(analysis.odds.clone());
                page.found = Some((diagram, analysis));
            }
            Err(error @ (app::Error::Solver(_) | app::Error::Busy)) => {
                page.mistake = Some(error.to_string());
                outcome = Error::App(error).into_response();
            }
            Err(error) => return Err(Error::App(error)),
        },
    }
    Ok((outcome.into_parts().0, render_aside(page).await?).into_response())
}
