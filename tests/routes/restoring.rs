//! The `restore` command, and the safety copies that it and upgrades leave.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::support::{Player, Server};

const OLD_RELEASE: &[u8] = include_bytes!("../fixtures/format-1.db");

fn run_on(server: &Server, command: &str, file: &Path) -> Result<String, String> {
    server.command(&[command, file.to_str().unwrap()])
}

#[tokio::test]
async fn a_restore_keeps_the_database_that_it_replaces() {
    let (mut server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let (player, backup) = (Player::named(&server, "Ann").await, folder.path().join("copy.db"));
    run_on(&server, "backup", &backup).unwrap();
    let later = player.win_in(&server, 9, "open 1 1").await;
    assert!(run_on(&server, "restore", &backup).unwrap_err().contains("server is using"));

    // After a kill, the latest game is only in the write-ahead log.
    let replaced = server.data_dir().join("minesweeper.replaced-1.db");
    for (file, code) in [(&backup, 404), (&replaced, 200)] {
        server.kill();
        assert!(run_on(&server, "restore", file).unwrap().contains("minesweeper.replaced-"));
        server.restart();
        assert_eq!(player.get(later.game_address()).await.code, code);
        assert_eq!(player.name().await, "Ann");
    }
}

#[tokio::test]
async fn a_daily_backup_is_made_at_the_start_and_can_be_restored() {
    let (mut server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let (player, backups) = (Player::named(&server, "Ann").await, folder.path().join("new"));
    server.restart_with(&["--backup-dir", backups.to_str().unwrap()]);
    let find = || {
        let mut files =
            fs::read_dir(&backups).into_iter().flatten().flatten().map(|file| file.path());
        files.find(|file| file.extension().is_some_and(|extension| extension == "db"))
    };
    for _ in (0..1000).take_while(|_| find().is_none()) {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    player.post("/settings", &[("name", "Bea")]).await;
    server.kill();
    run_on(&server, "restore", &find().unwrap()).unwrap();
    server.restart();
    assert_eq!(player.name().await, "Ann");
}

#[tokio::test]
async fn a_file_that_is_no_sound_backup_is_refused_and_changes_nothing() {
    let (mut server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let player = Player::named(&server, "Ann").await;
    let path = |name| folder.path().join(name);
    server.execute("INSERT INTO _sqlx_migrations VALUES (9999, 'next', 0, TRUE, x'00', 0)").await;
    run_on(&server, "backup", &path("newer")).unwrap();
    server.execute("DELETE FROM _sqlx_migrations WHERE version = 9999").await;
    fs::write(path("empty"), "").unwrap();
    fs::write(path("text"), "not a database ".repeat(99)).unwrap();
    fs::write(path("cut"), &OLD_RELEASE[..OLD_RELEASE.len() / 2]).unwrap();
    let mut holed = OLD_RELEASE.to_vec();
    holed[40_960..45_056].fill(0);
    fs::write(path("holed"), holed).unwrap();

    server.kill();
    for (name, cause) in [
        ("mistyped", "there is no file"),
        ("empty", "not a database of this game"),
        ("text", "not a database"),
        ("cut", "malformed"),
        ("holed", "damaged"),
        ("newer", "from a newer release"),
    ] {
        let refusal = run_on(&server, "restore", &path(name)).unwrap_err();
        assert!(refusal.contains(cause), "{name}: {refusal}");
    }
    server.restart();
    assert_eq!(player.name().await, "Ann");
}

#[tokio::test]
async fn an_older_backup_replaces_a_database_that_cannot_be_read() {
    let (mut server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let backup = folder.path().join("old.db");
    fs::write(&backup, OLD_RELEASE).unwrap();
    server.kill();
    fs::remove_file(server.data_dir().join("minesweeper.db-wal")).unwrap();
    fs::write(server.data_dir().join("minesweeper.db"), "ruined").unwrap();
    run_on(&server, "restore", &backup).unwrap();
    assert_eq!(fs::read(server.data_dir().join("minesweeper.replaced-1.db")).unwrap(), b"ruined");
    server.restart();
    assert_eq!(server.number("SELECT count(*) FROM players").await, 3);
}

#[tokio::test]
async fn safety_copies_are_removed_after_a_week_and_a_hosts_own_files_never() {
    let data = tempfile::tempdir().unwrap();
    let files = [
        ("minesweeper.version-1.db", 8, false),
        ("minesweeper.replaced-1.db", 8, false),
        (".tmpAb12Cd.partial", 8, false),
        ("minesweeper.version-13.db", 6, true),
        ("minesweeper.version-1.db.kept", 99, true),
        ("minesweeper.monday.db", 99, true),
    ]
    .map(|(name, days, is_kept)| {
        let (path, age) = (data.path().join(name), Duration::from_hours(24 * days));
        File::create(&path).unwrap().set_modified(SystemTime::now() - age).unwrap();
        (path, is_kept)
    });
    let server = Server::in_folder(data, None, &[]);
    // Erasing is the clean-up's last step.
    server.wait_for_number("SELECT deletions - erased FROM site", 0).await;
    for (path, is_kept) in files {
        assert_eq!(path.exists(), is_kept, "{}", path.display());
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_database_and_every_copy_are_private_on_a_new_site_and_an_old_one() {
    use std::os::unix::fs::PermissionsExt;

    for existing in [&[][..], &["minesweeper.db", "minesweeper.version-0.db"]] {
        let data = tempfile::tempdir().unwrap();
        fs::set_permissions(&data, fs::Permissions::from_mode(0o755)).unwrap();
        for path in existing.iter().map(|name| data.path().join(name)) {
            fs::write(&path, OLD_RELEASE).unwrap();
            fs::set_permissions(path, fs::Permissions::from_mode(0o644)).unwrap();
        }
        let server = Server::in_folder(data, None, &[]);
        run_on(&server, "backup", &server.data_dir().join("minesweeper.copy.db")).unwrap();
        let files = fs::read_dir(server.data_dir()).unwrap().map(Result::unwrap);
        let modes: Vec<u32> = files
            .filter(|file| file.file_name().to_string_lossy().starts_with("minesweeper"))
            .map(|file| file.metadata().unwrap().permissions().mode() & 0o777)
            .collect();
        assert_eq!(modes, vec![0o600; 4 + existing.len()]);
    }
}
