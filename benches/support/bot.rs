//! A player who wins Expert games one move a request, as the page's script sends them.

#![allow(dead_code, reason = "each benchmark uses its own share")]

use std::time::{Duration, Instant};

use minesweeper::unstable::{Cell, Game, Grid, Layout, Level, Move, Square, TimedMove};
use sqlx::SqlitePool;

use crate::client::Client;
use crate::timing::milliseconds_since;

pub struct Bot {
    pub client: Client,
    /// Where it looks up the mines, so that playing takes no solver time from the load.
    database: SqlitePool,
    address: String,
    made: usize,
    /// The rest of this game's moves, last first.
    plan: Vec<String>,
}

impl Bot {
    pub async fn start(client: Client, database: &SqlitePool) -> Self {
        let mut bot = Self {
            client,
            database: database.clone(),
            address: String::new(),
            made: 0,
            plan: Vec::new(),
        };
        bot.deal().await;
        bot
    }

    pub fn moves_left(&self) -> usize {
        self.plan.len()
    }

    /// Makes one move and returns its milliseconds. After a win it also deals the next game.
    pub async fn play(&mut self) -> f64 {
        let (made, action) = (self.made, self.plan.pop().unwrap());
        let form = format!("page=0123456789abcdef&after={made}&revision={made}&move={action}");
        let start = Instant::now();
        assert_eq!(self.client.post(&self.address, &form).await, 200);
        let time = milliseconds_since(start);
        self.made += 1;
        assert_eq!(self.client.header("game-revision").unwrap().parse(), Ok(self.made));
        if made == 0 {
            self.plan =
                plan(&layout_of(&self.database, &self.address, Level::Expert.size().grid()).await);
        } else if self.plan.is_empty() {
            self.deal().await;
        }
        time
    }

    async fn deal(&mut self) {
        assert_eq!(self.client.post("/games", "level=expert").await, 200);
        self.client.header("game-moves").unwrap().clone_into(&mut self.address);
        (self.made, self.plan) = (0, vec![spell("open", first())]);
    }
}

/// The mines of the game that takes moves at `address`.
pub async fn layout_of(database: &SqlitePool, address: &str, grid: Grid) -> Layout {
    let select = sqlx::query_scalar("SELECT layout FROM games WHERE id = ?");
    let bits: Vec<u8> = select.bind(address.split('/').nth(2)).fetch_one(database).await.unwrap();
    let squares = grid.squares().enumerate();
    Layout::new(
        grid,
        squares.filter(|(at, _)| bits[at / 8] >> (at % 8) & 1 == 1).map(|(_, square)| square),
    )
}

fn first() -> Square {
    Level::Expert.size().grid().middle()
}

pub fn spell(verb: &str, square: Square) -> String {
    format!("{verb}+{}+{}", square.row(), square.col())
}

/// Works outwards from the first square, flagging each mine and opening each safe square.
fn plan(layout: &Layout) -> Vec<String> {
    let mut squares: Vec<Square> = layout.grid().squares().collect();
    squares.sort_by_key(|square| square.distance(first()));
    let mut game = Game::new(layout.size());
    game.lay_mines(layout.clone(), None);
    let mut moves = Vec::new();
    for square in squares {
        if game.board()[square] == Cell::Covered {
            let (verb, action) = if layout.is_mine(square) {
                ("flag", Move::Flag(square))
            } else {
                ("open", Move::Open(square))
            };
            game.apply(TimedMove { at: Duration::ZERO, action }).unwrap();
            moves.push(spell(verb, square));
        }
    }
    moves.into_iter().skip(1).rev().collect()
}
