//! One player's name, key and settings.

use sqlx::{query, query_scalar};

use crate::engine::rules::{Size, Variant};
use crate::model::{Key, Name, PlayerId, Profile, Settings};
use crate::store::columns::integer;
use crate::store::kind::size;
use crate::store::{PlayerStore, Result};

impl PlayerStore {
    /// Returns the player's profile, or `None` for a visitor who is not yet a player, or a deleted player.
    pub async fn profile(&self, player: Option<PlayerId>) -> Result<Option<Profile>> {
        let Some(player) = player else { return Ok(None) };
        let select = query!(
            r#"SELECT name, hex(substr(key_hash, 1, 3)) AS "key_tag!: String", settings, variant, language,
                      custom_rows AS "rows: u8", custom_cols AS "cols: u8", custom_mines AS "mines: u16"
               FROM players WHERE id = ?"#,
            player
        );
        Ok(select.fetch_optional(&self.readers).await?.map(|row| Profile {
            name: row.name,
            key_tag: row.key_tag,
            settings: row.settings,
            variant: row.variant,
            custom_size: row
                .rows
                .zip(row.cols)
                .zip(row.mines)
                .and_then(|((rows, cols), mines)| size(rows, cols, mines)),
            language: row.language,
        }))
    }

    pub async fn save_settings(&self, player: PlayerId, settings: Settings) -> Result<()> {
        let update = query!("UPDATE players SET settings = ? WHERE id = ?", settings, player);
        update.execute(&self.writer.pool).await?;
        Ok(())
    }

    pub async fn set_language(&self, player: PlayerId, tag: Option<&str>) -> Result<()> {
        let update = query!("UPDATE players SET language = ? WHERE id = ?", tag, player);
        update.execute(&self.writer.pool).await?;
        Ok(())
    }

    pub async fn set_variant(&self, player: PlayerId, variant: Variant) -> Result<()> {
        let update = query!(
            "UPDATE players SET variant = ?1 WHERE id = ?2 AND variant != ?1",
            variant,
            player
        );
        update.execute(&self.writer.pool).await?;
        Ok(())
    }

    pub async fn set_custom_size(&self, player: PlayerId, size: Size) -> Result<()> {
        let update = query!(
            "UPDATE players SET custom_rows = ?1, custom_cols = ?2, custom_mines = ?3
             WHERE id = ?4 AND (custom_rows, custom_cols, custom_mines) IS NOT (?1, ?2, ?3)",
            size.grid().rows(),
            size.grid().cols(),
            integer(size.mines()),
            player
        );
        update.execute(&self.writer.pool).await?;
        Ok(())
    }

    /// Sets or clears a name. Returns `false` if the name is taken.
    pub async fn set_name(&self, player: PlayerId, name: Option<&Name>) -> Result<bool> {
        let mut transaction = self.writer.begin().await?;
        // Free the name if its holder's cookie never came back. A new visitor whose reply was lost retries as a new
        // player, and must be able to take the same name.
        let release = query!(
            "UPDATE players SET name = NULL, plain_name = NULL
             WHERE plain_name = ? AND NOT has_returned",
            name.map(Name::plain)
        );
        release.execute(&mut *transaction).await?;
        let update = query!(
            "UPDATE OR IGNORE players SET name = ?, plain_name = ? WHERE id = ?",
            name.map(Name::shown),
            name.map(Name::plain),
            player
        );
        let is_set = update.execute(&mut *transaction).await?.rows_affected() == 1;
        transaction.commit().await?;
        Ok(is_set)
    }

    /// Recomputes the case-insensitive form by which stored names are compared, since it can change with the Unicode
    /// version. If two names then compare equal, both players keep their names.
    pub async fn refold_names(&self) -> Result<()> {
        let select =
            query!(r#"SELECT id, name AS "name!", plain_name FROM players WHERE name IS NOT NULL"#);
        for row in select.fetch_all(&self.readers).await? {
            if let Ok(name) = row.name.parse::<Name>()
                && row.plain_name.as_deref() != Some(name.plain())
            {
                let update = query!(
                    "UPDATE OR IGNORE players SET plain_name = ? WHERE id = ? AND name = ?",
                    name.plain(),
                    row.id,
                    row.name
                );
                update.execute(&self.writer.pool).await?;
            }
        }
        Ok(())
    }

    pub async fn player_named(&self, name: &Name) -> Result<Option<PlayerId>> {
        let select = query_scalar!("SELECT id FROM players WHERE plain_name = ?", name.plain());
        Ok(select.fetch_optional(&self.readers).await?)
    }

    /// Sets the player's sign-in key, replacing any earlier one. Only the key's hash is stored.
    pub async fn set_key(&self, player: PlayerId, key: &Key) -> Result<()> {
        let hash = key.hash().to_vec();
        let update = query!("UPDATE players SET key_hash = ? WHERE id = ?", hash, player);
        update.execute(&self.writer.pool).await?;
        Ok(())
    }

    pub async fn player_with_key(&self, key: &Key) -> Result<Option<PlayerId>> {
        let hash = key.hash().to_vec();
        let select = query_scalar!("SELECT id FROM players WHERE key_hash = ?", hash);
        Ok(select.fetch_optional(&self.readers).await?)
    }
}
