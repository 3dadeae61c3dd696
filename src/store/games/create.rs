//! Storing a new game.

use sqlx::SqliteConnection;

use super::encoding::{FORMAT, encode_layout};
use crate::model::{NewGame, PlayerId, Timestamp, Token};
use crate::store::database::{Store, integer};
use crate::store::error::Result;

impl Store {
    /// Stores a new game as `id` and returns that. If the player has a game with this `ticket`
    /// already, it stores nothing and returns that game's id.
    pub async fn create_game(
        &self,
        id: &Token,
        owner: PlayerId,
        game: &NewGame,
        now: Timestamp,
    ) -> Result<Token> {
        let mut transaction = self.write().await?;
        let (_, id) = insert_game(&mut transaction, id, owner, game, now).await?;
        transaction.commit().await?;
        Ok(id)
    }
}

/// Stores a game as its owner's current one, and returns its key and id.
pub async fn insert_game(
    db: &mut SqliteConnection,
    id: &Token,
    owner: PlayerId,
    NewGame { kind, origin, ticket, fixed }: &NewGame,
    now: Timestamp,
) -> Result<(i64, Token)> {
    let (key, id) = sqlx::query_as(
        "INSERT INTO games
             (id, player, ticket, level, rows, cols, mines, no_guess, origin, format, created_at,
              layout, first_row, first_col)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT (player, ticket) WHERE ticket IS NOT NULL DO UPDATE SET id = id
         RETURNING key, id",
    )
    .bind(id)
    .bind(owner)
    .bind(ticket)
    .bind(kind.level.map(<&str>::from))
    .bind(kind.size.grid().rows())
    .bind(kind.size.grid().cols())
    .bind(integer(kind.size.mines()))
    .bind(kind.variant.is_no_guess())
    .bind(origin)
    .bind(FORMAT)
    .bind(now)
    .bind(fixed.as_ref().map(|fixed| encode_layout(&fixed.layout)))
    .bind(fixed.as_ref().map(|fixed| fixed.first.row()))
    .bind(fixed.as_ref().map(|fixed| fixed.first.col()))
    .fetch_one(&mut *db)
    .await?;
    make_current(db, owner, key).await?;
    Ok((key, id))
}

pub async fn make_current(db: &mut SqliteConnection, player: PlayerId, game: i64) -> Result<()> {
    sqlx::query("UPDATE players SET current = ? WHERE id = ?")
        .bind(game)
        .bind(player)
        .execute(db)
        .await?;
    Ok(())
}
