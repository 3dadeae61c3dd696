//! Who is on which leaderboard.

use crate::support::{BEGINNER, Player, Server};

const NAMES: &str = ".ranking bdi";

async fn names(player: &Player, query: &str) -> Vec<String> {
    player.get(&format!("/leaderboard?level=beginner&{query}")).await.texts(NAMES)
}

#[tokio::test]
async fn a_name_is_offered_at_the_first_win_and_covers_it() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    let won = player.win(&page, BEGINNER).await;
    let before = player.get("/leaderboard?level=beginner").await;
    assert!(before.has(".empty") && before.text("#unnamed").contains("number 1"));

    player.post(won.attr("#naming", "action"), &[("name", " <b>Zoë</b> ")]).await;
    let stranger = Player::new(&server);
    let table = stranger.get("/leaderboard?level=beginner").await;
    assert_eq!(table.texts(NAMES), ["<b>Zoë</b>"]);
    assert_eq!(
        stranger.get(table.attr(".ranking a", "href")).await.text("#reviewing header bdi"),
        "<b>Zoë</b>"
    );
    assert!(!player.get(won.game_address()).await.has("#naming"));

    player.post("/settings", &[("name", "")]).await;
    assert!(stranger.get("/leaderboard?level=beginner").await.has(".empty"));
}

#[tokio::test]
async fn each_table_has_one_row_a_player_in_its_own_order() {
    let server = Server::start();
    let hare = Player::named(&server, "Hare").await;
    hare.win_in(&server, 900, "flag 8 1; unflag 8 1").await;
    let best = hare.win_in(&server, 100, "flag 8 1; flag 8 3; flag 8 5").await;
    let tortoise = Player::named(&server, "Tortoise").await;
    tortoise.win_in(&server, 500, "open 1 1").await;

    for period in ["today", "week", "all"] {
        assert_eq!(names(&hare, &format!("period={period}")).await, ["Hare", "Tortoise"]);
    }
    assert_eq!(names(&hare, "by=efficiency").await, ["Tortoise", "Hare"]);
    assert_eq!(names(&hare, "no_flags=on").await, ["Tortoise"]);
    assert!(names(&hare, "no_guess=on").await.is_empty());
    assert!(names(&hare, "variant=no-guess").await.is_empty());
    assert_eq!(
        hare.get("/leaderboard?level=beginner").await.text("tr[aria-current] .time"),
        best.text("#timer")
    );
}

#[tokio::test]
async fn a_day_ends_at_midnight_and_a_week_on_sunday_and_all_time_remembers() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let leading_times = async || {
        let mut times = Vec::new();
        for period in ["today", "week", "all"] {
            let page = player.get(&format!("/leaderboard?period={period}")).await;
            times.push(page.texts(".time").pop().map(|time| time[..1].to_owned() + "00"));
        }
        times.into_iter().map(|time| time.unwrap_or("-".into())).collect::<Vec<_>>().join(" ")
    };
    // The 5th is a Saturday.
    for (time, before, win, after) in [
        ("2030-01-05T23:50", "- - -", 100, "100 100 100"),
        ("2030-01-06T00:00", "- 100 100", 300, "300 100 100"),
        ("2030-01-06T23:50", "300 100 100", 200, "200 100 100"),
        ("2030-01-07T00:00", "- - 100", 400, "400 400 100"),
    ] {
        server.clock().set(time);
        assert_eq!(leading_times().await, before, "{time}");
        player.win_in(&server, win, "open 1 1").await;
        assert_eq!(leading_times().await, after, "{time}");
    }
}

#[tokio::test]
async fn a_paused_win_is_a_personal_best_and_no_more() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    player.win_in(&server, 1, "hint").await;
    let paused = player.win_in(&server, 1, "pause; resume").await;
    assert!(paused.text(".new-best").ends_with("so it won’t go on the leaderboard."));
    let again = player.submit(&paused, "[action$=again]").await;
    assert_eq!(player.clear(&server, &again).await.status(), "won");
    assert!(names(&player, "").await.is_empty());
}

#[tokio::test]
async fn a_player_far_down_sees_their_own_place() {
    let server = Server::start();
    let player = Player::named(&server, "Slow").await;
    player.win_in(&server, 100, "open 1 1").await;
    server
        .execute(
            "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 71)
             INSERT INTO players (id, created_at, name) SELECT i, 0, iif(i < 62, 'P' || i, NULL) FROM n;
             INSERT INTO games (key, id, player, level, rows, cols, mines, format, created_at)
             SELECT id, printf('%016d', id), id, 'beginner', 9, 9, 10, 1, 0 FROM players WHERE id > 1;
             INSERT INTO results
                 (game, player, level, variant, origin, ending, finished_at, time_ms, bbbv,
                  solved_bbbv, clicks, used_flags, used_pause)
             SELECT key, key, level, 0, 'dealt', 'won', 0, key, 9, 9, 9, 0, 0
             FROM games WHERE key > 1;
             INSERT INTO best_scores
             SELECT key, level, 0, 'all', 'time', 0, 0, key, key, key FROM games WHERE key > 1",
        )
        .await;
    let page = player.get("/leaderboard?level=beginner").await;
    assert_eq!(page.texts("td.place")[48..], ["49", "50", "61"]);
    assert_eq!(page.text("tr[aria-current] th"), "Slow you");
}

#[tokio::test]
async fn a_host_can_turn_names_and_tables_off() {
    let server = Server::with(&["--public-tables", "off"]);
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    let won = player.win(&page, BEGINNER).await;
    let challenge = player.submit(&won, "[action$=challenge]").await;
    for page in [won, challenge, player.get("/daily").await, player.get("/player").await] {
        assert!(page.code == 200 && !page.has("[name=name], .ranking, [href*=leaderboard]"));
    }
    for page in [
        player.get("/leaderboard?level=beginner").await,
        player.post("/settings", &[("name", "Ann")]).await,
    ] {
        assert!(page.code == 404 && page.text("main").contains("turned off"));
    }
}
