//! The `backup` command.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::data::DataDir;
use crate::store;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the backup; an existing file is overwritten only if it is empty
    file: PathBuf,
    #[command(flatten)]
    data: DataDir,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { file, data }: Args) -> Result<()> {
    let (database, name) = (data.existing_database()?, file.display());
    ensure!(!file.is_dir(), "{name} is a folder: name a file in it");
    let exists = || format!("{name} exists already: remove it, or name a new file");
    if let Ok(found) = file.metadata() {
        ensure!(found.is_file() && found.len() == 0, exists());
        fs::remove_file(&file).ok();
    }
    match store::copy(&database, &file).await {
        // Another backup took the name while this one was being written.
        Err(store::Error::Io(error)) if error.kind() == ErrorKind::AlreadyExists => bail!(exists()),
        outcome => outcome.with_context(|| format!("cannot write {name}"))?,
    }
    println!("Wrote {name}.");
    Ok(())
}
