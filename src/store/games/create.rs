//! Storing a new game.

use sqlx::{SqliteConnection, query};

use super::encoding::{FORMAT, encode_layout};
use crate::model::{NewGame, PlayerId, RowId, Timestamp, Token};
use crate::store::columns::integer;
use crate::store::{GameStore, Result};

impl GameStore {
    /// Stores a new game, makes it the one on its owner's home page, and returns its id. A retried request (one with
    /// the same idempotency key) changes nothing, and returns the id of the game that it created before.
    pub async fn create_game(
        &self,
        id: Token,
        owner: PlayerId,
        NewGame { kind, origin, idempotency_key, fixed }: &NewGame,
        now: Timestamp,
    ) -> Result<Token> {
        let mut transaction = self.writer.begin().await?;
        let insert = query!(
            "INSERT INTO games
                 (id, player, ticket, level, rows, cols, mines, variant, origin, format,
                  created_at, layout, first_row, first_col)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT (player, ticket) WHERE ticket IS NOT NULL DO UPDATE SET id = id
             RETURNING key, id",
            id,
            owner,
            idempotency_key,
            kind.level,
            kind.size.grid().rows(),
            kind.size.grid().cols(),
            integer(kind.size.mines()),
            kind.variant,
            origin,
            FORMAT,
            now,
            fixed.as_ref().map(|fixed| encode_layout(&fixed.layout)),
            fixed.as_ref().map(|fixed| fixed.first.row()),
            fixed.as_ref().map(|fixed| fixed.first.col())
        );
        let game = insert.fetch_one(&mut *transaction).await?;
        if game.id == id {
            self.refuse_if_full(&mut transaction).await?;
            make_current(&mut transaction, owner, game.key).await?;
        }
        transaction.commit().await?;
        Ok(game.id)
    }
}

pub async fn make_current(db: &mut SqliteConnection, player: PlayerId, game: RowId) -> Result<()> {
    query!("UPDATE players SET current = ? WHERE id = ?", game, player).execute(db).await?;
    Ok(())
}
