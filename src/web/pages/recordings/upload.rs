//! The handler that receives uploaded recordings.

use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::page::{RecordingsPage, report_alone};
use crate::app::{self, FileRefusal, FileView, UploadPart};
use crate::model::Token;
use crate::text::message;
use crate::web::components::review_of_only_game;
use crate::web::error::{Error, Result, describe};
use crate::web::upload::{PASTED_TEXT, Upload};
use crate::web::{Visitor, paths};

pub async fn submit(mut visitor: Visitor, request: Request) -> Result<Response> {
    let Upload { fields, mut spool, .. } = Upload::receive(&visitor.app, request).await?;
    visitor.refuse_stale(&fields)?;
    spool.files.retain(|file| file.name != PASTED_TEXT);
    if spool.files.is_empty() {
        let mut page = RecordingsPage::load(&visitor, None).await?;
        page.error = Some(message!("upload-no-file"));
        return page.respond(&visitor, StatusCode::UNPROCESSABLE_ENTITY).await;
    }

    // A new visitor's cookie is set by this response, so their player must be created before the import starts.
    let mut needs_player = visitor.profile().await?.is_some();
    if !needs_player {
        (needs_player, spool) =
            visitor.app.workers.in_background(move || (spool.may_hold_games(), spool)).await?;
    }
    let player = if needs_player { Some(visitor.enrol(&fields).await?) } else { None };
    let id = Token::parse(fields.text("upload")).unwrap_or_else(app::new_token);
    let part = UploadPart { upload: id, number: fields.choice("part").unwrap_or(0) };
    visitor.app.recordings.import_upload(player, part, spool).await;

    let upload = visitor.app.recordings.upload(player, id).await?.ok_or(Error::NotFound)?;
    if visitor.wants_fragment {
        return report_alone(&visitor, upload).await;
    }
    if let Some(review) = review_of_only_game(&visitor.site.links, &upload) {
        return Ok(Redirect::to(&review).into_response());
    }
    let status = match &upload.files[..] {
        [(_, FileView::Refused(FileRefusal::Failed(error)))] => describe(error).0,
        [(_, FileView::Refused(_))] => StatusCode::UNPROCESSABLE_ENTITY,
        _ => return Ok(visitor.redirect(paths::Upload { id }).into_response()),
    };
    RecordingsPage::load(&visitor, Some(upload)).await?.respond(&visitor, status).await
}
