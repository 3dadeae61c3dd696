//! The `analyze` command's report on a recorded game.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use serde::Serialize;

use super::args::Args;
use super::timing::{Wins, parts_of};
use crate::cli::board::{Dimensions, rows_of};
use crate::cli::words::counted;
use crate::engine::coach::{self, Review, Timing, Verdict};
use crate::engine::recording::{Playback, Recording};
use crate::engine::rules::{Clicks, Figures, Kind, Part, Status};
use crate::engine::solver::Budget;
use crate::text::{self, Language};

#[derive(Serialize)]
struct RecordingReport {
    /// The name of the recording's file, which distinguishes the games within an archive.
    file: String,
    #[serde(flatten)]
    size: Dimensions,
    layout: Vec<String>,
    won: bool,
    seconds: f64,
    bbbv: u16,
    solved_bbbv: u16,
    openings: usize,
    islands: usize,
    zini: usize,
    left: u32,
    right: u32,
    chords: u32,
    forced_guesses: usize,
    needless_guesses: usize,
    opening_clicks: usize,
    /// The seconds of each part of the time, by its name.
    time_spent: BTreeMap<String, f64>,
}

/// Returns the report on one recording. It adds a win to `wins`, for the summary of several.
pub fn report(recording: &Recording, name: &str, args: &Args, wins: &mut Wins) -> Result<String> {
    let (layout, playback) = (&recording.layout, recording.play());
    let (figures, Clicks { left, right, chords }) = (Figures::of(layout), playback.clicks);
    let mut review =
        coach::review(layout, None, &playback.log, recording.variant, &mut Budget::full());
    let spent = Timing::of(&review, playback.time, &mut Budget::full()).spent;
    let forced_guesses = review.guesses().filter(|guess| guess.is_forced()).count();
    let report = RecordingReport {
        file: name.to_owned(),
        size: layout.size().into(),
        layout: rows_of(layout),
        won: playback.game.status() == Status::Won,
        seconds: playback.time.as_secs_f64(),
        bbbv: figures.bbbv,
        solved_bbbv: figures.solved(&playback.game.board()),
        openings: figures.openings,
        islands: figures.islands,
        zini: figures.zini(),
        left,
        right,
        chords,
        forced_guesses,
        needless_guesses: review.guesses().count() - forced_guesses,
        opening_clicks: review.opening_clicks().count(),
        time_spent: Part::ALL
            .map(|part| (part.to_string(), spent.parts[part].as_secs_f64()))
            .into(),
    };
    if args.json {
        return Ok(serde_json::to_string(&report)?);
    }
    let times = parts_of(&spent);
    if report.won {
        wins.add(name, Kind { variant: recording.variant, ..Kind::fitting(layout.size()) }, spent);
    }
    review.rate_guesses(&mut Budget::full());
    let caveat = text::recordings::caveat(recording.rules)
        .map(|caveat| Language::english().format_plain(&caveat) + "\n");
    Ok(summary(&report, &playback) + &caveat.unwrap_or_default() + &times + &guesses(&review))
}

fn summary(report: &RecordingReport, playback: &Playback) -> String {
    let RecordingReport { size, seconds, bbbv, solved_bbbv, zini, left, right, chords, .. } =
        report;
    let ending = match playback.game.status() {
        Status::Won => "Won in",
        Status::Lost => "Lost after",
        _ => "Unfinished after",
    };
    let (solved, clicks) = (f64::from(*solved_bbbv), playback.clicks.total());
    let speed =
        if *seconds > 0.0 { format!(", {:.2} a second", solved / seconds) } else { String::new() };
    let (openings, islands) =
        (counted(report.openings, "opening"), counted(report.islands, "island"));
    let efficiency = 100.0 * solved / f64::from(clicks.max(1));
    format!(
        "{size}\n{ending} {seconds:.2} seconds.\n\
         3BV: {solved_bbbv} of {bbbv}{speed}. {openings}, {islands}, ZiNi {zini}.\n\
         Clicks: {clicks} ({left} left, {right} right, {chords} both). Efficiency: {efficiency:.0}%.\n"
    )
}

fn guesses(review: &Review) -> String {
    let mut lines = String::new();
    for step in &review.steps {
        let is_listed = matches!(step.verdict, Some(Verdict::Guess(_) | Verdict::Unjudged));
        if let Some(judgement) = text::coach::judgement(step).filter(|_| is_listed) {
            let words = Language::english().format_plain(&judgement);
            let _ = writeln!(lines, "{:>7.2} s  {words}", step.at.as_secs_f64());
        }
    }
    if lines.is_empty() { "It had no guess.\n".into() } else { lines }
}
