//! Copies of the database: backups, and the safety copies that upgrades and restores leave beside it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sqlx::Connection;
use sqlx::migrate::Migrator;
use tempfile::NamedTempFile;

use super::Result;
use super::file::{outdated_version, read_only};

/// How many days a copy made before an upgrade or restore is kept. It may hold since-deleted players, so it expires.
pub const SAFETY_COPY_DAYS: u16 = 7;

/// If `migrations` would upgrade the database, saves a copy beside it, named after its current version.
pub async fn keep_snapshot(file: &Path, migrations: &Migrator) -> Result<()> {
    if let Some(version) = outdated_version(file, migrations).await? {
        let snapshot = file.with_extension(format!("version-{version}.db"));
        copy_beside(file, &snapshot).await?.persist(&snapshot).map_err(io::Error::from)?;
        sync_folder_of(&snapshot)?;
        tracing::info!(snapshot = %snapshot.display(), "upgrading the database");
    }
    Ok(())
}

/// Writes a consistent copy of a database, even one in use. The copy is named `to` only once it is complete, and never
/// overwrites another file.
pub async fn copy(file: &Path, to: &Path) -> Result<()> {
    copy_beside(file, to).await?.persist_noclobber(to).map_err(io::Error::from)?;
    Ok(sync_folder_of(to)?)
}

/// Copies a database to a temporary file in the folder of `to`.
pub async fn copy_beside(file: &Path, to: &Path) -> Result<NamedTempFile> {
    let partial = temporary_beside(to)?;
    let name = partial.path().to_str().ok_or_else(|| io::Error::other("the path is not UTF-8"))?;
    let mut db = read_only(file).await?;
    sqlx::query("VACUUM INTO ?").bind(name).execute(&mut db).await?;
    db.close().await?;
    partial.as_file().sync_all()?;
    Ok(partial)
}

/// Creates an empty temporary file, readable only by its owner, in the folder of `file`.
pub fn temporary_beside(file: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().suffix(".partial").tempfile_in(folder_of(file)?)
}

/// Syncs the folder that holds `file`, so that the file's new name survives a power cut.
pub fn sync_folder_of(file: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder_of(file)?)?.sync_all() } else { Ok(()) }
}

/// Lists the copies that upgrades and restores left beside a database, including any half written in a crash.
pub fn safety_copies(database: &Path) -> io::Result<Vec<PathBuf>> {
    let mut copies = Vec::new();
    for entry in fs::read_dir(folder_of(database)?)? {
        let path = entry?.path();
        if path.file_name().and_then(|name| name.to_str()).is_some_and(is_safety_copy) {
            copies.push(path);
        }
    }
    Ok(copies)
}

pub fn remove_safety_copies(database: &Path, made_before: SystemTime) -> io::Result<()> {
    for copy in safety_copies(database)? {
        if copy.metadata()?.modified()? < made_before {
            fs::remove_file(&copy)?;
            tracing::info!(copy = %copy.display(), "removed an old safety copy");
        }
    }
    Ok(())
}

/// Whether `name` is one that this program gives its database copies. The operator's own files must never match.
fn is_safety_copy(name: &str) -> bool {
    match name.split('.').collect::<Vec<_>>()[..] {
        ["minesweeper", label, "db" | "db-wal" | "db-shm"] => {
            let number = label.strip_prefix("version-").or(label.strip_prefix("replaced-"));
            number.is_some_and(|number| number.parse::<u32>().is_ok())
        }
        _ => is_partial_copy(name),
    }
}

/// Whether `name` is that of a copy that is still being written, or was when the program crashed.
pub fn is_partial_copy(name: &str) -> bool {
    let parts: Vec<_> = name.split('.').collect();
    matches!(parts[..], ["", random, "partial" | "partial-journal"] if random.starts_with("tmp"))
}

/// Returns the folder of `file` as an absolute path, because SQLite reads a name that starts with `file:` as a URI.
pub fn folder_of(file: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(file)?;
    path.pop();
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Day;
    use crate::store::Store;
    use crate::store::file::MIGRATIONS;

    #[tokio::test]
    async fn an_upgrade_leaves_a_snapshot_that_the_older_release_opens() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("minesweeper.db");
        let store = Store::open(&file).await.unwrap();
        let player = store.players().create_player(None, Day::FIRST.start()).await.unwrap();
        store.close().await;
        let version = MIGRATIONS.iter().last().unwrap().version;
        let snapshot = folder.path().join(format!("minesweeper.version-{version}.db"));
        keep_snapshot(&file, &MIGRATIONS).await.unwrap();
        assert!(!snapshot.exists());

        std::fs::write(folder.path().join("9999_next.sql"), "DROP TABLE players").unwrap();
        keep_snapshot(&file, &Migrator::new(folder.path()).await.unwrap()).await.unwrap();
        let restored = Store::open(&snapshot).await.unwrap();
        assert!(restored.players().profile(Some(player)).await.unwrap().is_some());
    }
}
