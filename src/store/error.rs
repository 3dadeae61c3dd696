//! What can go wrong with the store.

use std::path::PathBuf;
use std::sync::Arc;

// SQLite's primary result codes, which are the low byte of the extended codes that it reports.
const BUSY: i32 = 5;
const LOCKED: i32 = 6;
const IO_ERROR: i32 = 10;
const FULL: i32 = 13;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Sql(sqlx::Error),
    /// The row to be changed has been deleted, for example by the operator from the command line.
    #[error("the game or its player has been deleted")]
    Gone,
    /// There is no disk space for a new game, player or recording. The text names the limit that was reached.
    #[error("{0}")]
    Full(&'static str),
    #[error("the player's recordings have reached their limit")]
    NoRoomForRecordings,
    /// The error from a transaction that was saving several requests' moves together. Each of those requests gets it.
    #[error(transparent)]
    Shared(Arc<Self>),
    #[error(transparent)]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(
        "it is from a newer release (version {found}; this one knows up to {known}): \
         upgrade minesweeper, or restore a backup"
    )]
    Newer { found: i64, known: i64 },
    #[error("it is from an older release: start this release's server once, to upgrade it")]
    Older,
    #[error(
        "the file is empty, as after a copy that failed: restore a backup, or delete it to start \
         a new site"
    )]
    Empty,
    #[error(
        "this user may not read and write {}, as when it was copied in as root: give it to the \
         server's user with chown",
        .0.display()
    )]
    Forbidden(PathBuf),
    #[error("it is damaged: {0}")]
    DamagedFile(String),
    #[error("it is not a database of this game")]
    NotOurs,
    #[error("a stored {0} cannot be read")]
    Corrupt(&'static str),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::Database(error) if error.is_foreign_key_violation() => Self::Gone,
            sqlx::Error::ColumnDecode { .. } => Self::Corrupt("column"),
            error => Self::Sql(error),
        }
    }
}

impl Error {
    /// Whether the disk or another process is at fault, so that trying later may work.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Shared(error) => error.is_outage(),
            Self::Io(_) | Self::Sql(sqlx::Error::PoolTimedOut) => true,
            Self::Sql(sqlx::Error::Database(error)) => error
                .code()
                .and_then(|code| code.parse::<i32>().ok())
                .is_some_and(|code| matches!(code & 0xff, BUSY | LOCKED | IO_ERROR | FULL)),
            _ => false,
        }
    }
}

/// Turns `Error::Corrupt` into `Ok(None)`, so that a list can skip a damaged game instead of failing.
pub fn unless_damaged<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(Error::Corrupt(_)) => Ok(None),
        outcome => outcome.map(Some),
    }
}
