//! The `analyze` command's report on a position, which is a board as the player sees it.

use std::fmt::Write;

use anyhow::Result;
use serde::Serialize;

use super::args::Args;
use super::drawing;
use crate::cli::board::Dimensions;
use crate::cli::english;
use crate::engine::coach::{self, Analysis, RankedGuess};
use crate::engine::proof::{Frame, Proof};
use crate::engine::rules::{Board, Square, SquareMap};
use crate::engine::solver::{self, Budget, Odds, OddsMap};
use crate::text::{Language, coach::remark, proofs};

type Rows = Vec<Vec<Option<f64>>>;

#[derive(Serialize)]
struct PositionReport {
    #[serde(flatten)]
    size: Dimensions,
    probability: Rows,
    #[serde(flatten)]
    advice: Option<AdviceReport>,
}

#[derive(Serialize)]
struct AdviceReport {
    best: Option<(u8, u8)>,
    method: Option<String>,
    frames: Vec<FrameReport>,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_chances: Option<Rows>,
}

/// One frame of a proof, as JSON. `safe` and `mines` hold only what it proves for certain.
#[derive(Serialize)]
struct FrameReport {
    text: String,
    numbers: Vec<(u8, u8)>,
    safe: Vec<(u8, u8)>,
    mines: Vec<(u8, u8)>,
}

fn frames(proof: &Proof) -> Vec<FrameReport> {
    let report = |(frame, is_pretend): (&Frame, bool)| {
        let certain = |wanted| {
            let decided = frame
                .decided()
                .into_iter()
                .filter(|&(_, is_mine)| is_mine == wanted && !is_pretend);
            decided.map(|(at, _)| at.row_and_col()).collect()
        };
        FrameReport {
            text: Language::english().format_plain(&proofs::sentence(
                &proof.board,
                frame,
                is_pretend,
            )),
            numbers: frame.numbers().into_iter().map(Square::row_and_col).collect(),
            safe: certain(false),
            mines: certain(true),
        }
    };
    proof.frames_with_pretence().map(report).collect()
}

pub fn report(board: &Board, args: &Args) -> Result<String> {
    let size = Dimensions::from(board.size());
    let odds = solver::odds(board, &mut Budget::full()).map_err(|error| explain(board, error))?;
    if args.json {
        let advice = args.advice.then(|| advice(board, &odds)).transpose()?;
        let probability = rows(&odds, |odds| odds.map(Odds::probability));
        return Ok(serde_json::to_string(&PositionReport { size, probability, advice })?);
    }
    let analysis = coach::analyse(board, &mut Budget::full()).map_err(english::error)?;
    Ok(format!("{size}\n{}\n{}", answer(&analysis), drawing::position(board, &odds)))
}

fn explain(board: &Board, error: solver::Error) -> anyhow::Error {
    let conflict =
        (error == solver::Error::Impossible).then(|| solver::conflict(board, &mut Budget::full()));
    conflict
        .and_then(Result::ok)
        .map_or_else(|| english::error(error), |conflict| english::error(&conflict))
}

fn advice(board: &Board, odds: &OddsMap) -> Result<AdviceReport> {
    let hint =
        coach::hint(board, board.grid().middle(), &mut Budget::full()).map_err(english::error)?;
    let hint = hint.unwrap_or_default();
    let chances = coach::win_chances(board, odds, &mut Budget::full()).ok().flatten();
    // With only mines left there is no square to open, and the game is won.
    let most = |chances: &SquareMap<Option<f64>>| {
        hint.square_to_open().and_then(|best| chances[best]).unwrap_or(1.0)
    };
    Ok(AdviceReport {
        best: hint.square_to_open().map(Square::row_and_col),
        method: hint.method.map(|method| method.to_string()),
        frames: hint.proof.as_ref().map(frames).unwrap_or_default(),
        exact: chances.is_some(),
        win_chance: chances.as_ref().map(most),
        win_chances: chances.map(|chances| rows(&chances, |chance| chance)),
    })
}

fn rows<T: Copy>(map: &SquareMap<T>, figure: impl Fn(T) -> Option<f64>) -> Rows {
    let all: Vec<Option<f64>> = map.iter().map(|(_, value)| figure(value)).collect();
    all.chunks(map.grid().cols().into()).map(Vec::from).collect()
}

/// Returns the lines of text that say which square to open and why, followed by the next best guesses.
fn answer(Analysis { advice, guesses, win_chance, .. }: &Analysis) -> String {
    let Some((advice, square)) =
        advice.as_ref().and_then(|advice| Some((advice, advice.square_to_open()?)))
    else {
        return "There is nothing more to prove or to guess.\n".into();
    };
    let mut lines = format!("Open {square}.\n");
    let english = Language::english();
    for &each in &advice.remarks {
        let _ = writeln!(lines, "{}", english.format(&remark(each).0));
    }
    if let Some(proof) = &advice.proof {
        for (step, (frame, is_pretend)) in (1..).zip(proof.frames_with_pretence()) {
            let sentence = english.format_plain(&proofs::sentence(&proof.board, frame, is_pretend));
            let places: Vec<_> =
                proofs::locations(frame).iter().map(|place| english.format(place)).collect();
            let frame = format!("{step}. {sentence}\n   {}", places.join(" "));
            let _ = writeln!(lines, "{}", frame.trim_end());
        }
    }
    for RankedGuess { square, risk, worth } in guesses.iter().skip(1) {
        let _ = match win_chance {
            Some(best) => writeln!(
                lines,
                "Or {square}: risk {risk}, chance to win {:.1}%.",
                100.0 * best * worth
            ),
            None => {
                writeln!(lines, "Or {square}: risk {risk}, about {:.0}% as good.", 100.0 * worth)
            }
        };
    }
    lines
}
