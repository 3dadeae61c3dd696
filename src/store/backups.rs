//! Daily backups in a folder that the host has chosen.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use super::copies::{copy_beside, is_partial_copy, sync_folder_of};
use super::database::Store;
use super::error::Result;
use super::file;
use crate::model::Day;

const BACKUPS_KEPT: usize = 7;
/// A half-written copy of this age was left by a crash, and is not another server's work in progress.
const STALE: Duration = Duration::from_hours(12);

impl Store {
    /// Writes a checked copy of the database into `folder`, unless it has one of `today`. Only once that has succeeded
    /// does it remove the oldest.
    ///
    /// A backup's name holds the database's id. So another site, or this one started again on an empty database, never
    /// removes these backups.
    pub async fn back_up(&self, folder: &Path, today: Day) -> Result<()> {
        let ending = format!("-{}.db", self.site_id().await?);
        let backup = folder.join(format!("minesweeper-{today}{ending}"));
        if backup.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
            return Ok(());
        }
        fs::create_dir_all(folder)?;
        let copy = copy_beside(&self.file, &backup).await?;
        file::check_integrity(copy.path()).await?;
        let older = names_in(folder)?;
        copy.persist(&backup).map_err(io::Error::from)?;
        sync_folder_of(&backup)?;
        tracing::info!(backup = %backup.display(), "made a backup");

        let is_ours = |name: &&String| {
            let day = name.strip_prefix("minesweeper-").and_then(|rest| rest.strip_suffix(&ending));
            day.is_some_and(|day| day.parse::<Day>().is_ok_and(|day| day != today))
        };
        for name in older.iter().filter(is_ours).rev().skip(BACKUPS_KEPT - 1) {
            fs::remove_file(folder.join(name))?;
        }
        for partial in
            older.iter().filter(|name| is_partial_copy(name)).map(|name| folder.join(name))
        {
            let age =
                partial.metadata().and_then(|found| found.modified()).map(|time| time.elapsed());
            if matches!(age, Ok(Ok(age)) if age > STALE) {
                fs::remove_file(partial)?;
            }
        }
        Ok(())
    }
}

/// Returns the names of the files in `folder` in alphabetical order, which for backups is oldest first.
fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.extend(entry?.file_name().into_string());
    }
    names.sort();
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn seven_are_kept_and_neither_a_failure_nor_another_database_removes_one() {
        let [data, other, folder] = [(); 3].map(|()| tempfile::tempdir().unwrap());
        let store = Store::open(&data.path().join("minesweeper.db")).await.unwrap();
        let day = |number| "2030-01-01".parse::<Day>().unwrap().plus(number);
        let listed = || {
            names_in(folder.path())
                .unwrap()
                .iter()
                .map(|name| name[17..22].to_owned())
                .collect::<Vec<_>>()
        };
        for number in 0..9 {
            store.back_up(folder.path(), day(number)).await.unwrap();
        }
        let week = ["01-03", "01-04", "01-05", "01-06", "01-07", "01-08", "01-09"];
        assert_eq!(listed(), week);

        // A row that breaks a constraint is copied, and the check then finds it.
        let damage = "PRAGMA writable_schema = ON; CREATE TABLE t (n); INSERT INTO t VALUES (NULL);
                      UPDATE sqlite_schema SET sql = 'CREATE TABLE t (n NOT NULL)' WHERE name = 't'";
        sqlx::raw_sql(damage).execute(&store.writer.pool).await.unwrap();
        assert!(store.back_up(folder.path(), day(9)).await.is_err());
        assert_eq!(listed(), week);

        let fresh = Store::open(&other.path().join("minesweeper.db")).await.unwrap();
        fresh.back_up(folder.path(), day(9)).await.unwrap();
        assert_eq!(listed()[..7], week);
    }
}
