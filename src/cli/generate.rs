//! The `generate` command.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use serde::Serialize;

use super::board::{Dimensions, rows_of};
use super::boards::Boards;
use super::progress::Progress;
use crate::engine::rules::{Figures, Layout, Square};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    boards: Boards,
    /// Print one line of JSON for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct GeneratedBoard {
    #[serde(flatten)]
    size: Dimensions,
    first: [u8; 2],
    layout: Vec<String>,
    bbbv: u16,
}

pub fn run(args: &Args) -> Result<()> {
    let (first, layouts) = args.boards.deal()?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut progress = Progress::new(args.boards.count);
    for (done, layout) in (1..).zip(layouts) {
        progress.hide_if_in_the_way();
        print(&mut out, &layout?, first, args.json)?;
        progress.show(done, &mut out)?;
    }
    out.flush().context("cannot write the boards")
}

fn print(out: &mut impl Write, layout: &Layout, first: Square, json: bool) -> io::Result<()> {
    let rows = rows_of(layout);
    let (size, bbbv) = (Dimensions::from(layout.size()), Figures::of(layout).bbbv);
    if json {
        serde_json::to_writer(
            &mut *out,
            &GeneratedBoard { size, first: [first.row(), first.col()], layout: rows, bbbv },
        )?;
        writeln!(out)
    } else {
        writeln!(out, "{size}, 3BV {bbbv}. Start at {first}.\n{}\n", rows.join("\n"))
    }
}
