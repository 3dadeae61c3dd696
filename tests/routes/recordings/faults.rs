//! Whatever goes wrong in an upload, every file is stored or named.

use std::time::Duration;

use sqlx::Connection;

use crate::support::{Page, Player, Server, arbiter_file};

async fn upload_150_games(player: &Player) -> Page {
    let games: Vec<_> =
        (10..160).map(|pace| (pace.to_string(), arbiter_file(pace, true))).collect();
    let files: Vec<_> = games.iter().map(|(name, bytes)| (&**name, &**bytes)).collect();
    let mut report = player.upload_files(&files).await;
    while report.has("#report[data-import=running]") {
        assert!(report.has("progress") && report.body.contains("http-equiv=\"refresh\""));
        tokio::time::sleep(Duration::from_millis(200)).await;
        report = player.get(&report.path).await;
    }
    report
}

/// Checks that the report tells the truth about every file, and returns how many were added.
async fn added_of_150(server: &Server, report: &Page) -> usize {
    let added: usize = report.attr("#counts", "data-added").parse().unwrap();
    assert_eq!(server.number("SELECT count(*) FROM games").await, i64::try_from(added).unwrap());
    assert_eq!(report.all("#files a").len(), added);
    assert_eq!(report.all("#files .refused").len(), 150 - added);
    added
}

#[tokio::test]
async fn a_database_that_is_locked_for_seven_seconds_loses_no_file() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let mut intruder = server.database().await;
    let lock = intruder.begin_with("BEGIN EXCLUSIVE").await.unwrap();
    let (report, ()) = tokio::join!(upload_150_games(&player), async {
        tokio::time::sleep(Duration::from_secs(7)).await;
        lock.rollback().await.unwrap();
    });
    assert_eq!(added_of_150(&server, &report).await, 150);
}

#[tokio::test]
async fn an_import_that_outlasts_its_request_is_reported_as_running_and_then_finishes() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let mut intruder = server.database().await;
    let lock = intruder.begin_with("BEGIN EXCLUSIVE").await.unwrap();
    let report = player.upload("/recordings", arbiter_file(20, true)).await;
    assert!(report.has("#report[data-import=running] progress") && !report.has("#upload"));
    lock.rollback().await.unwrap();
    server.wait_for_number("SELECT count(*) FROM games", 1).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_disk_that_fills_each_file_is_stored_or_named() {
    let mut server = Server::start();
    server.restart_to_limit_files();
    let player = Player::named(&server, "Ann").await;
    server.let_files_grow(Some(400_000)).await;
    let report = upload_150_games(&player).await;
    let added = added_of_150(&server, &report).await;
    assert!((1..150).contains(&added), "{added}");
    assert!(report.text("#files .refused").contains("could not save"));
}

#[tokio::test]
async fn a_newcomer_keeps_the_games_that_were_stored_before_the_site_filled() {
    let mut server = Server::start();
    let padding = "CREATE TABLE padding AS SELECT zeroblob(1000000)";
    server.execute(padding).await;
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    server.restart_with(&["--max-data-size", &format!("{}B", server.number(size).await + 20_000)]);
    let player = Player::new(&server);
    let added = added_of_150(&server, &upload_150_games(&player).await).await;
    assert!((1..150).contains(&added), "{added}");
    let totals = player.get("/stats").await.text("#totals tbody tr");
    assert!(totals.starts_with(&format!("Recorded Beginner {added} ")), "{totals}");
}

#[tokio::test]
async fn a_part_that_is_sent_again_is_taken_once_and_its_games_are_listed_after_a_restart() {
    let mut server = Server::start();
    let player = Player::named(&server, "Ann").await;
    for (part, pace) in [("0", 20), ("1", 30), ("1", 30)] {
        let fields = [("upload", "0123456789abcdef"), ("part", part)];
        player.upload_with(&fields, &[("a", &arbiter_file(pace, true)), ("b", b"?")]).await;
    }
    let report = player.get("/recordings/0123456789abcdef").await;
    assert_eq!(report.text("#counts"), "Added: 2. Already here: 0. Not added: 2.");
    server.restart();
    assert_eq!(player.get(&report.path).await.all("#files a").len(), 2);
}
