//! Downloading a finished game: its mine layout as `.mbf`, or its replay as `.evf`.

use axum::response::IntoResponse;

use crate::engine::formats::mbf;
use crate::web::http::headers::download;
use crate::web::paths;
use crate::web::{Result, Visitor};

const BINARY: &str = "application/octet-stream";

pub async fn layout(
    visitor: Visitor,
    paths::Layout { id }: paths::Layout,
) -> Result<impl IntoResponse> {
    let layout = visitor.app.games.layout(visitor.player, id).await?;
    Ok((download(BINARY, &format!("{id}.mbf")), mbf::write(&layout)))
}

pub async fn replay(
    visitor: Visitor,
    paths::Replay { id }: paths::Replay,
) -> Result<impl IntoResponse> {
    let bytes = visitor.app.recordings.replay_file(visitor.player, id).await?;
    Ok((download(BINARY, &format!("{id}.evf")), bytes))
}
