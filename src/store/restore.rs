//! Restoring the database from a backup.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tempfile::NamedTempFile;

use super::copies::{copy_beside, sync_folder_of};
use super::error::{Error, Result};
use super::file::{self, MIGRATIONS, SUFFIXES, with_suffix};

/// A backup that has passed its checks, copied into the database's folder under a temporary name.
pub struct CheckedBackup {
    pub copy: NamedTempFile,
    database: PathBuf,
}

impl CheckedBackup {
    /// Checks a database backup, and copies it into the folder of `database`, ready to replace that file. Fails if the
    /// backup is damaged or this release cannot open it.
    pub async fn prepare(backup: &Path, database: &Path) -> Result<Self> {
        file::check_integrity(backup).await?;
        let mut db = file::read_only(backup).await?;
        // Other programs use sqlx too, so having its migrations table is not enough: the first checksum must match.
        let first = sqlx::query_scalar("SELECT checksum FROM _sqlx_migrations WHERE version = 1");
        let first: Option<Vec<u8>> = first.fetch_one(&mut db).await.ok();
        db.close().await?;
        if first.as_deref() != MIGRATIONS.iter().next().map(|migration| &*migration.checksum) {
            return Err(Error::NotOurs);
        }
        file::outdated_version(backup, &MIGRATIONS).await?;
        Ok(Self { copy: copy_beside(backup, database).await?, database: database.to_owned() })
    }

    /// Replaces the database with the backup, and returns the old database's new path, if there was one. No server may
    /// be using the folder.
    pub async fn install(self) -> Result<Option<PathBuf>> {
        let kept = set_aside(&self.database).await?;
        self.copy.persist(&self.database).map_err(io::Error::from)?;
        sync_folder_of(&self.database)?;
        Ok(kept)
    }
}

/// Renames a database and its `-wal` and `-shm` files to an unused name. Returns the new path, if it existed.
async fn set_aside(database: &Path) -> io::Result<Option<PathBuf>> {
    // Closing the last connection checkpoints the write-ahead log, so that one file holds everything.
    if let Ok(mut db) = SqliteConnectOptions::new().filename(database).connect().await {
        file::version(&mut db).await.ok();
        db.close().await.ok();
    }
    let names =
        (1..u32::MAX).map(|number| database.with_extension(format!("replaced-{number}.db")));
    let is_free = |name: &PathBuf| SUFFIXES.iter().all(|end| !with_suffix(name, end).exists());
    let kept = names.into_iter().find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    // The files are renamed because a damaged database may not be copyable.
    for suffix in SUFFIXES {
        let (from, to) = (with_suffix(database, suffix), with_suffix(&kept, suffix));
        if from.exists() {
            // The clean-up counts a safety copy's age from this date.
            File::options().write(true).open(&from)?.set_modified(SystemTime::now())?;
            file::make_private(&from)?;
            fs::rename(from, to)?;
        }
    }
    Ok(kept.exists().then_some(kept))
}
