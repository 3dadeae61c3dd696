//! Each fixture is a database, and a JSON file of what its release showed each player.
//!
//! They were written with the clock at January 2100, so that their sessions do not expire.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;

use crate::support::{Clock, Player, Server};

/// What the release showed one player.
#[derive(Debug, Deserialize)]
pub struct Shown {
    cookie: String,
    /// The game on their home page.
    current: String,
    pub csv: Vec<String>,
    #[serde(default)]
    pub practice: Vec<String>,
    /// Each game's status, and then its board.
    games: BTreeMap<String, String>,
}

impl Shown {
    pub async fn assert_games(&self, player: &Player) {
        assert_eq!(player.get("/").await.game_id(), self.current);
        for (id, game) in &self.games {
            let page = player.get(&format!("/games/{id}")).await;
            assert_eq!(&format!("{} {}", page.status(), page.board().join(" ")), game);
            let has_review = matches!(page.status(), "won" | "lost") && !page.has("[data-veiled]");
            let review = player.get(&format!("/games/{id}/review")).await;
            assert_eq!(review.code == 200, has_review, "{id}");
        }
    }
}

/// Starts a server on a copy of a fixture, with its clock at `time`.
pub fn open<const PLAYERS: usize>(name: &str, time: &str) -> (Server, [(Player, Shown); PLAYERS]) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let (data, clock) = (tempfile::tempdir().unwrap(), Clock::new());
    fs::copy(file.with_extension("db"), data.path().join("minesweeper.db")).unwrap();
    clock.set(time);
    let server = Server::in_folder(data, Some(clock), &[]);
    let shown: Vec<Shown> =
        serde_json::from_slice(&fs::read(file.with_extension("json")).unwrap()).unwrap();
    let shown: [Shown; PLAYERS] = shown.try_into().unwrap();
    let players = shown.map(|shown| (Player::with_cookie(&server, &shown.cookie), shown));
    (server, players)
}
