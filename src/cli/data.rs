//! The data folder, which holds the database and the server's lock file.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use crate::store::Store;

#[derive(clap::Args)]
pub struct DataDir {
    /// The folder that holds minesweeper.db
    #[arg(
        long = "data-dir",
        env = "MINESWEEPER_DATA_DIR",
        value_name = "DIR",
        default_value = "./data"
    )]
    folder: PathBuf,
}

impl DataDir {
    pub fn database(&self) -> PathBuf {
        self.folder.join("minesweeper.db")
    }

    /// Returns the database's path, or an error if it is missing, so a mistyped folder never gets an empty database.
    pub fn existing_database(&self) -> Result<PathBuf> {
        let file = self.database();
        ensure!(
            file.is_file(),
            "there is no database at {}: give the server's --data-dir",
            file.display()
        );
        Ok(file)
    }

    /// Opens the existing database for a command-line tool. It is not migrated, because a server may be using it.
    pub async fn visit(&self) -> Result<Store> {
        let file = self.existing_database()?;
        Store::visit(&file).await.with_context(|| format!("cannot open {}", file.display()))
    }

    /// Gives `file` the same owner as the database (or the data folder, if there is no database), so that the server
    /// can write a file that root created.
    pub fn give_to_server(&self, file: &File) {
        #[cfg(unix)]
        if let Ok(owned) = self.database().metadata().or_else(|_| self.folder.metadata()) {
            use std::os::unix::fs::{MetadataExt, fchown};

            // Only root may change a file's owner. For any other user this fails, and the file rightly stays theirs.
            fchown(file, Some(owned.uid()), Some(owned.gid())).ok();
        }
    }

    /// Creates the data folder and locks it until the returned file is dropped. Games in play are cached in memory, so
    /// a second server on the same data would corrupt them.
    pub fn claim(&self) -> Result<File> {
        let folder = self.folder.display();
        let cannot_write = || {
            format!("cannot write to {folder}: mend its permissions, or choose another --data-dir")
        };
        let mut builder = fs::DirBuilder::new();
        // Only the owner may read the folder, since the database holds every session's cookie.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.folder).with_context(cannot_write)?;
        let lock = File::create(self.folder.join("server.lock")).with_context(cannot_write)?;
        self.give_to_server(&lock);
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => {
                bail!("a running server is using {folder}: stop it first")
            }
            Err(TryLockError::Error(error)) => Err(error).with_context(cannot_write),
        }
    }
}
