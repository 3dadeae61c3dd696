//! The page that takes recordings.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Multipart, Query};
use axum::response::{Html, IntoResponse, Redirect, Response};

use super::upload::Upload;
use crate::app;
use crate::model::Token;
use crate::text::{Message, message};
use crate::web::components::{Frame, UploadReport};
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::render::{render, render_invalid};
use crate::web::visitor::Visitor;
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/recordings/page.html")]
struct RecordingsPage {
    frame: Frame,
    report: Option<Arc<UploadReport>>,
    error: Option<Message>,
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let asked_for = Token::parse(query.text("upload"));
    let player = visitor.profile().await?.and(visitor.player);
    let report = asked_for.and_then(|token| visitor.site.uploads.0.get(&(player, token)));
    let error = (asked_for.is_some() && report.is_none()).then(|| message!("upload-gone"));
    render(visitor.language, &RecordingsPage { frame: Frame::of(&visitor).await?, report, error })
}

pub async fn upload(mut visitor: Visitor, parts: Multipart) -> Result<Response> {
    let mut upload = Upload::new(&mut visitor);
    let outcome = upload.read(parts).await;
    let mut report = upload.report;
    match outcome {
        Ok(()) => {}
        Err((name, error)) if !report.rows.is_empty() || matches!(error, Error::Invalid(_)) => {
            report.push(&name, Err(error.message()));
        }
        Err((_, error)) => return Err(error),
    }
    if visitor.wants_fragment {
        return Ok(render(visitor.language, &report)?.into_response());
    }
    let links = &visitor.site.links;
    let (error, report) = match &report.rows[..] {
        [] => (Some(message!("upload-no-file")), None),
        [(_, Err(_))] => (None, Some(Arc::new(report))),
        [(_, Ok(added))] => {
            return Ok(Redirect::to(&links.to(paths::Review { id: added.game.id })).into_response());
        }
        _ => {
            let token = app::new_token();
            visitor.site.uploads.0.insert((visitor.player, token), Arc::new(report));
            let list = links.with_query(paths::Recordings, vec![("upload", token.to_string())]);
            return Ok(Redirect::to(&list).into_response());
        }
    };
    render_invalid(
        visitor.language,
        &RecordingsPage { frame: Frame::of(&visitor).await?, report, error },
    )
}
