//! Parses the output of this program's `generate` command: any number of layouts, each with its starting square.

use serde::Deserialize;

use super::contents::Contents;
use super::{Error, LayoutError, drawn, text};

/// The text before the starting square's row, in the line that this program's `generate` command prints above a board.
const START: &str = "Start at row ";

#[derive(Deserialize)]
struct PrintedBoard {
    layout: Vec<String>,
    first: Option<(usize, usize)>,
}

/// Parses the JSON or plain-text output of the `generate` command. Returns `None` if `text` is neither.
pub(super) fn read(text: &str) -> Option<Result<Vec<Contents>, Error>> {
    if text.trim_start().starts_with('{') && text.contains('"') {
        let boards = serde_json::Deserializer::from_str(text).into_iter().map(|board| {
            let PrintedBoard { layout, first } =
                board.map_err(|error| Error::Layout(LayoutError::Json { line: error.line() }))?;
            contents(&(1..).zip(layout).collect::<Vec<_>>(), first)
        });
        return Some(boards.collect());
    }
    let lines: Vec<(usize, &str)> = text::lines(text).collect();
    let lines = &lines[lines.iter().position(|(_, line)| first_square(line).is_some())?..];
    let boards = lines.chunk_by(|_, (_, next)| first_square(next).is_none()).map(|board| {
        let rows = board[1..].iter().map(|&(line, row)| (line, row.trim().to_owned()));
        let rows: Vec<_> = rows.take_while(|(_, row)| row.starts_with(['*', '.'])).collect();
        (!rows.is_empty()).then(|| contents(&rows, first_square(board[0].1)))
    });
    boards.collect()
}

fn first_square(line: &str) -> Option<(usize, usize)> {
    let (row, col) =
        line.split_once(START)?.1.trim().trim_end_matches('.').split_once(", column ")?;
    Some((row.parse().ok()?, col.parse().ok()?))
}

fn contents(rows: &[(usize, String)], first: Option<(usize, usize)>) -> Result<Contents, Error> {
    let layout = drawn::from_rows(rows)?;
    let safe = |(row, col)| {
        let square = layout.grid().square(row, col).filter(|&square| !layout.is_mine(square));
        square.ok_or(Error::Layout(LayoutError::First { row, col }))
    };
    let first = first.map(safe).transpose()?;
    Ok(Contents::Layout(layout, first))
}
