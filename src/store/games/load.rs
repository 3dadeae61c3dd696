//! Finding and loading games.

use std::time::Duration;

use sqlx::{SqliteConnection, query, query_scalar};

use super::encoding::{FORMAT, decode_layout, decode_moves};
use super::recordings;
use crate::engine::rules::{Grid, Rulings, TimedMove};
use crate::model::{
    Contest, GameLabel, GameRecord, Lives, NamedGame, Origin, PlayerId, RaceEntry, RowId,
    SavedGame, Timing, Token,
};
use crate::store::GameStore;
use crate::store::error::{Error, Result, unless_damaged};
use crate::store::kind::{contest_kind, kind_of, stopwatch};
use crate::store::records::results;

impl GameStore {
    /// Returns the player's current game, which is the one that their home page shows.
    pub async fn current_game(&self, player: PlayerId) -> Result<Option<GameLabel>> {
        let select =
            query_scalar!(r#"SELECT current AS "key: RowId" FROM players WHERE id = ?"#, player);
        let game = self.named_games(select.fetch_optional(&self.readers).await?.flatten()).await?;
        Ok(game.first().map(|game| game.label))
    }

    /// Returns up to 20 of the player's started, unfinished games, newest first, with daily boards and challenges last.
    pub async fn games_in_play(&self, player: PlayerId) -> Result<Vec<GameLabel>> {
        let select = query_scalar!(
            r#"SELECT key AS "key!" FROM games
               WHERE player = ? AND started_at IS NOT NULL AND NOT is_over
               ORDER BY contest IS NOT NULL, key DESC LIMIT 20"#,
            player
        );
        let games = self.named_games(select.fetch_all(&self.readers).await?).await?;
        Ok(games.iter().map(|game| game.label).collect())
    }

    /// Finds one of the player's games by its id, or by the idempotency key of the request that created it.
    pub async fn game_named(&self, player: PlayerId, name: Token) -> Result<Option<NamedGame>> {
        let select = query_scalar!(
            r#"SELECT key AS "key!" FROM games
               WHERE (id = ?2 AND player = ?1) OR (player = ?1 AND ticket = ?2)"#,
            player,
            name
        );
        Ok(self.named_games(select.fetch_optional(&self.readers).await?).await?.pop())
    }

    /// Loads a summary of each game: its id, its type of board, and whether it has begun or ended. Skips damaged games.
    async fn named_games(&self, keys: impl IntoIterator<Item = RowId>) -> Result<Vec<NamedGame>> {
        let mut games = Vec::new();
        for key in keys {
            games.extend(unless_damaged(self.named_game(key).await)?.flatten());
        }
        Ok(games)
    }

    async fn named_game(&self, key: RowId) -> Result<Option<NamedGame>> {
        let select = query!(
            "SELECT id, level, rows, cols, mines, variant, origin, is_over, started_at FROM games
             WHERE key = ?",
            key
        );
        let Some(row) = select.fetch_optional(&self.readers).await? else { return Ok(None) };
        let label = GameLabel { id: row.id, kind: kind_of!(row)?, origin: row.origin };
        Ok(Some(NamedGame { label, has_begun: row.started_at.is_some(), is_over: row.is_over }))
    }

    pub async fn load_game(&self, id: Token) -> Result<Option<SavedGame>> {
        // One transaction, so that a move that is being saved is seen whole or not at all.
        let mut db = self.readers.begin().await?;
        let select = query!(
            r#"SELECT games.key, games.player, origin, games.started_at, games.started_uptime,
                      games.started_run, is_untimed, games.level, games.rows, games.cols,
                      games.mines, games.variant, games.format, games.layout, games.first_row,
                      games.first_col, forced, unweighed, contests.key AS "contest_key?", contests.id AS "contest_id?",
                      day, rooms.id AS "room?", games.round AS "round?: u32",
                      rooms.is_open AND rooms.round = games.round AS "is_round_open?: bool",
                      had_late_moves AS "had_late_moves?", rounds.lives AS "lives?", rounds.last_call AS "last_call?"
               FROM games LEFT JOIN contests ON contests.key = contest
               LEFT JOIN rooms ON rooms.key = games.room LEFT JOIN racers ON racers.game = games.key
               LEFT JOIN rounds ON rounds.room = games.room AND rounds.number = games.round
               WHERE games.id = ?"#,
            id
        );
        let Some(row) = select.fetch_optional(&mut *db).await? else { return Ok(None) };
        if row.format != FORMAT {
            return Err(Error::Corrupt("format"));
        }
        let kind = kind_of!(row)?;
        let grid = kind.size.grid();
        let contest = (row.contest_key.zip(row.contest_id)).map(|(row_id, id)| Contest {
            row_id,
            id,
            kind: contest_kind(row.day),
            game_kind: kind,
        });
        let layout = (row.layout)
            .map(|bytes| decode_layout(&bytes, kind.size).ok_or(Error::Corrupt("layout")));
        let first = row.first_row.zip(row.first_col).map(|(row, col)| {
            grid.square(row.into(), col.into()).ok_or(Error::Corrupt("first square"))
        });
        let senders = query!("SELECT page, applied FROM pages WHERE game = ?", row.key);
        let senders = senders.fetch_all(&mut *db).await?;
        Ok(Some(SavedGame {
            record: GameRecord {
                row_id: row.key,
                id,
                owner: row.player,
                kind,
                origin: row.origin,
                contest,
                race: row.room.zip(row.round).map(|(room, round)| RaceEntry {
                    room,
                    round,
                    lives: row.lives.unwrap_or(Lives::ONE),
                    last_call: Duration::from_secs(row.last_call.unwrap_or(0)),
                    was_open: row.is_round_open == Some(true),
                    had_late_moves: row.had_late_moves == Some(true),
                }),
            },
            timing: row.started_at.map(|at| Timing {
                stopwatch: stopwatch(at, row.started_uptime, row.started_run),
                is_untimed: row.is_untimed,
            }),
            rulings: Rulings { forced: row.forced, unweighed: row.unweighed },
            layout: layout.transpose()?,
            first: first.transpose()?,
            log: load_log(&mut db, row.key, grid).await?,
            applied_by_client: senders.into_iter().map(|row| (row.page, row.applied)).collect(),
            result: results::load(&mut db, &[row.key]).await?.pop(),
            recorded: match row.origin {
                Origin::Recorded => Some(recordings::load(&mut db, row.key).await?),
                _ => None,
            },
        }))
    }
}

async fn load_log(db: &mut SqliteConnection, game: RowId, grid: Grid) -> Result<Vec<TimedMove>> {
    let chunks = query_scalar!("SELECT moves FROM log_chunks WHERE game = ? ORDER BY chunk", game);
    decode_moves(&chunks.fetch_all(db).await?.concat(), grid).ok_or(Error::Corrupt("log"))
}
