//! Names, keys, and deleting everything.

use crate::support::{Page, Player, Server};

async fn make_key(player: &Player) -> String {
    player.post("/player/key", &[]).await.attr(".copy input", "value").to_owned()
}

async fn sign_in(player: &Player, key: &str, games: &str) -> Page {
    player.post("/player/sign-in", &[("key", key), ("games", games)]).await
}

#[tokio::test]
async fn a_bad_name_is_kept_in_its_field_and_a_good_one_changes_nothing_else() {
    let server = Server::start();
    Player::named(&server, "Zoë").await;
    let player = Player::new(&server);
    player.post("/settings", &[("theme", "dark")]).await;
    for (name, words) in [("ZOË", "already has"), ("a\u{202e}b", "U+202E"), (&"x".repeat(33), "32")]
    {
        let page = player.post("/settings", &[("name", name)]).await;
        assert_eq!((page.code, page.attr("[name=name]", "value")), (422, name));
        assert!(page.text("#mistake").contains(words));
    }
    assert_eq!(
        player.post("/settings", &[("name", "李")]).await.attr("[name=name]", "value"),
        "李"
    );
    assert!(player.get("/settings").await.has("[value=dark][checked]"));
}

#[tokio::test]
async fn a_key_brings_the_game_to_another_device_until_it_is_replaced() {
    let server = Server::start();
    let laptop = Player::named(&server, "Ann").await;
    let game = laptop.open_and(&server, "flag 8 1").await;
    let key = make_key(&laptop).await;
    let log = std::fs::read(server.data_dir().join("minesweeper.db-wal")).unwrap();
    assert!(!String::from_utf8_lossy(&log).replace('-', "").contains(&key.replace('-', "")));

    let phone = Player::new(&server);
    sign_in(&phone, &key.to_lowercase(), "").await;
    assert_eq!(phone.get("/").await.board(), game.board());
    phone.post("/player/sign-out", &[]).await;
    assert_eq!(phone.get("/").await.status(), "ready");

    make_key(&laptop).await;
    let refused = sign_in(&phone, &key, "").await;
    assert_eq!((refused.code, refused.attr("[name=key]", "value")), (422, key.as_str()));
}

#[tokio::test]
async fn reloading_the_page_that_shows_a_key_does_not_replace_it() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    for _made_then_replaced in 0..2 {
        let page = player.get("/player").await;
        let shown = player.submit(&page, "[action$=key]").await;
        assert!(
            player.submit(&page, "[action$=key]").await.text(".success").contains("still works")
        );
        let elsewhere =
            sign_in(&Player::new(&server), shown.attr(".copy input", "value"), "").await;
        assert_eq!(elsewhere.attr("[name=name]", "value"), "Ann");
    }
}

#[tokio::test]
async fn a_device_with_games_is_asked_before_they_are_joined_or_left() {
    let server = Server::start();
    let laptop = Player::named(&server, "Ann").await;
    laptop.win_in(&server, 200, "open 1 1").await;
    let key = make_key(&laptop).await;
    let sibling = Player::named(&server, "Bob").await;
    sibling.win_in(&server, 50, "open 1 1").await;
    sign_in(&sibling, &key, "leave").await;

    let phone = Player::new(&server);
    phone.post("/settings", &[]).await;
    let best = phone.win_in(&server, 100, "open 1 1").await.text("#timer");
    let in_play = phone.open_and(&server, "flag 8 1").await;
    let question = sign_in(&phone, &key, "").await;
    assert!(question.code == 409 && question.text("main").contains("Ann , 1 game"));
    sign_in(&phone, &key, "merge").await;

    assert_eq!(laptop.get("/").await.game_id(), in_play.game_id());
    assert_eq!(phone.play(&in_play, "flag 8 3").await.text("#mines-left"), "8");
    assert_eq!(sibling.get("/stats").await.texts("#totals td"), ["2", "2", "100%", "2", &best]);
    let table = laptop.get("/leaderboard").await;
    assert_eq!(table.texts(".ranking bdi"), ["Bob", "Ann"]);
    assert_eq!(table.text("tr[aria-current] .time"), best);
}

#[tokio::test]
async fn joining_two_players_keeps_the_daily_attempt_that_began_first() {
    let server = Server::start();
    let (laptop, phone) = (Player::new(&server), Player::named(&server, "Ann").await);
    let daily = [("level", "intermediate"), ("daily", "on")];
    let (later, first) = (laptop.post("/games", &daily).await, phone.post("/games", &daily).await);
    phone.clear(&server, &first).await;
    laptop.clear(&server, &later).await;
    sign_in(&phone, &make_key(&laptop).await, "merge").await;
    let table = laptop.get("/daily").await;
    assert_eq!(table.texts(".ranking bdi"), ["Ann"]);
    assert!(table.attr(".ranking a", "href").contains(first.game_id()));
}

#[tokio::test]
async fn the_old_cookie_is_dead_once_the_player_changes() {
    let server = Server::start();
    let key = make_key(&Player::named(&server, "Ann").await).await;
    let player = Player::new(&server);
    let reply = player.send(player.request("/settings", &[])).await;
    let old_cookie = reply.header("set-cookie").split(';').next().unwrap();
    assert_eq!(sign_in(&player, &key, "").await.attr("[name=name]", "value"), "Ann");
    let thief = Player::new(&server);
    let page =
        thief.follow(thief.request("/player/delete", &[]).header("cookie", old_cookie)).await;
    assert_eq!(page.attr("[name=name]", "value"), "");
    assert_eq!(server.number("SELECT count(*) FROM tower_sessions").await, 2);
}

#[tokio::test]
async fn deleting_leaves_nothing_and_another_device_starts_afresh() {
    let server = Server::start();
    let (laptop, phone) = (Player::named(&server, "Ann").await, Player::new(&server));
    let won = laptop.win_in(&server, 1, "open 1 1").await;
    laptop.post("/games", &[("level", "beginner"), ("daily", "on")]).await;
    let in_play = laptop.open_and(&server, "flag 8 1").await;
    sign_in(&phone, &make_key(&laptop).await, "").await;
    assert_eq!(laptop.post("/player/delete", &[]).await.code, 422);
    laptop.post("/player/delete", &[("confirm", "on")]).await;

    for table in ["players", "games", "log_chunks", "results", "best_scores", "totals", "entries"] {
        assert_eq!(server.number(&format!("SELECT count(*) FROM {table}")).await, 0, "{table}");
    }
    assert_eq!(phone.get(won.game_address()).await.code, 404);
    assert_eq!(phone.play(&in_play, "flag 8 3").await.code, 404);
    let blank = phone.get("/").await;
    assert_eq!(phone.play(&blank, "flag 1 1").await.state(1, 1), "flag");
}
