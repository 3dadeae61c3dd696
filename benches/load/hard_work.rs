//! Visitors who ask, without a pause, for what costs the solver most.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::{Duration, Instant};

use minesweeper::unstable::{Grid, Layout};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tokio::task::JoinSet;

use crate::client::Client;

const VISITORS_PER_JOB: usize = 2;

/// Runs until `end`, and says how each job was answered.
pub async fn ask(origin: String, end: Instant) -> String {
    let jobs = [
        (
            "no-guess 100×100 with 2,000",
            "/games",
            "level=custom&rows=100&cols=100&mines=2000&no_guess=on".into(),
        ),
        (
            "no-guess 100×100 with 5,000",
            "/games",
            "level=custom&rows=100&cols=100&mines=5000&no_guess=on".into(),
        ),
        ("a 100×100 position with one wall", "/analyze", position(|row, _| row <= 2)),
        (
            "a 100×100 position with a lattice",
            "/analyze",
            position(|row, col| row % 2 == 0 && col % 2 == 0),
        ),
    ];
    let visitors = jobs.iter().cycle().take(jobs.len() * VISITORS_PER_JOB).cloned().map(
        |(name, path, form)| {
            let origin = origin.clone();
            async move {
                let (mut client, mut answers) = (Client::connect(&origin).await, Vec::new());
                while Instant::now() < end {
                    let mut status = client.post(path, &form).await;
                    if let Some(moves) = client.header("game-moves").map(str::to_owned) {
                        status = client.post(&moves, "move=open+50+50").await;
                    }
                    answers.push((name, status));
                    if status == 429 {
                        tokio::time::sleep(Duration::from_millis(200)).await;
                    }
                }
                answers
            }
        },
    );
    let mut counts = BTreeMap::<_, u32>::new();
    for answer in visitors.collect::<JoinSet<_>>().join_all().await.concat() {
        *counts.entry(answer).or_default() += 1;
    }
    counts.into_iter().fold(String::new(), |mut text, ((name, status), count)| {
        writeln!(text, "{name}: {count} answered {status}").unwrap();
        text
    })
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
