//! The database as a file: its version, its upgrades and its copies.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};

use super::{Error, Result};

/// How long a request waits for a connection, and then for another process's lock.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub static MIGRATIONS: Migrator = sqlx::migrate!();

/// The version of an existing database that `migrations` would upgrade. A newer one is refused.
/// It only reads, so a refusal leaves the file as it was.
pub async fn outdated_version(file: &Path, migrations: &Migrator) -> Result<Option<i64>> {
    if !file.exists() {
        return Ok(None);
    }
    let mut db = read_only(file).await?;
    let is_migrated = "SELECT count(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'";
    let mut found = None;
    if sqlx::query_scalar(is_migrated).fetch_one(&mut db).await? {
        let select = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
        found = select.fetch_one(&mut db).await?;
    }
    db.close().await?;
    let known = migrations.iter().map(|migration| migration.version).max().unwrap_or(0);
    match found {
        Some(found) if found > known => Err(Error::Newer { found, known }),
        _ => Ok(found.filter(|&found| found < known)),
    }
}

/// Keeps a copy beside a database that is about to be upgraded, named for the version it holds.
pub async fn keep_snapshot(file: &Path, migrations: &Migrator) -> Result<()> {
    if let Some(version) = outdated_version(file, migrations).await? {
        let snapshot = file.with_extension(format!("version-{version}.db"));
        copy(file, &snapshot).await?;
        tracing::info!(snapshot = %snapshot.display(), "upgrading the database");
    }
    Ok(())
}

/// Writes a consistent copy, even of a database in use. It gets its name only once it is whole.
pub async fn copy(file: &Path, to: &Path) -> Result<()> {
    // SQLite would read a relative name that starts with `file:` as a URI.
    let partial = std::path::absolute(to)?.with_added_extension("partial");
    let name = partial.to_str().ok_or_else(|| io::Error::other("the path is not UTF-8"))?;
    let target = File::create(&partial)?;
    let write = async {
        // Only the owner may read the copy, since it holds every session's cookie.
        #[cfg(unix)]
        target.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        let mut db = read_only(file).await?;
        sqlx::query("VACUUM INTO ?").bind(name).execute(&mut db).await?;
        db.close().await?;
        target.sync_all()?;
        Ok(fs::rename(&partial, to)?)
    };
    write.await.inspect_err(|_| drop(fs::remove_file(&partial)))
}

async fn read_only(file: &Path) -> Result<SqliteConnection> {
    let options =
        SqliteConnectOptions::new().filename(file).read_only(true).busy_timeout(BUSY_TIMEOUT);
    Ok(SqliteConnection::connect_with(&options).await?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Day;
    use crate::store::Store;

    #[tokio::test]
    async fn an_upgrade_leaves_a_snapshot_that_the_older_release_opens() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("minesweeper.db");
        let store = Store::open(&file).await.unwrap();
        let player = store.create_player(Day::FIRST.start()).await.unwrap();
        store.close().await;
        let version = MIGRATIONS.iter().last().unwrap().version;
        let snapshot = folder.path().join(format!("minesweeper.version-{version}.db"));
        keep_snapshot(&file, &MIGRATIONS).await.unwrap();
        assert!(!snapshot.exists());

        fs::write(folder.path().join("9999_next.sql"), "DROP TABLE players").unwrap();
        keep_snapshot(&file, &Migrator::new(folder.path()).await.unwrap()).await.unwrap();
        let restored = Store::open(&snapshot).await.unwrap();
        assert!(restored.profile(player).await.unwrap().is_some());
    }
}
