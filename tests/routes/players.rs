//! Names and keys.

use crate::support::{Player, Server};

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
    let key = laptop.make_key().await;
    let log = std::fs::read(server.data_dir().join("minesweeper.db-wal")).unwrap();
    assert!(!String::from_utf8_lossy(&log).replace('-', "").contains(&key.replace('-', "")));

    let phone = Player::new(&server);
    phone.sign_in(&key.to_lowercase(), "").await;
    assert_eq!(phone.get("/").await.board(), game.board());
    phone.post("/player/sign-out", &[]).await;
    assert_eq!(phone.get("/").await.status(), "ready");

    laptop.make_key().await;
    let refused = phone.sign_in(&key, "").await;
    assert_eq!((refused.code, refused.attr("[name=key]", "value")), (422, key.as_str()));
}

#[tokio::test]
async fn a_device_with_games_is_asked_before_they_are_joined_or_left() {
    let server = Server::start();
    let laptop = Player::named(&server, "Ann").await;
    laptop.win_in(&server, 200, "open 1 1").await;
    let key = laptop.make_key().await;
    let sibling = Player::named(&server, "Bob").await;
    sibling.win_in(&server, 50, "open 1 1").await;
    sibling.sign_in(&key, "leave").await;

    let phone = Player::new(&server);
    phone.post("/settings", &[]).await;
    let best = phone.win_in(&server, 100, "open 1 1").await.text("#timer");
    let in_play = phone.open_and(&server, "flag 8 1").await;
    let question = phone.sign_in(&key, "").await;
    assert!(question.code == 409 && question.text("main").contains("Ann , 1 game"));
    phone.sign_in(&key, "merge").await;

    assert_eq!(laptop.get("/").await.game_id(), in_play.game_id());
    assert_eq!(phone.play(&in_play, "flag 8 3").await.text("#mines-left"), "8");
    assert_eq!(sibling.get("/stats").await.texts("#totals td"), ["2", "2", "100%", "2", &best]);
    let table = laptop.get("/leaderboard?level=beginner").await;
    assert_eq!(table.texts(".ranking bdi"), ["Bob", "Ann"]);
    assert_eq!(table.text("tr[aria-current] .time"), best);
}

#[tokio::test]
async fn joining_two_players_keeps_the_attempts_that_began_first_and_says_so() {
    let server = Server::start();
    let (laptop, phone) = (Player::new(&server), Player::named(&server, "Ann").await);
    let daily = |level| [("level", level), ("daily", "on")];
    let later = laptop.post("/games", &daily("intermediate")).await;
    let first = phone.clear(&server, &phone.post("/games", &daily("intermediate")).await).await;
    laptop.clear(&server, &later).await;
    let mut in_play = phone.post("/games", &daily("expert")).await;
    phone.play(&in_play, &in_play.start()).await;
    in_play = laptop.post("/games", &daily("expert")).await;
    assert!(
        laptop
            .play(&in_play, &in_play.start())
            .await
            .text(".record")
            .starts_with("This is today’s daily")
    );

    let question = phone.sign_in(&laptop.make_key().await, "").await;
    let warning = question.text("#second-attempts");
    assert!(warning.contains("2 of the same") && warning.contains("removes 1 win"), "{warning}");
    phone.fill_in(&question, "form", &[("games", "merge")]).await;

    let table = laptop.get("/daily?level=intermediate").await;
    assert_eq!(table.texts(".ranking bdi"), ["Ann"]);
    assert!(table.attr(".ranking a", "href").contains(first.game_id()));
    assert_eq!(laptop.get(in_play.game_address()).await.code, 403);
    laptop.clear(&server, &laptop.post("/games", &daily("expert")).await).await;
    for second in [later, in_play] {
        let page = laptop.get(second.game_address()).await;
        assert_eq!(page.attr("#board", "data-ranked"), "false");
    }
    assert_eq!(laptop.get("/player/games.csv").await.body.matches(",repeated,won,").count(), 1);
}

#[tokio::test]
async fn forms_take_the_digits_of_any_script() {
    let server = Server::start();
    let player = Player::new(&server);
    let size = [("level", "custom"), ("rows", "５"), ("cols", "١٢"), ("mines", "७")];
    let page = player.play(&player.post("/games", &size).await, "ｆ　５،۱۲").await;
    assert_eq!((page.state(5, 12), &*page.text("#mines-left")), ("flag", "6"));
    assert!(player.get("/daily?day=２０３０-０１-０１").await.text("main").contains("1 January"));
}
