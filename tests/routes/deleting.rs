//! Deleting a player leaves nothing of them: in the tables, in the files or in memory.

use std::fs;

use reqwest::multipart::{Form, Part};

use crate::support::{BEGINNER, Player, Server, arbiter_file};

const NAME: &str = "Wilhelmina";
const CONFIRM: [(&str, &str); 1] = [("confirm", "on")];

/// Tables whose rows belong to the site, or to several players.
const SHARED: [&str; 8] = [
    "_sqlx_migrations",
    "sqlite_sequence",
    "site",
    "contests",
    "rooms",
    "rounds",
    "racers",
    "puzzles",
];
/// A loss waits here for only a moment, so no test can count on a row.
const FLEETING: &str = "awaiting_verdict";

/// Every other table of the schema, with its count of rows.
async fn personal_tables(server: &Server) -> Vec<(String, i64)> {
    let mut tables = Vec::new();
    for table in server.texts("SELECT name FROM sqlite_schema WHERE type = 'table'").await {
        if !SHARED.contains(&&*table) {
            let rows = server.number(&format!("SELECT count(*) FROM {table}")).await;
            tables.push((table, rows));
        }
    }
    tables
}

fn files_with_the_name(server: &Server) -> Vec<String> {
    let has_name = |bytes: Vec<u8>| {
        String::from_utf8_lossy(&bytes).to_lowercase().contains(&NAME.to_lowercase())
    };
    let files = fs::read_dir(server.data_dir()).unwrap().map(|entry| entry.unwrap().path());
    let found = files.filter(|path| fs::read(path).is_ok_and(has_name));
    found.map(|path| path.display().to_string()).collect()
}

/// Leaves a row in every personal table. Returns the pages that show the name.
async fn use_everything(server: &Server, player: &Player) -> [String; 2] {
    player.win_in(server, 1, "open 1 1").await;
    player.post("/games", &[("level", "beginner"), ("daily", "on")]).await;
    player.open_and(server, "open 8 1").await;
    player.get("/practice").await;
    player.answer(&player.visit("/puzzles?lesson=one-number").await, true).await;
    player.post("/puzzles/sprint", &[]).await;
    let in_play = player.open_and(server, "flag 8 1").await;
    let numbered = [("page", "0123456789abcdef"), ("after", "0"), ("revision", "2")];
    player.htmx(in_play.moves_address(), &[&numbered[..], &[("move", "f 8 3")]].concat()).await;

    let room = player.post("/races", &[("name", NAME)]).await.path;
    player.post(&format!("{room}/start"), &[]).await;
    player.post(&format!("{room}/end"), &[]).await;
    let file = |speed| Part::bytes(arbiter_file(speed, true)).file_name(format!("{NAME}.avf"));
    let files = Form::new().part("file", file(100)).part("file", file(110));
    [room, player.upload_form("/recordings", files).await.path]
}

#[tokio::test]
async fn deleting_empties_every_personal_table_and_erases_the_name() {
    for is_by_host in [false, true] {
        let server = Server::start();
        let (laptop, phone) = (Player::named(&server, NAME).await, Player::new(&server));
        let pages = use_everything(&server, &laptop).await;
        phone.sign_in(&laptop.make_key().await, "").await;
        for (table, rows) in personal_tables(&server).await {
            assert!(rows > 0 || table == FLEETING, "this test must put a row in {table}");
        }
        for page in &pages {
            assert!(phone.get(page).await.body.contains(NAME), "{page}");
        }

        if is_by_host {
            server.command(&["players", "remove", NAME]).unwrap();
        } else {
            assert!(
                laptop.post("/player/delete", &CONFIRM).await.text(".success").contains("backups")
            );
        }
        for (table, rows) in personal_tables(&server).await {
            assert_eq!(rows, 0, "{table}");
        }
        assert_eq!(server.number("SELECT count(player) + count(game) FROM racers").await, 0);
        assert_eq!(files_with_the_name(&server), [""; 0]);
        for page in &pages {
            assert!(!phone.get(page).await.body.contains(NAME), "{page}");
        }
    }
}

#[tokio::test]
async fn what_an_earlier_release_deleted_is_erased_by_the_upgrade() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("minesweeper.db");
    fs::write(&file, include_bytes!("../fixtures/format-13.db")).unwrap();
    let mut db = <sqlx::SqliteConnection as sqlx::Connection>::connect(file.to_str().unwrap())
        .await
        .unwrap();
    let old_deletion = format!(
        "PRAGMA secure_delete = FAST;
         WITH RECURSIVE n (i) AS (SELECT 10 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
         INSERT INTO players (id, created_at, name, plain_name) SELECT i, 0, '{NAME}' || i, '{NAME}' || i FROM n;
         DELETE FROM players WHERE id >= 10"
    );
    sqlx::raw_sql(sqlx::AssertSqlSafe(old_deletion)).execute(&mut db).await.unwrap();
    sqlx::Connection::close(db).await.unwrap();
    assert!(String::from_utf8_lossy(&fs::read(file).unwrap()).contains(NAME));

    let server = Server::in_folder(data, None, &[]);
    server.wait_for_number("SELECT deletions - erased FROM site", 0).await;
    assert_eq!(files_with_the_name(&server), [""; 0]);
}

#[tokio::test]
async fn deleting_needs_a_tick_and_another_device_starts_afresh() {
    let server = Server::start();
    let (laptop, phone) = (Player::named(&server, NAME).await, Player::new(&server));
    server.deal(BEGINNER).await;
    let won = laptop.win(&laptop.get("/").await, BEGINNER).await;
    let in_play = laptop.open_and(&server, "flag 8 1").await;
    phone.sign_in(&laptop.make_key().await, "").await;
    assert_eq!(laptop.post("/player/delete", &[]).await.code, 422);
    laptop.post("/player/delete", &CONFIRM).await;

    assert_eq!(phone.get(won.game_address()).await.code, 404);
    assert_eq!(phone.play(&in_play, "flag 8 3").await.code, 404);
    let blank = phone.get("/").await;
    assert_eq!(phone.play(&blank, "flag 1 1").await.state(1, 1), "flag");
}
