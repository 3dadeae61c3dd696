//! A player's games as CSV. No column holds anyone's own words, so none needs quoting.

use axum::body::Body;
use axum::extract::Query;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};

use crate::app;
use crate::model::{Ending, Finish, GameResult, RowId};
use crate::web::fields::Fields;
use crate::web::links::Links;
use crate::web::paths;
use crate::web::visitor::Visitor;

const COLUMNS: &str = "finished_utc,level,rows,cols,mines,no_guess,origin,ending,seconds,bbbv,\
    solved_bbbv,clicks,used_flags,used_pause,unranked,review";

/// Sent as it is read, so a long history takes no more memory than a short one.
pub async fn games(
    Visitor { site, player, .. }: Visitor,
    Query(query): Query<Fields>,
) -> impl IntoResponse {
    // Programs rely on the released columns, so a further one has to be asked for.
    let with_variant = query.is_on("variant");
    let line = move |cells: &str, variant: &str| {
        if with_variant { format!("{cells},{variant}\r\n") } else { format!("{cells}\r\n") }
    };
    let rows = stream::try_unfold(None, move |last: Option<RowId>| {
        let site = site.clone();
        async move {
            let Some(player) = player else { return Ok::<_, app::Error>(None) };
            let mut games = site.app.records.store.games_after(player, last).await?;
            let text: String = games
                .iter()
                .map(|game| line(&row(game, &site.links), game.kind.variant.into()))
                .collect();
            Ok(games.pop().map(|last| (text, Some(last.row_id))))
        }
    });
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8"),
        (CONTENT_DISPOSITION, "attachment; filename=\"minesweeper.csv\""),
    ];
    (headers, Body::from_stream(stream::iter([Ok(line(COLUMNS, "variant"))]).chain(rows)))
}

fn row(GameResult { id, kind, finish, has_log, .. }: &GameResult, links: &Links) -> String {
    let cells = [
        finish.finished_at.to_string(),
        kind.level.map_or("custom", Into::into).to_owned(),
        kind.size.grid().rows().to_string(),
        kind.size.grid().cols().to_string(),
        kind.size.mines().to_string(),
        kind.variant.is_no_guess().to_string(),
        finish.origin.to_string(),
        // A restart was released as an abandoned game.
        match finish.ending {
            Ending::Restarted => Ending::Abandoned,
            ending => ending,
        }
        .to_string(),
        format!("{:.3}", finish.time().as_secs_f64()),
        finish.bbbv.to_string(),
        finish.solved_bbbv.to_string(),
        finish.clicks.to_string(),
        finish.used_flags.to_string(),
        finish.used_pause.to_string(),
        why_no_personal_best(finish),
        if *has_log { links.to(paths::Review { id: *id }) } else { String::new() },
    ];
    cells.join(",")
}

/// The released meaning of `unranked`, in which a contest is a reason too.
fn why_no_personal_best(finish: &Finish) -> String {
    match finish.eligibility.unranked {
        Some(reason) => reason.to_string(),
        None if finish.eligibility.for_personal_best => String::new(),
        None => finish.origin.to_string(),
    }
}
