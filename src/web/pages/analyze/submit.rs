//! Taking a board in: pasted, uploaded or edited.

use axum::Form;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Redirect, Response};

use super::editor::Editor;
use super::page::{self, Pasted, read};
use crate::formats::{self, Contents, MAX_FILE_BYTES};
use crate::rules::{Layout, Square};
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::http::Action;
use crate::web::pages::recordings::upload::Upload;
use crate::web::paths;
use crate::web::visitor::Visitor;
use crate::{app, recording};

/// Room for a file and for the text box, each of the largest size.
pub const MAX_UPLOAD_BYTES: usize = 2 * MAX_FILE_BYTES + 4096;

/// Why a form could not be taken in.
enum Refusal {
    Unreadable(formats::Error),
    Malformed(StatusCode),
}

impl From<StatusCode> for Refusal {
    fn from(status: StatusCode) -> Self {
        match status {
            StatusCode::PAYLOAD_TOO_LARGE => {
                Self::Unreadable(formats::Error::TooLarge { limit_bytes: MAX_FILE_BYTES })
            }
            _ => Self::Malformed(status),
        }
    }
}

pub async fn submit(mut visitor: Visitor, request: Request) -> Result<Response> {
    visitor.allow(Action::Analysis)?;
    let mut fields = Fields::default();
    let (text, contents) = match read_form(request, &mut fields).await {
        Ok(file)
            if recording::resembles_any(&file)
                && formats::read(&file).is_err()
                && fields.text("position").trim().is_empty() =>
        {
            return review(visitor, fields, file).await;
        }
        Ok(file) => read(&visitor, fields.text("position").to_owned(), file).await?,
        Err(Refusal::Unreadable(error)) => (String::new(), Err(error)),
        Err(Refusal::Malformed(status)) => return Ok(status.into_response()),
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
    page::refuse(&visitor, Pasted { text, error }).await
}

/// A recording is a whole game, so it has a review in place of an analysis.
async fn review(mut visitor: Visitor, fields: Fields, file: Vec<u8>) -> Result<Response> {
    let mut upload = Upload::new(&mut visitor);
    upload.fields = fields;
    match upload.add(file).await? {
        Ok(added) => Ok(visitor.redirect(paths::Review { id: added.game.id }).into_response()),
        Err(cause) => {
            page::refuse(&visitor, Pasted { text: String::new(), error: Error::Invalid(cause) })
                .await
        }
    }
}

async fn edit(visitor: &Visitor, mut editor: Editor, fields: Fields) -> Result<Response> {
    let edit = move || (editor.edit(&fields), editor);
    let (outcome, editor) = visitor.app.off_thread(edit).await?;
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
    let id = visitor.app.import(player, layout, first).await?;
    Ok(visitor.redirect(paths::Game { id }).into_response())
}

/// Fills in the fields, and returns the file. Only a form with a file needs to be multipart.
async fn read_form(request: Request, fields: &mut Fields) -> std::result::Result<Vec<u8>, Refusal> {
    if !request
        .headers()
        .get(CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
    {
        Form(*fields) = Form::from_request(request, &()).await.map_err(|error| error.status())?;
        return Ok(Vec::new());
    }
    let mut parts = Multipart::from_request(request, &()).await.map_err(|error| error.status())?;
    let mut file = Vec::new();
    while let Some(part) = parts.next_field().await.map_err(|error| error.status())? {
        match part.name() {
            Some(name @ ("position" | "newcomer")) => {
                let name = name.to_owned();
                fields.extend([(name, part.text().await.map_err(|error| error.status())?)]);
            }
            // A screenshot is often too large to be read at all, and its size is not the point.
            Some("file")
                if part.content_type().is_some_and(|kind| kind.starts_with("image/"))
                    && fields.text("position").trim().is_empty() =>
            {
                return Err(Refusal::Unreadable(formats::Error::Picture));
            }
            Some("file") => file = part.bytes().await.map_err(|error| error.status())?.into(),
            _ => {}
        }
    }
    Ok(file)
}
