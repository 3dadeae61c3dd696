//! Checks on the database file: its schema version, its usability and its permissions.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};

use super::{Error, Result};

/// The suffixes that SQLite adds to a database's path to name its files. The empty one is the database itself.
pub const SUFFIXES: [&str; 3] = ["", "-wal", "-shm"];

/// How long a request waits for a connection, and then for another process's lock.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub static MIGRATIONS: Migrator = sqlx::migrate!();

/// Returns the last migration that the database has had, or `None` if it has had none.
pub async fn version(db: &mut SqliteConnection) -> Result<Option<i64>> {
    let is_migrated = "SELECT count(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'";
    if !sqlx::query_scalar(is_migrated).fetch_one(&mut *db).await? {
        return Ok(None);
    }
    Ok(sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(db).await?)
}

/// Returns the database's schema version if `migrations` would upgrade it, or `None` if it is current or missing. Fails
/// if the database is newer. This only reads, so a failure leaves the file unchanged.
pub async fn outdated_version(file: &Path, migrations: &Migrator) -> Result<Option<i64>> {
    if !file.exists() {
        return Ok(None);
    }
    let mut db = read_only(file).await?;
    let found = version(&mut db).await?;
    db.close().await?;

    let known = migrations.iter().map(|migration| migration.version).max().unwrap_or(0);
    match found {
        Some(found) if found > known => Err(Error::Newer { found, known }),
        _ => Ok(found.filter(|&found| found < known)),
    }
}

/// Fails if the database file is empty, or any of its files is not readable and writable, as after a bad restore.
/// SQLite would ignore these faults, or report them with no cause.
///
/// Call this before opening any connection, because closing a file drops this process's locks on it.
pub fn check(file: &Path) -> Result<()> {
    for suffix in SUFFIXES {
        let path = with_suffix(file, suffix);
        match File::options().read(true).write(true).open(&path) {
            Ok(found) if suffix.is_empty() && found.metadata()?.len() == 0 => {
                return Err(Error::Empty);
            }
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                return Err(Error::Forbidden(path));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Reads a whole database, and fails if SQLite finds it damaged.
pub async fn check_integrity(file: &Path) -> Result<()> {
    let mut db = read_only(file).await?;
    let finding: String =
        sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut db).await?;
    db.close().await?;
    if finding == "ok" { Ok(()) } else { Err(Error::DamagedFile(finding)) }
}

/// Makes a file readable only by its owner, if it exists. The database holds every session's cookie.
pub fn make_private(file: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if let Ok(found) = file.metadata() {
        use std::os::unix::fs::PermissionsExt;

        let mode = found.permissions().mode();
        if mode & 0o077 != 0 {
            fs::set_permissions(file, fs::Permissions::from_mode(mode & 0o700))?;
        }
    }
    Ok(())
}

pub fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut path = file.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}

pub async fn read_only(file: &Path) -> Result<SqliteConnection> {
    let options =
        SqliteConnectOptions::new().filename(file).read_only(true).busy_timeout(BUSY_TIMEOUT);
    Ok(SqliteConnection::connect_with(&options).await?)
}
