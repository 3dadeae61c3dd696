//! Every URL path of the site, defined once. The router, handlers and links all use these types.

use axum_extra::routing::TypedPath;
use serde::Deserialize;

use super::error::Error;
use crate::model::{Lesson, Token};

/// Declares a `TypedPath` struct for each path, with a field for each path parameter.
macro_rules! paths {
    ($($(#[$doc:meta])* $Name:ident $({ $($field:ident: $Type:ty),* })? = $path:tt;)*) => {
        $(paths!(@one $(#[$doc])* $Name $({ $($field: $Type),* })? = $path);)*
    };
    (@one $(#[$doc:meta])* $Name:ident = $path:tt) => {
        $(#[$doc])* #[derive(TypedPath)] #[typed_path($path)]
        pub struct $Name;
    };
    (@one $(#[$doc:meta])* $Name:ident { $($field:ident: $Type:ty),* } = $path:tt) => {
        $(#[$doc])* #[derive(TypedPath, Deserialize)] #[typed_path($path, rejection(Error))]
        pub struct $Name { $(pub $field: $Type),* }
    };
}

paths! {
    Home = "/";
    Games = "/games";
    /// The path that receives the first moves on a board that is not stored yet, and so has no id.
    BlankMoves = "/games/new/moves";
    Game { id: Token } = "/games/{id}";
    Moves { id: Token } = "/games/{id}/moves";
    Review { id: Token } = "/games/{id}/review";
    Layout { id: Token } = "/games/{id}/board.mbf";
    Replay { id: Token } = "/games/{id}/replay.evf";
    Again { id: Token } = "/games/{id}/again";
    Undo { id: Token } = "/games/{id}/undo";
    MakeChallenge { id: Token } = "/games/{id}/challenge";
    TakeName { id: Token } = "/games/{id}/name";
    Challenge { id: Token } = "/challenges/{id}";
    Races = "/races";
    Room { id: Token } = "/races/{id}";
    RoomEvents { id: Token } = "/races/{id}/events";
    JoinRoom { id: Token } = "/races/{id}/join";
    LeaveRoom { id: Token } = "/races/{id}/leave";
    GiveUp { id: Token } = "/races/{id}/give-up";
    RoomSettings { id: Token } = "/races/{id}/settings";
    RemoveRacer { id: Token } = "/races/{id}/remove";
    StartRound { id: Token } = "/races/{id}/start";
    EndRound { id: Token } = "/races/{id}/end";
    LockRoom { id: Token } = "/races/{id}/lock";
    ChangeCode { id: Token } = "/races/{id}/code";
    Projector { id: Token } = "/races/{id}/screen";
    PastRound { id: Token, number: u32 } = "/races/{id}/rounds/{number}";
    RoomExport { id: Token } = "/races/{id}/results.csv";
    Join = "/join";
    Daily = "/daily";
    Leaderboard = "/leaderboard";
    Stats = "/stats";
    Player = "/player";
    Export = "/player/games.csv";
    Archive = "/player/games.tar.gz";
    Recordings = "/recordings";
    Upload { id: Token } = "/recordings/{id}";
    RemoveUpload { id: Token } = "/recordings/{id}/remove";
    KeepRecording { id: Token } = "/games/{id}/keep";
    RemoveRecording { id: Token } = "/games/{id}/remove";
    MakeKey = "/player/key";
    SignIn = "/player/sign-in";
    SignOut = "/player/sign-out";
    DeletePlayer = "/player/delete";
    Puzzles = "/puzzles";
    Puzzle { id: Token } = "/puzzles/{id}";
    Topics = "/puzzles/themes";
    Sprint = "/puzzles/sprint";
    PuzzleExport = "/player/puzzles.csv";
    Practice = "/practice";
    PracticeExport = "/player/practice.csv";
    Learn = "/learn";
    OneLesson { skill: Lesson } = "/learn/{skill}";
    Rules = "/learn/rules";
    Controls = "/learn/controls";
    Words = "/learn/words";
    Tutorial = "/tutorial";
    Analyze = "/analyze";
    Settings = "/settings";
    Manifest = "/app.webmanifest";
    Health = "/healthz";
    GridSheet { rows: u8, cols: u8 } = "/grids/{rows}/{cols}";
}

/// The route of static files. It is not a typed path, because that would escape the slashes in a file's name.
pub const ASSET: &str = "/static/{version}/{*name}";

pub fn asset(version: &str, name: &str) -> String {
    ASSET.replace("{version}", version).replace("{*name}", name)
}
