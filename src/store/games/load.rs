//! Finding and loading games.

use super::board::{BoardRow, KindRow};
use super::encoding::decode_moves;
use crate::model::{ContestName, Day, GameRecord, Origin, PlayerId, SavedGame, Timestamp, Token};
use crate::rules::Kind;
use crate::store::database::Store;
use crate::store::error::{Error, Result};
use crate::store::records::results;

/// Enough of a game to name it and link to it.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct GameLabel {
    pub id: Token,
    #[sqlx(flatten, try_from = "KindRow")]
    pub kind: Kind,
    pub origin: Origin,
}

#[derive(sqlx::FromRow)]
struct GameRow {
    key: i64,
    player: PlayerId,
    origin: Origin,
    contest_id: Option<Token>,
    day: Option<Day>,
    started_at: Option<Timestamp>,
    #[sqlx(flatten)]
    board: BoardRow,
}

impl Store {
    /// The game on the player's home page.
    pub async fn current_game(&self, player: PlayerId) -> Result<Option<GameLabel>> {
        let select = sqlx::query_as(
            "SELECT games.* FROM players JOIN games ON key = current WHERE players.id = ?",
        );
        Ok(select.bind(player).fetch_optional(&self.readers).await?)
    }

    /// The player's latest games in play, with any that is no contest first.
    pub async fn games_in_play(&self, player: PlayerId) -> Result<Vec<GameLabel>> {
        let select = sqlx::query_as(
            "SELECT * FROM games WHERE player = ? AND started_at IS NOT NULL AND NOT is_over
             ORDER BY contest IS NOT NULL, key DESC LIMIT 20",
        );
        Ok(select.bind(player).fetch_all(&self.readers).await?)
    }

    pub async fn load_game(&self, id: &Token) -> Result<Option<SavedGame>> {
        let mut snapshot = self.readers.begin().await?;
        let row: Option<GameRow> = sqlx::query_as(
            "SELECT games.*, contests.id AS contest_id, day
             FROM games LEFT JOIN contests ON contests.key = contest WHERE games.id = ?",
        )
        .bind(id)
        .fetch_optional(&mut *snapshot)
        .await?;
        let Some(row) = row else { return Ok(None) };
        let chunks: Vec<Vec<u8>> =
            sqlx::query_scalar("SELECT moves FROM log_chunks WHERE game = ? ORDER BY chunk")
                .bind(row.key)
                .fetch_all(&mut *snapshot)
                .await?;
        let pages: Vec<(Token, u32)> =
            sqlx::query_as("SELECT page, applied FROM pages WHERE game = ?")
                .bind(row.key)
                .fetch_all(&mut *snapshot)
                .await?;
        let result = results::load(&mut snapshot, row.key).await?;

        let (kind, layout, first) = row.board.read()?;
        Ok(Some(SavedGame {
            record: GameRecord {
                key: row.key,
                id: id.clone(),
                owner: row.player,
                kind,
                origin: row.origin,
                contest: row.contest_id.map(|id| ContestName { id, day: row.day }),
            },
            started_at: row.started_at,
            layout,
            first,
            log: decode_moves(&chunks.concat(), kind.size.grid()).ok_or(Error::Corrupt("log"))?,
            applied_by_sender: pages.into_iter().collect(),
            result,
        }))
    }
}
