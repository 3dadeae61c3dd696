//! The daily board.

use futures_util::future::join_all;

use crate::support::{Page, Player, Server, places};

async fn daily(player: &Player) -> Page {
    player.post("/games", &[("level", "intermediate"), ("daily", "on")]).await
}

async fn table(player: &Player) -> Page {
    player.get("/daily?level=intermediate").await
}

#[tokio::test]
async fn everyone_gets_one_board_that_another_server_does_not() {
    let (mut server, other) = (Server::start(), Server::start());
    let players = [(); 4].map(|()| Player::new(&server));
    let mut pages = join_all(players.iter().map(daily)).await;
    server.restart();
    pages.push(daily(&Player::new(&server)).await);
    let board = (server.mines_of(&pages[0]).await, pages[0].start());
    for page in &pages {
        assert_eq!((server.mines_of(page).await, page.start()), board);
        assert!(page.board().concat().chars().all(|glyph| glyph == '#'));
    }
    assert_ne!(other.mines_of(&daily(&Player::new(&other)).await).await, board.0);
}

#[tokio::test]
async fn a_first_attempt_waits_to_be_resumed_and_is_the_only_one_ranked() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let page = daily(&player).await;
    let started = player.play(&page, &page.start()).await;
    player.post("/games", &[("level", "beginner")]).await;
    assert_eq!(daily(&player).await.board(), started.board());
    assert_eq!(player.get("/").await.game_id(), page.game_id());

    let won = player.clear(&server, &started).await;
    let time = won.text("#timer");
    assert!(
        won.attr(".copy input", "value").starts_with(&format!("🚩 Won in {time} s: Intermediate"))
    );
    let again = player.clear(&server, &daily(&player).await).await;
    assert!(again.text(".record").contains("played before"));
    let page = table(&player).await;
    assert_eq!(
        (page.texts(".ranking .time"), page.text("#streak b")),
        (vec![time], "1 day".into())
    );
    assert!(player.get("/leaderboard?level=beginner").await.has(".empty"));
}

#[tokio::test]
async fn a_pause_keeps_the_streak_but_not_the_place_and_says_so_at_once() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let page = daily(&player).await;
    let resumed = player.play(&page, &format!("{}; pause; resume", page.start())).await;
    assert!(resumed.text(".record").contains("won’t get a place"));
    player.clear(&server, &resumed).await;
    let page = table(&player).await;
    assert!(page.has(".empty") && page.text("#streak b") == "1 day");
}

#[tokio::test]
async fn midnight_brings_a_new_board_and_a_streak_lasts_until_a_day_is_missed() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let mut boards = Vec::new();
    for (time, next_in) in [("2030-01-02T23:00", "60 minutes"), ("2030-01-03T00:00", "24 hours")] {
        server.clock().set(time);
        let before = table(&player).await;
        assert!(before.has(".empty") && before.text("main").contains(next_in), "{time}");
        let won = player.clear(&server, &daily(&player).await).await;
        boards.push(server.mines_of(&won).await);
    }
    assert_ne!(boards[0], boards[1]);
    for (time, streak) in [("2030-01-04T23:50", "2 days"), ("2030-01-05T00:00", "0 days")] {
        server.clock().set(time);
        assert_eq!(table(&player).await.text("#streak b"), streak);
    }
}

#[tokio::test]
async fn a_loss_uses_up_the_attempt() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let page = daily(&player).await;
    let (row, col) = places(&server.mines_of(&page).await, '*')[0];
    player.play(&page, &format!("{}; open {row} {col}", page.start())).await;
    player.clear(&server, &daily(&player).await).await;
    let page = table(&player).await;
    assert!(page.has(".empty") && page.text(".outcome").starts_with("Mistake"));
}

#[tokio::test]
async fn a_board_finished_after_its_day_is_unranked() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    server.clock().set("2030-01-02T23:50");
    let page = daily(&player).await;
    let started = player.play(&page, &page.start()).await;
    server.clock().set("2030-01-03T01:00");
    let won = player.clear(&server, &started).await;
    assert!(won.text(".record").contains("after its day"));
    let yesterday = player.get(won.attr("#result [href*=daily]", "href")).await;
    assert!(yesterday.has(".empty") && !yesterday.has("#streak b"));

    let past = player.submit(&yesterday, "[aria-label=Expert]").await;
    assert!(past.has("[data-start]") && past.text(".record").contains("from a past day"));
    for (day, code) in [("2999-01-01", 404), ("1999-01-01", 404), ("tomorrow", 422)] {
        let fields = [("level", "expert"), ("daily", "on"), ("day", day)];
        assert_eq!(player.post("/games", &fields).await.code, code);
    }
}

#[tokio::test]
async fn todays_board_is_shown_only_to_those_who_finished_it() {
    let server = Server::start();
    let ann = Player::named(&server, "Ann").await;
    let first = ann.clear(&server, &daily(&ann).await).await;
    let repeat = ann.clear(&server, &ann.submit(&first, "[action$=again]").await).await;
    let layout = ann.get(&format!("{}/board.mbf", first.game_address())).await.bytes;
    let imported = ann.clear(&server, &ann.upload("/analyze", layout).await).await;
    let codes = async |viewer: &Player, game: &Page| {
        let mut codes = Vec::new();
        for path in ["", "/review", "/board.mbf", "/replay.evf"] {
            codes.push(viewer.get(&format!("{}{path}", game.game_address())).await.code);
        }
        codes.push(viewer.submit(game, "[action$=again]").await.code);
        codes
    };

    let (stranger, rival) = (Player::new(&server), Player::new(&server));
    let attempt = daily(&rival).await;
    for game in [&first, &repeat, &imported] {
        for viewer in [&stranger, &rival] {
            assert_eq!(codes(viewer, game).await, [403; 5]);
            assert!(!table(viewer).await.body.contains(game.game_id()));
        }
        let challenge = ann.post(&format!("{}/challenge", game.game_address()), &[]).await;
        assert!(challenge.text("main").contains("can’t make a challenge"));
    }
    rival.clear(&server, &attempt).await;
    assert_eq!(codes(&rival, &first).await, [200; 5]);
    assert!(table(&rival).await.body.contains(first.game_id()));

    server.clock().set("2030-01-03T00:00");
    assert_eq!(codes(&stranger, &first).await, [200; 5]);
    assert!(ann.post(&format!("{}/challenge", first.game_address()), &[]).await.has(".ranking"));
}
