//! Dealing and playing, and keeping a game through thick and thin.

use futures_util::future::join_all;

use crate::support::{BEGINNER, Player, Server, words};

#[tokio::test]
async fn each_level_deals_a_covered_board_whose_first_open_is_a_zero() {
    let server = Server::start();
    let player = Player::new(&server);
    for (level, rows, cols, mines) in
        [("beginner", 9, 9, 10), ("intermediate", 16, 16, 40), ("Expert", 16, 30, 99)]
    {
        let page = player.post("/games", &[("level", level)]).await;
        assert_eq!(page.board(), vec!["#".repeat(cols); rows]);
        assert_eq!((page.status(), page.text("#mines-left")), ("ready", mines.to_string()));
        assert_eq!(player.play(&page, &format!("open {rows} {cols}")).await.state(rows, cols), "0");
    }
}

#[tokio::test]
async fn no_mine_or_clock_exists_until_the_first_open() {
    let server = Server::start();
    let player = Player::new(&server);
    let page = player.play(&player.get("/").await, "flag 1 1; open 1 1; chord 2 2").await;
    assert_eq!((page.status(), page.state(1, 1)), ("ready", "flag"));
    let laid = "SELECT count(layout) + count(started_at) FROM games";
    assert_eq!(server.number(laid).await, 0);
    player.play(&page, "open 5 5").await;
    assert_eq!(server.number(laid).await, 2);
}

#[tokio::test]
async fn the_status_says_what_each_move_did() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    for (action, status) in [
        ("open 1 1", "Opened 63 squares around row 1, column 1."),
        (
            "chord 7 1",
            "To open the squares around it, the number at row 7, column 1 needs exactly 1 flag next to it. It has 0.",
        ),
        ("flag 8 1", "Flagged row 8, column 1. 9 mines left."),
        (
            "open 8 1",
            "There is a flag at row 8, column 1. Remove the flag before you open that square.",
        ),
        ("chord 7 1", "Opened 1 square: a 4 at row 8, column 2."),
        ("unflag 8 1", "Removed the flag at row 8, column 1. 10 mines left."),
        (
            "flag 8 4; chord 7 3",
            "You opened the squares around row 7, column 3 and hit a mine. The flag at row 8, column 4 was wrong.",
        ),
    ] {
        assert_eq!(player.play(&page, action).await.text("#status"), status);
    }
}

#[tokio::test]
async fn a_loss_shows_everything_and_cannot_be_undone() {
    let server = Server::start();
    let (player, before) = Player::dealt(&server, "..*.*.*").await;
    let page = player.play(&before, "open 1 1; flag 1 3; flag 1 4; open 1 5; open 1 6").await;
    assert_eq!((page.status(), page.board()), ("lost", vec![".1FX@#*".to_owned()]));
    assert_eq!(page.attr("#r1c3", "aria-label"), "correct flag");
    assert_eq!([4, 5, 7].map(|col| page.state(1, col)), ["wrong-flag", "exploded", "mine"]);
    assert_eq!(player.play(&before, "unflag 1 4; open 1 4").await.board(), page.board());
    assert_eq!(page.header("cache-control"), "no-store");
}

#[tokio::test]
async fn a_game_outlives_the_server_with_its_flags_and_clock() {
    let mut server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    player.play(&page, "open 1 1").await;
    // Enough requests to fill several chunks of the log.
    for _ in 0..70 {
        player.play(&page, "unflag 8 1; flag 8 1").await;
    }
    let before = player.get("/").await;
    server.clock().advance(3600);
    server.restart();
    let after = player.get("/").await;
    assert_eq!((after.board(), after.text("#status")), (before.board(), before.text("#status")));
    assert_eq!(after.attr("[name=revision]", "value"), "141");
    assert!(after.text("#timer").parse::<u32>().unwrap() >= 3600);
    assert_eq!(server.number("SELECT count(*) FROM log_chunks").await, 3);
}

#[tokio::test]
async fn concurrent_requests_lose_no_move() {
    let mut server = Server::start();
    let player = Player::new(&server);
    let page = player.post("/games", &[("level", "expert")]).await;
    let moves: Vec<String> =
        (0..60).map(|n| format!("flag {} {}", n / 30 + 1, n % 30 + 1)).collect();
    join_all(moves.iter().map(|text| player.play(&page, text))).await;
    server.restart();
    assert_eq!(player.get("/").await.text("#mines-left"), "39");
}

#[tokio::test]
async fn an_old_tab_plays_only_its_own_game() {
    let server = Server::start();
    let (player, old) = Player::dealt(&server, "..*.*").await;
    let new = player.post("/games", &[("level", "beginner")]).await;
    let old = player.play(&old, "open 1 1").await;
    assert_eq!(old.board(), words(".1###"));
    let new = player.get(new.game_address()).await;
    assert_eq!((new.status(), new.attr("#elsewhere", "href")), ("ready", old.game_address()));
}

#[tokio::test]
async fn a_newcomers_old_tab_never_plays_into_a_later_game() {
    let server = Server::start();
    let player = Player::new(&server);
    let blank = player.get("/").await;
    let expert = player.post("/games", &[("level", "expert")]).await;
    assert_eq!(player.play(&blank, "flag 1 1").await.board().len(), 9);
    assert_eq!(player.get(expert.game_address()).await.board(), expert.board());
}

#[tokio::test]
async fn a_game_has_a_limit_of_moves() {
    let server = Server::with(&["--rate-limit", "off"]);
    let (player, page) = Player::dealt(&server, "..*.*").await;
    let batch = ["flag 1 1"; 500].join(";");
    for _ in 0..100 {
        assert_eq!(player.play(&page, &batch).await.code, 200);
    }
    let refusal = player.play(&page, "flag 1 2").await;
    assert_eq!(refusal.code, 422);
    assert!(refusal.body.contains("limit of 50000 moves"));
}
