//! The `analyze` command's report on a position, which is a board as the player sees it.

use std::fmt::Write;

use anyhow::Result;
use serde::Serialize;

use super::args::Args;
use super::drawing;
use crate::cli::board::Dimensions;
use crate::cli::english;
use crate::engine::coach::{self, Advice, Analysis, Mark, RankedGuess};
use crate::engine::rules::{Board, Square, SquareMap};
use crate::engine::solver::{self, Budget, Odds, OddsMap};
use crate::text;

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
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_chances: Option<Rows>,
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
        best(&hint).and_then(|best| chances[best]).unwrap_or(1.0)
    };
    Ok(AdviceReport {
        best: best(&hint).map(Square::row_and_col),
        method: hint.method.map(|method| method.to_string()),
        exact: chances.is_some(),
        win_chance: chances.as_ref().map(most),
        win_chances: chances.map(|chances| rows(&chances, |chance| chance)),
    })
}

fn best(hint: &Advice) -> Option<Square> {
    hint.marked(Mark::Safe).chain(hint.marked(Mark::Guess)).next()
}

fn rows<T: Copy>(map: &SquareMap<T>, figure: impl Fn(T) -> Option<f64>) -> Rows {
    let all: Vec<Option<f64>> = map.iter().map(|(_, value)| figure(value)).collect();
    all.chunks(map.grid().cols().into()).map(Vec::from).collect()
}

/// Returns the lines of text that say which square to open and why, followed by the next best guesses.
fn answer(Analysis { advice, guesses, win_chance, .. }: &Analysis) -> String {
    let Some((advice, square)) = advice.as_ref().and_then(|advice| Some((advice, best(advice)?)))
    else {
        return "There is nothing more to prove or to guess.\n".into();
    };
    let mut lines = format!("Open {square}.\n");
    for part in &advice.parts {
        let sentences =
            text::coach::part(part).into_iter().map(|sentence| english::plain(&sentence.message));
        let _ = writeln!(lines, "{}", sentences.collect::<Vec<_>>().join(" "));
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
