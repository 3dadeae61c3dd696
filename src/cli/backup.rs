//! The `backup` command.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::data::DataDir;
use crate::store;

#[derive(clap::Args)]
pub struct Args {
    /// The copy to write; it never replaces a file that holds anything
    file: PathBuf,
    #[command(flatten)]
    data: DataDir,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { file, data }: Args) -> Result<()> {
    let (database, name) = (data.existing_database()?, file.display());
    ensure!(!file.is_dir(), "{name} is a folder: name a file in it");
    let is_free = file.metadata().ok().is_none_or(|found| found.is_file() && found.len() == 0);
    ensure!(is_free, "{name} exists already: remove it, or name a new file");
    store::copy(&database, &file).await.with_context(|| format!("cannot write {name}"))?;
    println!("Wrote {name}.");
    Ok(())
}
