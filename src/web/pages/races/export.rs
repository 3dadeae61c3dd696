//! The results of all of a room's rounds, as CSV.

use axum::response::Response;
use futures_util::{StreamExt, stream};

use crate::app::{self, RaceError};
use crate::model::{Award, Racer, Round};
use crate::web::{Result, Visitor, csv, paths};

/// The names of the columns, after the byte-order mark without which Excel misreads names that are not ASCII.
const COLUMNS: &str = "\u{feff}round name place points outcome seconds progress lives_lost \
    level rows cols mines variant review";

/// Streams a row for each racer in each round that has ended.
pub async fn results(
    visitor: Visitor,
    paths::RoomExport { id }: paths::RoomExport,
) -> Result<Response> {
    let view = visitor.app.rooms.room(visitor.player, id).await?;
    if !view.may_lead() {
        return Err(app::Error::Race(RaceError::NotTheHost).into());
    }
    let (room, site) = (view.room.row_id, visitor.absolute(&visitor.site.links.to("")));
    let rows = stream::iter(1..=view.room.rounds_ended()).then(move |number| {
        let (store, site) = (visitor.app.rooms.store.clone(), site.clone());
        async move {
            let Some(round) = store.ended_round(room, number).await? else { return Ok(Vec::new()) };
            csv::rows(round.results().into_iter().map(|result| row(&round, result, &site)))
        }
    });
    Ok(csv::file("results.csv", COLUMNS, rows))
}

/// Returns one racer's row. `site` is the site's absolute URL, without a final slash.
fn row(
    round: &Round,
    (racer, award): (&Racer, Award),
    site: &str,
) -> impl serde::Serialize + use<> {
    let (kind, run) = (round.setup.kind, &racer.run);
    let (level, grid) = (kind.level.map_or("custom", Into::into), kind.size.grid());
    (
        (round.number, racer.name.as_deref().map(csv::never_a_formula), award.place, award.points),
        run.outcome.map(|outcome| outcome.to_string()),
        (format!("{:.3}", run.time.as_secs_f64()), run.percent(), run.lives_lost()),
        (level, grid.rows(), grid.cols(), kind.size.mines(), kind.variant.to_string()),
        racer.game.map(|id| format!("{site}{}", paths::Review { id })),
    )
}
