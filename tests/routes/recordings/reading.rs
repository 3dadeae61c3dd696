//! The files that an upload takes, and what it says of each.

use crate::support::{Player, Server, arbiter_file, run, zip_of};

#[tokio::test]
async fn a_recording_becomes_a_reviewed_game_with_its_own_date_and_no_name() {
    let server = Server::start();
    let player = Player::named(&server, "Zoë").await;
    let review = player.upload_files(&[("Ann Lee.avf", &arbiter_file(20, true))]).await;
    assert!(review.text("h1").starts_with("Recorded Beginner, won in"));
    assert!(
        review.text("#reviewing header p").ends_with("on 2022-10-18.")
            && review.text("#pointer").starts_with("[[")
    );
    assert!(!review.has("[action$=challenge]") && review.all("#viewport [data-state]").len() == 64);
    let again = player.fill_in(&review, "#from-here", &[("step", "2")]).await;
    assert_eq!((again.status(), again.board().len()), ("playing", 8));

    let stats = player.get("/stats").await;
    assert!(stats.text("#totals tbody tr").starts_with("Recorded Beginner 1 1 100% –"));
    assert!(stats.text(".history tbody tr").starts_with("2022-10-18 20:15 Won in"));
    assert!(!player.get("/leaderboard").await.has(".ranking"));
    assert_eq!(player.get("/").await.text("#best"), "–");
    for file in std::fs::read_dir(server.data_dir()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("Ann Lee"));
    }
}

#[tokio::test]
async fn each_file_of_several_is_reported_and_the_same_game_is_kept_once() {
    let server = Server::start();
    let (player, won, lost) =
        (Player::new(&server), arbiter_file(20, true), arbiter_file(20, false));
    let files: [(&str, &[u8]); 5] = [
        ("<b>a", &won),
        ("cut", &won[..90]),
        ("copy", &won),
        ("x.zip", b"PK\x03\x04"),
        ("b", &lost),
    ];
    let report = player.upload_files(&files).await;
    assert_eq!(report.text("#counts"), "Added: 2. Already here: 1. Not added: 2.");
    let rows = report.texts("#files tbody tr");
    assert!(rows[2].starts_with("<b>a Won in") && rows[3].ends_with("already here"), "{rows:?}");
    assert!(rows[0].ends_with("but it is cut short.") && rows[1].contains("damaged"), "{rows:?}");

    // The same game in another format.
    let replay = report.attr("#files a", "href").replace("review", "replay.evf");
    let again = player.upload("/recordings", player.get(&replay).await.bytes).await;
    assert!(again.text("#news").contains("already"), "{}", again.text("#news"));
    assert_eq!(server.number("SELECT count(*) FROM games").await, 2);
}

#[tokio::test]
async fn a_bad_upload_names_its_cause_and_stores_nothing() {
    let server = Server::start();
    let (player, huge) = (Player::new(&server), vec![0; 5 << 20]);
    for (file, cause) in
        [(("", &b""[..]), "Choose"), (("a", b"hello"), "not an AVF"), (("a", &huge), "4 MB")]
    {
        let page = player.upload_files(&[file]).await;
        assert!(page.code == 422 && page.text("main").contains(cause), "{cause}");
    }
    assert_eq!(server.number("SELECT count(*) FROM players").await, 0);

    player.upload_files(&[("a", &arbiter_file(20, true))]).await;
    server.execute("UPDATE players SET recorded_bytes = 100 << 20").await;
    let page = player.upload_files(&[("b", &arbiter_file(30, true))]).await;
    assert!(page.code == 413 && page.text("main").contains("100 MB"));
}

#[tokio::test]
async fn a_zip_is_read_and_an_archive_that_cannot_be_is_named_for_what_it_is() {
    let server = Server::start();
    let player = Player::new(&server);
    let zip = zip_of(&[("Pokal/Zoë.avf", &arbiter_file(20, true)), ("Pokal/notes.txt", b"hello")]);
    let files: [(&str, &[u8]); 3] =
        [("a", &zip), ("b", &zip_of(&[])), ("c", b"Rar!\x1a\x07\x01\0")];
    let rows = player.upload_files(&files).await.texts("#files tbody tr");
    let starts = [
        "Pokal/notes.txt This",
        "b This archive has no files",
        "c This site cannot open RAR",
        "Pokal/Zoë.avf Won",
    ];
    assert!(
        rows.len() == 4 && rows.iter().zip(starts).all(|(row, start)| row.starts_with(start)),
        "{rows:?}"
    );
}

#[tokio::test]
async fn a_game_is_dated_by_its_end_where_its_file_gives_its_start() {
    let server = Server::start();
    Player::new(&server).upload("/recordings", arbiter_file(3000, true)).await;
    let times = "SELECT time(started_at / 1000, 'unixepoch') || ' ' || time(finished_at / 1000, 'unixepoch')
                 FROM games JOIN results ON game = key";
    assert_eq!(server.texts(times).await, ["20:15:35 20:16:35"]);
}

#[test]
fn the_command_line_answers_for_each_game_of_an_archive() {
    let zip = zip_of(&[("a.avf", &arbiter_file(20, true)), ("b.avf", &arbiter_file(20, false))]);
    let output = run(&["analyze", "--json", "-"], zip).unwrap();
    let games = output.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let games: Vec<_> = games.map(|game| format!("{} {}", game["file"], game["won"])).collect();
    assert_eq!(games, [r#""standard input: a.avf" true"#, r#""standard input: b.avf" false"#]);
}
