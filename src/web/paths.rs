//! Every path of the site, spelled once. The router, handlers and links all use these types.

use axum_extra::routing::TypedPath;
use serde::Deserialize;

use super::error::Error;
use crate::engine::coach::Skill;
use crate::model::Token;

#[derive(TypedPath)]
#[typed_path("/")]
pub struct Home;

#[derive(TypedPath)]
#[typed_path("/games")]
pub struct Games;

/// Takes the moves of a newcomer's board, which has no id yet.
#[derive(TypedPath)]
#[typed_path("/games/new/moves")]
pub struct BlankMoves;

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}", rejection(Error))]
pub struct Game {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/moves", rejection(Error))]
pub struct Moves {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/review", rejection(Error))]
pub struct Review {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/board.mbf", rejection(Error))]
pub struct Layout {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/replay.evf", rejection(Error))]
pub struct Replay {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/again", rejection(Error))]
pub struct Again {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/challenge", rejection(Error))]
pub struct MakeChallenge {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/name", rejection(Error))]
pub struct TakeName {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/challenges/{id}", rejection(Error))]
pub struct Challenge {
    pub id: Token,
}

#[derive(TypedPath)]
#[typed_path("/races")]
pub struct Races;

#[derive(TypedPath, Deserialize)]
#[typed_path("/races/{id}", rejection(Error))]
pub struct Room {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/races/{id}/events", rejection(Error))]
pub struct RoomEvents {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/races/{id}/join", rejection(Error))]
pub struct JoinRoom {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/races/{id}/leave", rejection(Error))]
pub struct LeaveRoom {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/races/{id}/give-up", rejection(Error))]
pub struct GiveUp {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/races/{id}/settings", rejection(Error))]
pub struct RoomSettings {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/races/{id}/remove", rejection(Error))]
pub struct RemoveRacer {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/races/{id}/start", rejection(Error))]
pub struct StartRound {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/races/{id}/end", rejection(Error))]
pub struct EndRound {
    pub id: Token,
}

#[derive(TypedPath)]
#[typed_path("/daily")]
pub struct Daily;

#[derive(TypedPath)]
#[typed_path("/leaderboard")]
pub struct Leaderboard;

#[derive(TypedPath)]
#[typed_path("/stats")]
pub struct Stats;

#[derive(TypedPath)]
#[typed_path("/player")]
pub struct Player;

#[derive(TypedPath)]
#[typed_path("/player/games.csv")]
pub struct Export;

#[derive(TypedPath)]
#[typed_path("/player/games.tar.gz")]
pub struct Archive;

#[derive(TypedPath)]
#[typed_path("/recordings")]
pub struct Recordings;

#[derive(TypedPath, Deserialize)]
#[typed_path("/recordings/{id}", rejection(Error))]
pub struct Upload {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/recordings/{id}/remove", rejection(Error))]
pub struct RemoveUpload {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/keep", rejection(Error))]
pub struct KeepRecording {
    pub id: Token,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/remove", rejection(Error))]
pub struct RemoveRecording {
    pub id: Token,
}

#[derive(TypedPath)]
#[typed_path("/player/key")]
pub struct MakeKey;

#[derive(TypedPath)]
#[typed_path("/player/sign-in")]
pub struct SignIn;

#[derive(TypedPath)]
#[typed_path("/player/sign-out")]
pub struct SignOut;

#[derive(TypedPath)]
#[typed_path("/player/delete")]
pub struct DeletePlayer;

#[derive(TypedPath)]
#[typed_path("/practice")]
pub struct Practice;

#[derive(TypedPath)]
#[typed_path("/player/practice.csv")]
pub struct PracticeExport;

#[derive(TypedPath)]
#[typed_path("/learn")]
pub struct Learn;

#[derive(TypedPath, Deserialize)]
#[typed_path("/learn/{skill}", rejection(Error))]
pub struct Drill {
    pub skill: Skill,
}

#[derive(TypedPath)]
#[typed_path("/analyze")]
pub struct Analyze;

#[derive(TypedPath)]
#[typed_path("/settings")]
pub struct Settings;

#[derive(TypedPath)]
#[typed_path("/healthz")]
pub struct Health;

#[derive(TypedPath, Deserialize)]
#[typed_path("/grids/{rows}/{cols}")]
pub struct GridSheet {
    pub rows: u8,
    pub cols: u8,
}

/// Not a typed path, because that would escape the slashes in a file's name.
pub const ASSET: &str = "/static/{version}/{*name}";

pub fn asset(version: &str, name: &str) -> String {
    ASSET.replace("{version}", version).replace("{*name}", name)
}
