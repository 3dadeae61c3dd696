//! A player's totals and history.

use crate::support::{BEGINNER, Player, Server};

#[tokio::test]
async fn totals_follow_wins_losses_and_abandoned_games() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    assert!(player.get("/stats").await.has(".empty"));
    player.open_and(&server, "open 8 1").await;
    let mut times = Vec::new();
    for seconds in [300, 100, 200] {
        times.push(player.win_in(&server, seconds, "open 1 1").await.text("#timer"));
    }
    let page = player.get("/stats").await;
    assert_eq!(page.texts("#totals td"), ["4", "3", "75%", "3", &times[1]]);
    assert_eq!(page.texts(".tiles dd")[..3], [&*times[1], "75%", &times[2]]);
    assert_eq!(page.all(".chart circle").len(), 3);
    assert!(page.text("#trend").contains(&format!("from {} to {}", times[0], times[2])));

    // A board that was never opened is no game, but one that was is abandoned.
    let left = player.open_and(&server, "flag 8 1; pause").await;
    for _ in 0..2 {
        player.post("/games", &[("level", "expert")]).await;
    }
    assert_eq!(
        player.get(left.game_address()).await.text("#status"),
        "You left this game to start another."
    );
    let page = player.get("/stats").await;
    assert_eq!(page.texts(".tiles dd")[4..6], ["0", "3"]);
    assert_eq!(
        page.texts("#endings tr"),
        ["Won 3", "Lost to an unavoidable guess 0", "Lost to a mistake 1", "Abandoned 1"]
    );
    for link in page.attrs(".history a", "href") {
        assert!(player.get(link).await.has("#replay"));
    }
}

#[tokio::test]
async fn sizes_and_kinds_are_counted_apart() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, ".*.. ....").await;
    player.play(&page, "open 2 4; open 1 1").await;
    for no_guess in ["on", "on", "off"] {
        let page = player.post("/games", &[("level", "expert"), ("no_guess", no_guess)]).await;
        player.play(&page, "flag 9 9; open 1 1").await;
    }
    let page = player.get("/stats?level=custom").await;
    assert_eq!(page.texts("#totals tbody th"), ["No-guess Expert", "Custom"]);
    assert_eq!(page.texts("#totals th + td"), ["2", "1"]);
    assert_eq!((page.text("h2"), page.text("#in-play a")), ("Custom".into(), "Expert".into()));
}

#[tokio::test]
async fn the_history_is_paged_and_the_download_has_it_all() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    player.win(&page, BEGINNER).await;
    server
        .execute(
            "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 603)
             INSERT INTO games (key, id, player, level, rows, cols, mines, format, created_at)
             SELECT i, printf('%016d', i), 1, 'beginner', 9, 9, 10, 1, 0 FROM n;
             INSERT INTO results
                 (game, player, level, variant, origin, ending, finished_at, time_ms, bbbv,
                  solved_bbbv, clicks, used_flags, used_pause)
             SELECT key, 1, level, 0, 'dealt', 'forced', key * 1000, 1500, 9, 3, 4, 1, 0
             FROM games WHERE key > 1",
        )
        .await;
    let first = player.get("/stats").await;
    let second = player.get(first.attr("[rel=next]", "href")).await;
    assert_eq!(second.attrs(".history a", "href")[0], "/games/0000000000000579/review");
    let last = player.get("/stats?page=999").await;
    assert_eq!((last.all(".history a").len(), last.has("[rel=next]")), (3, false));

    let csv = player.get("/player/games.csv").await.body;
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines.len(), 1 + 603);
    assert_eq!(
        lines[2],
        "1970-01-01 00:00:02,beginner,9,9,10,false,dealt,forced,1.500,9,3,4,true,false,,/games/0000000000000002/review,classic"
    );
    assert!(lines.iter().all(|line| line.split(',').count() == 17));
    assert_eq!(Player::new(&server).get("/player/games.csv").await.body.lines().count(), 1);
}

#[tokio::test]
async fn a_game_that_is_left_unfinished_holds_the_streak_until_it_is_settled() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let streak = async || server.number("SELECT streak FROM totals").await;
    player.win_in(&server, 1, "open 1 1").await;
    let left = player.open_and(&server, "flag 8 1").await;
    let blank = player.post("/games/new/moves", &[("move", "open 5 5")]).await;
    let won = player.clear(&server, &blank).await;
    assert_eq!((won.status(), won.has("#streak-held"), streak().await), ("won", true, 1));
    player.play(&left, "open 8 3").await;
    assert_eq!(streak().await, 0);
}

#[tokio::test]
async fn wins_are_set_against_those_that_the_guesses_deserved() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    for moves in ["open 1 2; open 1 3", "open 1 2; open 1 3", "open 1 2; open 1 1"] {
        server.deal("*..").await;
        player.play(&player.get("/").await, moves).await;
    }
    let page = player.get("/stats").await;
    assert_eq!(page.texts("#luck td:last-child"), ["2", "1.5", "1.5", "0.0", "0.0"]);
}
