//! The `autoplay` command.

use std::io::{self, BufWriter, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Context, Result};
use serde::Serialize;

use super::boards::Boards;
use super::english;
use super::progress::Progress;
use super::words::counted;
use crate::engine::rules::{Layout, Square};
use crate::engine::solver;
use crate::engine::strategy::{Playthrough, autoplay};

/// The number of boards per core that are generated and then played in parallel. A large batch keeps every core busy.
const BATCH_PER_CORE: usize = 100;
/// The z-score for a 95% confidence interval.
const Z: f64 = 1.96;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    boards: Boards,
    /// Print one line of JSON for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct AutoplayReport {
    won: bool,
    guesses: Vec<(u8, u8)>,
}

pub fn run(args: &Args) -> Result<()> {
    let (first, mut layouts) = args.boards.deal()?;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut progress = Progress::new(args.boards.count);
    let (mut games, mut wins) = (0, 0);
    while games < args.boards.count {
        let batch: Vec<Layout> =
            layouts.by_ref().take(BATCH_PER_CORE * cores).collect::<Result<_>>()?;
        let played = play(&batch, first, cores);
        progress.hide_if_in_the_way();
        for game in played {
            games += 1;
            let Playthrough { is_won, guesses } =
                game.map_err(english::error).with_context(|| format!("board {games}"))?;
            wins += u32::from(is_won);
            if args.json {
                let guesses = guesses.into_iter().map(Square::row_and_col).collect();
                writeln!(
                    out,
                    "{}",
                    serde_json::to_string(&AutoplayReport { won: is_won, guesses })?
                )?;
            }
        }
        progress.show(games, &mut out)?;
    }
    drop(progress);
    if !args.json && games > 0 {
        let [low, high] = interval(wins, games).map(|share| 100.0 * share);
        let (rate, games) = (100.0 * f64::from(wins) / f64::from(games), counted(games, "game"));
        writeln!(out, "From {first}, the coach won {wins} of {games}: {rate:.2}%.")?;
        writeln!(out, "The 95% interval is {low:.2}% to {high:.2}%.")?;
    }
    out.flush().context("cannot write the results")
}

/// Autoplays `layouts` on `threads` threads, and returns the results in the order of `layouts`.
fn play(layouts: &[Layout], first: Square, threads: usize) -> Vec<solver::Result<Playthrough>> {
    let (next, played) = (AtomicUsize::new(0), vec![OnceLock::new(); layouts.len()]);
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let at = next.fetch_add(1, Ordering::Relaxed)
                    && let Some(layout) = layouts.get(at)
                {
                    played[at].get_or_init(|| autoplay(layout, first));
                }
            });
        }
    });
    played.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Returns the 95% Wilson interval for the win rate. Unlike the normal one, it suits few games and rates near 100%.
fn interval(wins: u32, games: u32) -> [f64; 2] {
    let (wins, games) = (f64::from(wins), f64::from(games));
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|spread| ((wins + Z * Z / 2.0 + spread) / (games + Z * Z)).max(0.0))
}
