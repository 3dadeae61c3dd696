//! Runs the `analyze` command: reads each file and prints a report on its contents.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};

use super::args::Args;
use super::timing::Wins;
use super::{layout, position, recording};
use crate::app::MAX_UPLOAD_BYTES;
use crate::archive::{Entry, Fault, Unpacker};
use crate::cli::english;
use crate::cli::english::report;
use crate::engine::formats::{self, Contents, Total};
use crate::engine::recording::Recording;
use crate::engine::rules::Size;

/// One board or recorded game that was read from a file.
enum Item {
    Board(Contents),
    Game(Recording),
}

/// Analyses every file in `args`. A bad file is reported and makes the exit code a failure, but the rest still run.
pub fn run(args: &Args) -> Result<ExitCode> {
    let (mut status, mut wins) = (ExitCode::SUCCESS, Wins::default());
    for path in &args.files {
        let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
        let file = match open(path).with_context(|| name.to_string()) {
            Ok(file) => file,
            Err(error) => {
                status = report(&error);
                continue;
            }
        };
        let mut written = Ok(());
        let mut unpacker = Unpacker::new(|entry: Entry, _| {
            let is_named_apart = entry.is_inner && entry.name != name;
            let name =
                if is_named_apart { format!("{name}: {}", entry.name) } else { name.to_string() };
            written = print(entry.contents, &name, args, &mut status, &mut wins);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let _ = unpacker.unpack(&name, file);
        written?;
    }
    for summary in wins.summaries() {
        writeln!(io::stdout(), "{summary}")?;
    }
    Ok(status)
}

/// Opens `path` as a seekable file, which reading a ZIP requires. A pipe is first copied to a temporary file.
fn open(path: &Path) -> Result<File> {
    let source: Box<dyn Read> = match path {
        _ if path == "-" => Box::new(io::stdin()),
        _ if path.is_file() => return Ok(File::open(path)?),
        _ => Box::new(File::open(path)?),
    };
    let mut copy = tempfile::tempfile()?;
    let size = io::copy(&mut source.take(MAX_UPLOAD_BYTES + 1), &mut copy)?;
    ensure!(
        size <= MAX_UPLOAD_BYTES,
        "a pipe may hold {} MB: name a file instead",
        MAX_UPLOAD_BYTES >> 20
    );
    copy.rewind()?;
    Ok(copy)
}

/// Prints a report for each board or game in one file. Prints any error in the file too, and marks the run as failed.
fn print(
    contents: Result<Vec<u8>, Fault>,
    name: &str,
    args: &Args,
    status: &mut ExitCode,
    wins: &mut Wins,
) -> io::Result<()> {
    let items = contents.map_err(english::error).and_then(|bytes| read(&bytes));
    let items =
        items.map_or_else(|error| vec![Err(error)], |all| all.into_iter().map(Ok).collect());
    for item in items {
        let text = item.and_then(|item| match item {
            Item::Board(contents) => analyze(contents, name, args),
            Item::Game(game) => recording::report(&game, name, args, wins),
        });
        match text.with_context(|| name.to_owned()) {
            Ok(text) if args.json => writeln!(io::stdout(), "{text}")?,
            Ok(text) => writeln!(io::stdout(), "{name}: {text}")?,
            Err(error) => *status = report(&error),
        }
    }
    Ok(())
}

fn read(bytes: &[u8]) -> Result<Vec<Item>> {
    match formats::read(bytes) {
        Ok(boards) => Ok(boards.into_iter().map(Item::Board).collect()),
        Err(error) => {
            let game =
                crate::engine::recording::read(bytes).ok_or_else(|| english::unreadable(error))?;
            Ok(vec![Item::Game(game.map_err(english::error)?)])
        }
    }
}

fn analyze(contents: Contents, name: &str, args: &Args) -> Result<String> {
    let (board, total) = match contents {
        Contents::Layout(mines, first) => return layout::report(&mines, first, args),
        Contents::Position(board, total) => (board, total),
    };
    match (total, args.mines) {
        (Total::Given, _) => position::report(&board, args),
        (_, Some(mines)) => {
            let size = Size::new(board.grid(), mines)
                .context("--mines is more than the board has squares")?;
            position::report(&board.resized(size), args)
        }
        (Total::Assumed, None) => {
            let mines = board.size().mines();
            eprintln!(
                "note: {name} has no header, so the usual {mines} mines are assumed; --mines sets another total"
            );
            position::report(&board, args)
        }
        (Total::Unknown, None) => {
            bail!("it has no header, such as 30x16x99, so give its total with --mines")
        }
    }
}
