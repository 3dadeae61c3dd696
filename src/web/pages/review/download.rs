//! A finished game as a file: its mines, or the whole of it.

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;

use crate::engine::formats::mbf;
use crate::web::error::Result;
use crate::web::paths;
use crate::web::visitor::Visitor;

pub async fn layout(
    visitor: Visitor,
    paths::Layout { id }: paths::Layout,
) -> Result<impl IntoResponse> {
    let layout = visitor.app.games.layout(visitor.player, id).await?;
    Ok(attachment(&format!("{id}.mbf"), mbf::write(&layout)))
}

pub async fn replay(
    visitor: Visitor,
    paths::Replay { id }: paths::Replay,
) -> Result<impl IntoResponse> {
    let bytes = visitor.app.recordings.replay_file(visitor.player, id).await?;
    Ok(attachment(&format!("{id}.evf"), bytes))
}

fn attachment(name: &str, bytes: Vec<u8>) -> impl IntoResponse + use<> {
    let headers = [
        (CONTENT_TYPE, "application/octet-stream".to_owned()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    (headers, bytes)
}
