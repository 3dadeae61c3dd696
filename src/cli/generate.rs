//! The `generate` command.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::board::{Dimensions, parse_first};
use super::english;
use crate::generator;
use crate::rules::{Layout, Level, Size, Square, Variant};
use crate::solver::Budget;

const PROGRESS_EVERY: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("size").required(true).args(["level", "rows"]))]
pub struct Args {
    /// beginner, intermediate or expert
    #[arg(long, value_parser = parse_level, conflicts_with_all = ["cols", "mines"])]
    level: Option<Level>,
    /// Rows of a custom board
    #[arg(long, value_name = "R", requires_all = ["cols", "mines"])]
    rows: Option<String>,
    /// Columns of a custom board
    #[arg(long, value_name = "C")]
    cols: Option<String>,
    /// Mines of a custom board
    #[arg(long, value_name = "M")]
    mines: Option<String>,
    /// Deal only boards that can be cleared by proof alone
    #[arg(long)]
    no_guess: bool,
    /// The first square, counted from 1 [default: the middle]
    #[arg(long, value_name = "ROW,COL")]
    first: Option<String>,
    /// How many boards to deal
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
    /// Repeat an earlier run [default: from the system]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one line of JSON for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Dealt {
    #[serde(flatten)]
    size: Dimensions,
    first: [u8; 2],
    layout: Vec<String>,
    bbbv: usize,
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.parse().map_err(|_| "choose beginner, intermediate or expert")
}

pub fn run(args: &Args) -> Result<()> {
    let [rows, cols, mines] =
        [&args.rows, &args.cols, &args.mines].map(|text| text.as_deref().unwrap_or_default());
    let size = args
        .level
        .map_or_else(|| Size::parse(rows, cols, mines), |level| Ok(level.size()))
        .map_err(english::error)?;
    let first = args
        .first
        .as_deref()
        .map_or(Ok(size.grid().middle()), |text| parse_first(text, size.grid()))?;
    // A named algorithm, because `StdRng` may change and a seed must go on giving the same boards.
    let mut rng =
        Xoshiro256PlusPlus::seed_from_u64(args.seed.unwrap_or_else(|| rand::rng().random()));

    let variant = Variant::from_no_guess(args.no_guess);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut progress = ProgressLine::new(args.count);
    for done in 0..args.count {
        progress.show(done, &mut out)?;
        let layout = generator::deal(variant, size, first, &mut rng, &mut Budget::full()).map_err(
            |error| {
                anyhow!("{} Ask for fewer mines, or leave out --no-guess.", english::error(error))
            },
        )?;
        progress.hide_if_in_the_way();
        print(&mut out, &layout, first, args.json)?;
    }
    out.flush().context("cannot write the boards")
}

fn print(out: &mut impl Write, layout: &Layout, first: Square, json: bool) -> io::Result<()> {
    let grid = layout.grid();
    let glyphs: Vec<char> =
        grid.squares().map(|square| if layout.is_mine(square) { '*' } else { '.' }).collect();
    let rows: Vec<String> = glyphs.chunks(grid.cols().into()).map(String::from_iter).collect();
    let (size, bbbv) = (Dimensions::from(layout.size()), layout.bbbv());
    if json {
        serde_json::to_writer(
            &mut *out,
            &Dealt { size, first: [first.row(), first.col()], layout: rows, bbbv },
        )?;
        writeln!(out)
    } else {
        writeln!(out, "{size}, 3BV {bbbv}. Start at {first}.\n{}\n", rows.join("\n"))
    }
}

/// A line on the terminal that counts the boards of a long run.
struct ProgressLine {
    total: u32,
    is_wanted: bool,
    shares_the_screen: bool,
    is_shown: bool,
    updated: Instant,
}

impl ProgressLine {
    fn new(total: u32) -> Self {
        let (is_wanted, shares_the_screen) =
            (io::stderr().is_terminal(), io::stdout().is_terminal());
        Self { total, is_wanted, shares_the_screen, is_shown: false, updated: Instant::now() }
    }

    fn show(&mut self, done: u32, out: &mut impl Write) -> io::Result<()> {
        if self.is_wanted && self.updated.elapsed() >= PROGRESS_EVERY {
            out.flush()?;
            eprint!("\r{done} of {} boards", self.total);
            self.is_shown = true;
            self.updated = Instant::now();
        }
        Ok(())
    }

    fn hide_if_in_the_way(&mut self) {
        if self.shares_the_screen {
            self.hide();
        }
    }

    fn hide(&mut self) {
        if std::mem::take(&mut self.is_shown) {
            eprint!("\r\x1b[K");
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.hide();
    }
}
