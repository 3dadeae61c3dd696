//! What one address can ask for, without a pause, to cost the server most.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::{Arc, Mutex};

use minesweeper::unstable::{Grid, Layout, Level, Square};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sqlx::SqlitePool;
use tokio::task::JoinSet;

use crate::bot::{layout_of, spell};
use crate::client::Client;

/// The flood comes from 127.0.0.2.
const HOST: u8 = 2;
const LARGEST: &str = "level=custom&rows=100&cols=100";

/// How many replies had each status.
pub type Answers = Arc<Mutex<BTreeMap<u16, u32>>>;

#[derive(Clone)]
pub enum Ask {
    Get(String),
    Post(String, String),
    /// Deals a game with the first form, and plays the second on it.
    Play(String, String),
    /// Sends these bytes, and then neither sends nor reads.
    Stall(String),
}

pub struct Flood {
    pub name: &'static str,
    pub connections: usize,
    /// The connections share these out.
    pub asks: Vec<Ask>,
}

impl Flood {
    /// It goes on until the set is dropped.
    pub async fn start(&self, browser: &Client, answers: &Answers) -> JoinSet<()> {
        let mut tasks = JoinSet::new();
        for ask in self.asks.iter().cycle().take(self.connections) {
            tasks.spawn(ask.clone().repeat(browser.twin().await, Arc::clone(answers)));
        }
        tasks
    }
}

impl Ask {
    async fn repeat(self, mut client: Client, answers: Answers) {
        loop {
            let status = match &self {
                Self::Get(path) => client.get(path).await,
                Self::Post(path, form) => client.post(path, form).await,
                Self::Play(deal, moves) => {
                    let status = client.post("/games", deal).await;
                    match client.header("game-moves").map(str::to_owned) {
                        Some(address) => client.post(&address, moves).await,
                        None => status,
                    }
                }
                Self::Stall(bytes) => {
                    client.send_only(bytes.as_bytes()).await;
                    std::future::pending().await
                }
            };
            *answers.lock().unwrap().entry(status).or_default() += 1;
        }
    }
}

/// Plays the games that the floods need, which takes a server with no rate limits. Returns their
/// player's browser too.
pub async fn prepare(origin: &str, database: &SqlitePool) -> (Client, Vec<Flood>) {
    let mut maker = Maker { client: Client::connect_from(HOST, origin).await, database };
    let flags = "move=f+1+1&move=u+1+1&".repeat(250);
    let is_lattice =
        |square: Square| square.row().is_multiple_of(2) && square.col().is_multiple_of(2);

    let (long, layout) = maker.begin("level=expert", Level::Expert.size().grid()).await;
    let mine = layout.mines().next().unwrap();
    let toggles = [spell("flag", mine), spell("unflag", mine)].into_iter().cycle().take(49_998);
    maker.play(&long, toggles.chain([spell("open", mine)])).await;

    let (won, layout) = maker.begin_largest(2000).await;
    maker.open_all(&won, &layout, |_| true).await;

    let (lost, layout) = maker.begin_largest(3000).await;
    maker.open_all(&lost, &layout, is_lattice).await;
    maker.play(&lost, layout.mines().take(1).map(|mine| spell("open", mine))).await;

    let (with_odds, layout) = maker.begin_largest(3000).await;
    maker.play(&with_odds, ["odds+on".into()].into_iter()).await;
    maker.open_all(&with_odds, &layout, is_lattice).await;

    let (in_play, _) = maker.begin_largest(500).await;
    let page = |moves: &str| moves.replace("/moves", "");
    let review = |moves: &str| Ask::Get(page(moves) + "/review");
    let no_guess = |mines| {
        Ask::Play(format!("{LARGEST}&mines={mines}&no_guess=on&replaces="), "move=o+50+50".into())
    };
    let upload = format!(
        "POST /analyze HTTP/1.1\r\nhost: here\r\ncontent-length: 520000\r\n\
         content-type: application/x-www-form-urlencoded\r\n\r\n{}",
        "x".repeat(510_000)
    );
    let unread = format!("GET {}/review HTTP/1.1\r\nhost: here\r\n\r\n", page(&won)).repeat(5);
    let analysis = |is_open| Ask::Post("/analyze".into(), position(is_open));
    let flood = |name, connections, asks: &[Ask]| Flood { name, connections, asks: asks.into() };
    let floods = vec![
        flood("Nothing", 0, &[]),
        flood("The review of 50,000 flag moves", 300, &[review(&long)]),
        flood("The review of a 100×100 win", 300, &[review(&won)]),
        flood("That review, never read", 2000, &[Ask::Stall(unread)]),
        flood("Uploads that never end", 1000, &[Ask::Stall(upload)]),
        flood("Heads that never end", 2000, &[Ask::Stall(format!("GET /{}", "x".repeat(32_000)))]),
        flood(
            "Puzzles",
            300,
            &["best-guess", "what-if"].map(|theme| Ask::Get(format!("/puzzles?theme={theme}"))),
        ),
        flood(
            "A hard loss, and hard odds",
            300,
            &[Ask::Get(page(&lost)), Ask::Get(page(&with_odds))],
        ),
        flood("Hints on a hard position", 300, &[Ask::Post(with_odds, "move=hint".into())]),
        flood(
            "The hardest boards and analyses",
            300,
            &[
                no_guess(2000),
                no_guess(3900),
                analysis(|row, _| row <= 2),
                analysis(|row, col| row % 2 + col % 2 == 0),
            ],
        ),
        flood("Whole 100×100 boards", 300, &[Ask::Post(in_play, "move=pause&move=resume".into())]),
        flood("500 moves a request", 300, &[Ask::Play("level=expert&replaces=".into(), flags)]),
        flood(
            "Small pages and files",
            2000,
            &["/nowhere", "/healthz"].map(|path| Ask::Get(path.into())),
        ),
    ];
    (maker.client, floods)
}

struct Maker<'a> {
    client: Client,
    database: &'a SqlitePool,
}

impl Maker<'_> {
    /// Returns where the game takes moves, and its mines.
    async fn begin(&mut self, size: &str, grid: Grid) -> (String, Layout) {
        self.client.post("/games", &format!("{size}&replaces=")).await;
        let address = self.client.header("game-moves").unwrap().to_owned();
        self.play(&address, [spell("open", grid.middle())].into_iter()).await;
        let layout = layout_of(self.database, &address, grid).await;
        (address, layout)
    }

    async fn begin_largest(&mut self, mines: usize) -> (String, Layout) {
        self.begin(&format!("{LARGEST}&mines={mines}"), Grid::new(100, 100).unwrap()).await
    }

    async fn open_all(&mut self, address: &str, layout: &Layout, is_wanted: fn(Square) -> bool) {
        let safe = layout.grid().squares().filter(|&at| is_wanted(at) && !layout.is_mine(at));
        self.play(address, safe.map(|square| spell("open", square))).await;
    }

    async fn play(&mut self, address: &str, moves: impl Iterator<Item = String>) {
        for batch in moves.collect::<Vec<_>>().chunks(500) {
            let mut form = String::new();
            for text in batch {
                write!(form, "move={text}&").unwrap();
            }
            assert_eq!(self.client.post(address, &form).await, 200);
        }
    }
}

/// A form that holds a true position, in which the squares that `is_open` picks are open.
fn position(is_open: fn(u8, u8) -> bool) -> String {
    let (grid, mut rng) = (Grid::new(100, 100).unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
    let covered = grid.squares().filter(|square| !is_open(square.row(), square.col()));
    let layout = Layout::new(grid, covered.filter(|_| rng.random_bool(0.3)));
    let mut form = format!("position=100x100x{}", layout.size().mines());
    for square in grid.squares() {
        form += if square.col() == 1 { "%0A" } else { "" };
        form.push(if is_open(square.row(), square.col()) {
            char::from(b'0' + layout.number(square))
        } else {
            'H'
        });
    }
    form
}
