//! Enforces the operator's limits on disk space.

use std::fs::File;

use sqlx::{SqliteConnection, query_scalar};

use super::copies::folder_of;
use super::database::Store;
use super::error::{Error, Result};

impl Store {
    pub fn refuse_if_disk_is_low(&self) -> Result<()> {
        // The space cannot be measured once the file has been moved, but the file can still be used.
        if fs4::available_space(&*self.file).is_ok_and(|free| free < self.limits.min_free_bytes) {
            return Err(Error::Full("the disk has less space than --min-free-disk"));
        }
        Ok(())
    }

    /// Creates an unnamed file on the database's disk. The file disappears when it is closed, even by a crash.
    pub fn temporary_file(&self) -> Result<File> {
        Ok(tempfile::tempfile_in(folder_of(&self.file)?)?)
    }

    /// Returns `Error::Full` if a limit on disk space is reached. Transactions that add a game, a player or a room call
    /// this. Those that save moves do not, so that a game in play can be finished.
    pub(super) async fn refuse_if_full(&self, db: &mut SqliteConnection) -> Result<()> {
        self.refuse_if_disk_is_low()?;
        let Some(most) = self.limits.max_data_bytes else { return Ok(()) };
        let used = query_scalar!(
            r#"SELECT (page_count - freelist_count) * page_size AS "bytes!: u64"
               FROM pragma_page_count, pragma_freelist_count, pragma_page_size"#
        );
        if used.fetch_one(db).await? > most {
            return Err(Error::Full("the data has reached --max-data-size"));
        }
        Ok(())
    }
}
