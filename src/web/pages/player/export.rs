//! A player's games, puzzles and mistakes, as CSV.

use axum::response::Response;
use futures_util::stream;

use crate::model::{Finish, GameResult, Mistake, PuzzleAttempt, RowId};
use crate::web::{Links, Result, Visitor, csv, paths};

const GAME_COLUMNS: &str = "finished_utc level rows cols mines no_guess origin ending seconds bbbv solved_bbbv \
    clicks used_flags used_pause unranked review variant";
const PUZZLE_COLUMNS: &str = "answered_utc puzzle sprint solved rating";
/// The most attempts that are exported. That is a hundred a day for over five years.
const MAX_ATTEMPTS: u32 = 200_000;
const PRACTICE_COLUMNS: &str = "review step due rows cols mines board";

/// Streams the player's games as CSV, so memory use does not grow with their number.
pub async fn games(Visitor { site, player, .. }: Visitor) -> Response {
    let rows = stream::try_unfold(None, move |last: Option<RowId>| {
        let site = site.clone();
        async move {
            let Some(player) = player else { return Ok(None) };
            let games = site.app.records.store.games_after(player, last).await?;
            let text = csv::rows(games.iter().map(|game| game_row(game, &site.links)))?;
            Ok(games.last().map(|last| (text, Some(last.row_id))))
        }
    });
    csv::file("minesweeper.csv", GAME_COLUMNS, rows)
}

pub async fn practice(Visitor { site, app, player, .. }: Visitor) -> Result<Response> {
    let all = match player {
        Some(player) => app.puzzles.gather_mistakes(player, None).await?,
        None => Vec::new(),
    };
    let rows = all.into_iter().map(|Mistake { game, step, problem, schedule, .. }| {
        let board = problem.board;
        let (review, grid) = (site.links.to(paths::Review { id: game }), board.grid());
        let due = schedule.due.map(|day| day.to_string());
        (review, step, due, grid.rows(), grid.cols(), board.size().mines(), board.glyphs())
    });
    Ok(csv::file("practice.csv", PRACTICE_COLUMNS, stream::iter([csv::rows(rows)])))
}

pub async fn puzzles(Visitor { site, app, player, .. }: Visitor) -> Result<Response> {
    let all = app.puzzles.store.attempts(player, None, MAX_ATTEMPTS).await?;
    let rows = all.into_iter().map(|PuzzleAttempt { puzzle, at, is_solved, ratings, .. }| {
        let rating = ratings.map(|(_, after)| format!("{after:.0}"));
        (
            at.to_string(),
            site.links.to(paths::Puzzle { id: puzzle }),
            rating.is_none(),
            is_solved,
            rating,
        )
    });
    Ok(csv::file("puzzles.csv", PUZZLE_COLUMNS, stream::iter([csv::rows(rows)])))
}

fn game_row(
    &GameResult { id, kind, finish, has_log, .. }: &GameResult,
    links: &Links,
) -> impl serde::Serialize + use<> {
    let Finish { finished_at, origin, ending, bbbv, solved_bbbv, clicks, eligibility, .. } = finish;
    let (level, grid) = (kind.level.map_or("custom", Into::into), kind.size.grid());
    // A daily or a challenge also sets no personal best. The column then gives the game's origin as the reason.
    let unranked = eligibility.unranked.map(|reason| reason.to_string());
    let unranked = unranked.or((!eligibility.for_personal_best).then(|| origin.to_string()));
    (
        (finished_at.to_string(), level, grid.rows(), grid.cols(), kind.size.mines()),
        (kind.variant.is_no_guess(), origin.to_string(), ending.to_string()),
        format!("{:.3}", finish.time().as_secs_f64()),
        (bbbv, solved_bbbv, clicks, finish.used_flags, finish.used_pause, unranked),
        (has_log.then(|| links.to(paths::Review { id })), kind.variant.to_string()),
    )
}
