//! What a move and the record pages cost as the database grows.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::cast_precision_loss,
    reason = "a benchmark"
)]

#[path = "../support/bot.rs"]
mod bot;
#[path = "../support/client.rs"]
mod client;
#[path = "../../tests/support/mod.rs"]
mod support;
#[path = "../support/timing.rs"]
mod timing;

use std::time::Instant;

use sha2::{Digest, Sha256};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection, SqlitePool};

use bot::Bot;
use client::Client;
use support::Server;
use timing::{Timings, milliseconds_since};

/// Players, and finished games.
const SIZES: [(u32, u32); 3] = [(0, 0), (1000, 100_000), (10_000, 1_000_000)];
/// Those of players 1 and 2.
const KEYS: [&str; 2] = ["11111111111111111111", "22222222222222222222"];
const ROUNDS: usize = 100;
const WORK: [&str; 6] = [
    "A move",
    "A winning move",
    "`/leaderboard`, from last place",
    "`/leaderboard`, today by efficiency",
    "`/stats`, for an even share of the games",
    "`/stats`, for a twentieth of all games",
];

struct Subject {
    _server: Server,
    heavy: Bot,
    typical: Bot,
    times: [Vec<f64>; WORK.len()],
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut servers = Vec::new();
    for (players, games) in SIZES {
        servers.push(filled(players, games).await);
    }
    let mut subjects = Vec::new();
    for server in servers {
        subjects.push(Subject::on(server).await);
    }
    // The sizes take turns, because a shared machine's speed drifts.
    for _ in 0..ROUNDS {
        for subject in &mut subjects {
            subject.round().await;
        }
    }
    println!("| Median / p99 ms | Empty | 100,000 games | 1,000,000 games |");
    println!("| --- | ---: | ---: | ---: |");
    for (index, work) in WORK.into_iter().enumerate() {
        let cells = subjects.iter().map(|subject| {
            let times: Timings = subject.times[index].iter().copied().collect();
            format!("{:.2} / {:.2}", times.percentile(50), times.percentile(99))
        });
        println!("| {work} | {} |", cells.collect::<Vec<_>>().join(" | "));
    }
}

/// The database is filled in the first release's format, so starting on it also times its upgrade.
async fn filled(players: u32, games: u32) -> Server {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("minesweeper.db");
    if games > 0 {
        let options = SqliteConnectOptions::new().filename(&path).create_if_missing(true);
        let mut database = SqliteConnection::connect_with(&options).await.unwrap();
        sqlx::migrate!().run_to(1, &mut database).await.unwrap();
        let fill = sqlx::query(include_str!("fill.sql")).bind(players).bind(games);
        let fill = KEYS.iter().fold(fill, |fill, key| fill.bind(Sha256::digest(key).to_vec()));
        fill.execute(&mut database).await.unwrap();
        database.close().await.unwrap();
    }
    let start = Instant::now();
    let flags = ["--rate-limit", "off", "--keep-lost-moves", "forever"];
    let server = Server::in_folder(data, None, &flags);
    println!(
        "{games} games take {:.0} MB, and {:.1} s to upgrade.",
        path.metadata().unwrap().len() as f64 / 1e6,
        start.elapsed().as_secs_f64()
    );
    server
}

impl Subject {
    async fn on(server: Server) -> Self {
        let database = SqlitePool::connect_with(server.database_options()).await.unwrap();
        let join = async |key: &str| {
            let mut client = Client::connect(&server.origin).await;
            // In the empty database no player has the key, so a newcomer plays instead.
            client.post("/player/sign-in", &format!("key={key}")).await;
            Bot::start(client, &database).await
        };
        let (heavy, typical) = (join(KEYS[0]).await, join(KEYS[1]).await);
        Self { _server: server, heavy, typical, times: Default::default() }
    }

    async fn round(&mut self) {
        let [moves, wins, pages @ ..] = &mut self.times;
        moves.push(self.typical.play().await);
        while self.typical.moves_left() > 1 {
            moves.push(self.typical.play().await);
        }
        wins.push(self.typical.play().await);
        let paths = [
            "/leaderboard?level=expert",
            "/leaderboard?level=expert&period=today&by=efficiency",
            "/stats",
            "/stats",
        ];
        for (index, (times, path)) in pages.iter_mut().zip(paths).enumerate() {
            let bot = if index == 2 { &mut self.typical } else { &mut self.heavy };
            let start = Instant::now();
            assert_eq!(bot.client.get(path).await, 200);
            times.push(milliseconds_since(start));
        }
    }
}
