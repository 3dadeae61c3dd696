//! Adding a previewed recording to the player's games, and removing recordings.

use axum::response::Redirect;

use crate::app;
use crate::web::paths;
use crate::web::{Optional, Result, Visitor};

pub async fn keep(
    mut visitor: Visitor,
    paths::KeepRecording { id }: paths::KeepRecording,
    Optional(fields): Optional,
) -> Result<Redirect> {
    visitor.refuse_stale(&fields)?;
    // Check the preview first, so that a dead link creates no player.
    if !visitor.app.recordings.is_preview(id) {
        return Err(app::Error::PreviewGone.into());
    }
    let player = visitor.enrol_to_play(&fields).await?;
    let game = visitor.app.recordings.keep_preview(player, id).await?;
    Ok(visitor.redirect(format!("{}?kept", paths::Review { id: game.id })))
}

pub async fn remove(
    visitor: Visitor,
    paths::RemoveRecording { id }: paths::RemoveRecording,
    Optional(fields): Optional,
) -> Result<Redirect> {
    visitor.refuse_stale(&fields)?;
    visitor.app.recordings.remove_recording(visitor.known_player()?, id).await?;
    Ok(after_removing(&visitor))
}

pub async fn remove_upload(
    visitor: Visitor,
    paths::RemoveUpload { id }: paths::RemoveUpload,
    Optional(fields): Optional,
) -> Result<Redirect> {
    visitor.refuse_stale(&fields)?;
    visitor.app.recordings.remove_upload(visitor.known_player()?, id).await?;
    Ok(after_removing(&visitor))
}

fn after_removing(visitor: &Visitor) -> Redirect {
    visitor.redirect(format!("{}?removed", paths::Recordings))
}
