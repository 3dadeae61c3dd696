//! The `restore` command.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::data::DataDir;
use crate::store::{CheckedBackup, SAFETY_COPY_DAYS};

#[derive(clap::Args)]
pub struct Args {
    /// The backup to restore; it is left as it is
    file: PathBuf,
    #[command(flatten)]
    data: DataDir,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { file, data }: Args) -> Result<()> {
    let (database, name) = (data.database(), file.display());
    ensure!(file.is_file(), "there is no file {name}, so nothing was restored");
    let _lock = data.claim()?;
    let refusal = || format!("cannot restore {name}, so the database is unchanged");
    let backup = CheckedBackup::prepare(&file, &database).await.with_context(refusal)?;
    data.give_to_server(backup.copy.as_file());

    let kept = backup.install().await.with_context(|| format!("cannot put {name} in place"))?;
    println!("Restored {name} to {}.", database.display());
    if let Some(kept) = kept {
        println!("The database that it replaced is now {}.", kept.display());
        println!("The server removes that file after {SAFETY_COPY_DAYS} days. Move it to keep it.");
    } else {
        println!("That folder had no database. If you meant to replace one, check --data-dir.");
    }
    Ok(())
}
