//! The POST handler of the analysis page, which receives a pasted, uploaded or edited board.

use axum::Form;
use axum::extract::{FromRequest, Query, Request};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::routing::TypedPath;

use super::editor::{Editor, MAX_ADDRESS_BYTES};
use super::page::{self, Pasted, read};
use crate::engine::formats::{self, Contents, MAX_FILE_BYTES};
use crate::engine::rules::{Layout, Square};
use crate::model::Token;
use crate::text::{Message, message};
use crate::web::http::{Action, is_multipart};
use crate::web::upload::{PASTED_TEXT, Upload};
use crate::web::{Error, Fields, Links, Result, Visitor, paths};
use crate::{app, archive, engine::recording};

/// The size limit of the analysis form. It fits the largest position, however that is escaped.
pub const MAX_FORM_BYTES: usize = 2 * MAX_FILE_BYTES + 4096;

pub async fn submit(mut visitor: Visitor, request: Request) -> Result<Response> {
    let (fields, file) = if is_multipart(&request) {
        let upload = Upload::receive(&visitor.app, request).await?;
        visitor.app.workers.in_background(move || read_upload(upload)).await?
    } else {
        match Form::from_request(request, &()).await {
            Ok(Form(fields)) => (fields, Ok(Vec::new())),
            Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => (
                Fields::default(),
                Err(formats::Error::TooLarge { limit_bytes: MAX_FILE_BYTES }.into()),
            ),
            Err(error) => return Ok(error.into_response()),
        }
    };
    visitor.check_rate(Action::Analysis)?;
    if let Some(address) = own_link(&visitor.site.links, fields.text("position")) {
        return Ok(Redirect::to(&address).into_response());
    }
    let (text, contents) = match file {
        Ok(file) if recording::resembles_any(&file) && formats::read(&file).is_err() => {
            return review(&visitor, &fields, file).await;
        }
        Ok(file) => read(&visitor, fields.text("position").to_owned(), file).await?,
        Err(cause) => return refuse_file(&visitor, &fields, cause).await,
    };
    let error = match contents {
        Ok(Contents::Position(board, total)) => {
            let editor = Editor::new(board, total, &fields);
            return match fields.get("tool") {
                Some(_) => edit(&visitor, editor, fields).await,
                None => page::redirect_if_possible(&visitor, editor, text).await,
            };
        }
        Ok(Contents::Layout(layout, _)) if layout.size().safe_squares() == 0 => {
            app::Error::AllMines.into()
        }
        Ok(Contents::Layout(layout, first)) => {
            return import(&mut visitor, &fields, layout, first).await;
        }
        Err(error) => Error::Invalid(error.into()),
    };
    page::refuse(&visitor, Pasted { text, error, kept: Editor::kept(&fields) }).await
}

/// If `text` is one of this site's links to a position, a game or a review, returns the URL that analyses it. The host
/// is not checked, because one site may have several names.
fn own_link(links: &Links, text: &str) -> Option<String> {
    let link: Uri = text.trim().parse().ok()?;
    let Query(query) = Query::<Fields>::try_from_uri(&link).ok()?;
    let game = link.path().rsplit_once("/games/").and_then(|(_, rest)| rest.split('/').next());
    let (name, value) = match game.or(query.get("game")).and_then(Token::parse) {
        Some(id) => ("game", id.to_string()),
        None if link.path().ends_with(paths::Analyze::PATH) => {
            ("position", query.get("position")?.to_owned())
        }
        None => return None,
    };
    let step = query
        .get("step")
        .filter(|_| query.get("view") != Some("route"))
        .map(|step| ("step", step.to_owned()));
    Some(links.with_query(paths::Analyze, [(name, value)].into_iter().chain(step).collect()))
        .filter(|address| address.len() <= MAX_ADDRESS_BYTES)
}

/// Redirects to a move-by-move review of an uploaded recording, without saving it among the visitor's games.
async fn review(visitor: &Visitor, fields: &Fields, file: Vec<u8>) -> Result<Response> {
    match visitor.app.recordings.read_recording(file).await? {
        Ok(recording) => Ok(visitor
            .redirect(paths::Review { id: visitor.app.recordings.preview(recording) })
            .into_response()),
        Err(unfit) => refuse_file(visitor, fields, unfit.into()).await,
    }
}

async fn refuse_file(visitor: &Visitor, fields: &Fields, cause: Message) -> Result<Response> {
    page::refuse(
        visitor,
        Pasted { text: String::new(), error: Error::Invalid(cause), kept: Editor::kept(fields) },
    )
    .await
}

async fn edit(visitor: &Visitor, mut editor: Editor, fields: Fields) -> Result<Response> {
    let edit = move || (editor.edit(&fields).map_err(|error| (error, fields)), editor);
    let (outcome, editor) = visitor.app.workers.in_background(edit).await?;
    match (outcome, editor.address(&visitor.site.links)) {
        (Ok(()), Some(address)) => Ok(Redirect::to(&address).into_response()),
        (outcome, _) => page::present(visitor, editor, outcome.err()).await,
    }
}

async fn import(
    visitor: &mut Visitor,
    fields: &Fields,
    layout: Layout,
    first: Option<Square>,
) -> Result<Response> {
    let player = visitor.enrol_to_play(fields).await?;
    let id = visitor.app.games.import(player, layout, first).await?;
    Ok(visitor.redirect(paths::Game { id }).into_response())
}

/// Returns the analysis form's text fields and the bytes of its uploaded file, which are empty if text was pasted.
fn read_upload(
    Upload { mut fields, spool, has_picture }: Upload,
) -> (Fields, std::result::Result<Vec<u8>, Message>) {
    // Pasted text takes priority, since a browser may resend the file from last time.
    let read = |is_pasted: bool| {
        let file = spool.files.iter().find(|file| (file.name == PASTED_TEXT) == is_pasted);
        file.and_then(|file| spool.read(file).ok()).unwrap_or_default()
    };
    let text = String::from_utf8_lossy(&read(true)).into_owned();
    let file = match read(false) {
        _ if !text.trim().is_empty() => Ok(Vec::new()),
        _ if has_picture => Err(formats::Error::Picture.into()),
        file if archive::is_archive(&file)
            || spool.files.iter().any(|file| file.bytes.is_err()) =>
        {
            Err(message!("analyze-is-archive"))
        }
        file => Ok(file),
    };
    fields.extend([("position".to_owned(), text)]);
    (fields, file)
}
