//! First attempts at contests, and the boards that they keep from view.

use super::boards::Contest;
use crate::model::{Day, GameRecord, NewGame, Origin, PlayerId, Timestamp, Token};
use crate::store::database::Store;
use crate::store::error::Result;
use crate::store::games::{insert_game, make_current};
use crate::store::records::PlayedGame;

/// How far a player has got with a contest.
#[derive(Clone, Debug)]
pub enum Attempt {
    None,
    InPlay,
    Over(PlayedGame),
}

/// A contest that has the same mines as some game.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct SameLayoutContest {
    pub day: Option<Day>,
    /// `None` if the viewer has no attempt at it.
    pub viewer_is_done: Option<bool>,
}

impl Store {
    /// Makes the contest the player's current game: their first attempt until that is over, and
    /// then a repeat. A game that has to be created is called `id`.
    pub async fn enter(
        &self,
        id: &Token,
        player: PlayerId,
        contest: &Contest,
        now: Timestamp,
    ) -> Result<Token> {
        let mut transaction = self.write().await?;
        let select = sqlx::query_as(
            "SELECT key, id, is_over FROM entries JOIN games ON key = game
             WHERE entries.contest = ? AND entries.player = ?",
        );
        let first: Option<(i64, Token, bool)> =
            select.bind(contest.key).bind(player).fetch_optional(&mut *transaction).await?;
        let game = |origin| NewGame {
            origin,
            fixed: Some(contest.fixed.clone()),
            ..NewGame::dealt(contest.kind)
        };
        let id = match first {
            Some((key, id, false)) => {
                make_current(&mut transaction, player, key).await?;
                id
            }
            Some(_) => {
                insert_game(&mut transaction, id, player, &game(Origin::Repeated), now).await?.1
            }
            None => {
                let origin = contest.name.day.map_or(Origin::Challenge, |_| Origin::Daily);
                let (key, id) =
                    insert_game(&mut transaction, id, player, &game(origin), now).await?;
                sqlx::query(
                    "UPDATE games SET contest = ?1 WHERE key = ?3;
                     INSERT INTO entries (contest, player, game) VALUES (?1, ?2, ?3)",
                )
                .bind(contest.key)
                .bind(player)
                .bind(key)
                .execute(&mut *transaction)
                .await?;
                id
            }
        };
        transaction.commit().await?;
        Ok(id)
    }

    pub async fn attempt(&self, player: Option<PlayerId>, contest: &Contest) -> Result<Attempt> {
        let select =
            sqlx::query_scalar("SELECT game FROM entries WHERE contest = ? AND player = ?");
        let game: Option<i64> =
            select.bind(contest.key).bind(player).fetch_optional(&self.readers).await?;
        let Some(game) = game else { return Ok(Attempt::None) };
        let select =
            sqlx::query_as("SELECT * FROM results JOIN games ON key = game WHERE game = ?");
        let over = select.bind(game).fetch_optional(&self.readers).await?;
        Ok(over.map_or(Attempt::InPlay, Attempt::Over))
    }

    /// It goes by the mines, so a repeated or imported copy of a board is that board too.
    pub async fn contests_with_layout_of(
        &self,
        viewer: Option<PlayerId>,
        game: &GameRecord,
    ) -> Result<Vec<SameLayoutContest>> {
        let select = sqlx::query_as(
            "SELECT day, attempt.is_over AS viewer_is_done
             FROM games AS seen
             JOIN contests USING (layout, rows, cols)
             LEFT JOIN entries ON entries.contest = contests.key AND entries.player = ?
             LEFT JOIN games AS attempt ON attempt.key = game
             WHERE seen.key = ?",
        );
        Ok(select.bind(viewer).bind(game.key).fetch_all(&self.readers).await?)
    }

    /// The days whose own daily the player won without help, oldest first.
    pub async fn days_won(&self, player: Option<PlayerId>) -> Result<Vec<Day>> {
        let select = sqlx::query_scalar(
            "SELECT DISTINCT day
             FROM entries CROSS JOIN results USING (game) JOIN contests ON key = contest
             WHERE entries.player = ? AND day IS NOT NULL AND ending = 'won' AND unranked = 'daily'
             ORDER BY day",
        );
        Ok(select.bind(player).fetch_all(&self.readers).await?)
    }
}
