//! The `analyze` command's report on a layout, which is a board with all of its mines known.

use anyhow::Result;
use serde::Serialize;

use super::args::Args;
use super::drawing;
use crate::cli::board::{Dimensions, parse_first};
use crate::cli::english;
use crate::engine::rules::{Figures, Layout, Square};
use crate::engine::solver::{self, Budget, Position};

#[derive(Serialize)]
struct LayoutReport {
    #[serde(flatten)]
    size: Dimensions,
    bbbv: u16,
    openings: usize,
    islands: usize,
    zini: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    solvable: Option<bool>,
}

/// Formats a mine layout's statistics and whether it needs guessing. `named` is the file's starting square, if any.
pub fn report(layout: &Layout, named: Option<Square>, args: &Args) -> Result<String> {
    let first =
        args.first.as_deref().map(|text| parse_first(text, layout.grid())).transpose()?.or(named);
    let end = first
        .map(|first| solver::clear(layout, first, &mut Budget::full()))
        .transpose()
        .map_err(english::error)?;
    let figures = Figures::of(layout);
    let report = LayoutReport {
        size: layout.size().into(),
        bbbv: figures.bbbv,
        openings: figures.openings,
        islands: figures.islands,
        zini: figures.zini(),
        solvable: end.as_ref().map(Position::is_solved),
    };
    if args.json {
        return Ok(serde_json::to_string(&report)?);
    }
    let verdict = match first.zip(end) {
        None => "Add --first ROW,COL to learn whether it needs a guess.".to_owned(),
        Some((first, _)) if layout.is_mine(first) => format!("There is a mine at {first}."),
        Some((first, end)) if end.is_solved() => format!("From {first} it needs no guess."),
        Some((first, end)) => format!(
            "From {first} it needs a guess, with {} squares undecided.",
            end.unknown_squares()
        ),
    };
    let LayoutReport { size, bbbv, openings, islands, zini, .. } = report;
    Ok(format!(
        "{size}\n{}\n3BV: {bbbv}. Openings: {openings}. Islands: {islands}. ZiNi: {zini}. {verdict}\n",
        drawing::layout(layout)
    ))
}
