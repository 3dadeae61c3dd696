//! The database that release ff6ea11 wrote, at migration 1.

use super::fixture::{self, Shown};
use crate::support::{Player, Server, words};

const ZOES_KEY: &str = "FQJDK-7C8D1-MH9SW-YFSYR";
const CHALLENGE: &str = "/challenges/k50mx5ml755851mp";

/// Returns the server with Zoë, Bob, and a player who has no name.
fn start() -> (Server, [(Player, Shown); 3]) {
    fixture::open("format-1", "2100-01-06T12:00")
}

#[tokio::test]
async fn every_session_finds_its_games_and_results() {
    let (_server, players) = start();
    for (player, shown) in players {
        shown.assert_games(&player).await;
        let csv = player.get("/player/games.csv").await.body;
        // That release had no `variant` column, and called a restart abandoned.
        let csv = csv.replace(",restarted,", ",abandoned,");
        assert_eq!(
            csv.lines().map(|line| line.rsplit_once(',').unwrap().0).collect::<Vec<_>>(),
            shown.csv
        );
    }
}

#[tokio::test]
async fn the_key_settings_and_names_are_kept() {
    let (server, _) = start();
    let zoe = Player::new(&server);
    let signed_in = zoe.post("/player/sign-in", &[("key", ZOES_KEY)]).await;
    assert_eq!(signed_in.attr("[name=name]", "value"), "Zoë Straße");
    assert_eq!(
        zoe.get("/settings").await.attrs("[checked]:not([name=turn], [name=sound])", "value"),
        words("classic large off 700 off off")
    );
    for taken in ["ZOË STRASSE", "bob"] {
        assert_eq!(Player::new(&server).post("/settings", &[("name", taken)]).await.code, 422);
    }
}

#[tokio::test]
async fn unfinished_games_play_on() {
    let (server, [_, (bob, _), (unnamed, _)]) = start();
    let paused = unnamed.get("/").await;
    assert_eq!(paused.text("#timer"), "42");
    let resumed = unnamed.play(&paused, "resume").await;
    assert_eq!(unnamed.clear(&server, &resumed).await.status(), "won");

    // Bob's page had 70 moves answered, so it is a repeat of the last that is skipped here.
    let in_play = bob.get("/").await;
    let numbering = [("page", "0123456789abcdef"), ("after", "69"), ("revision", "70")];
    let fields = [&numbering[..], &[("move", "pause")]].concat();
    let reply = bob.htmx(in_play.moves_address(), &fields).await;
    assert_eq!((reply.status(), reply.header("game-revision")), ("playing", "71"));
    assert_eq!(bob.clear(&server, &in_play).await.status(), "won");

    let daily = bob.post("/games", &[("level", "expert"), ("daily", "on")]).await;
    assert_eq!(daily.status(), "playing");
    bob.clear(&server, &daily).await;
    assert_eq!(bob.get("/daily?level=expert").await.texts(".ranking bdi"), ["Ｂob"]);
}

#[tokio::test]
async fn statistics_and_rankings_are_as_they_were() {
    let (_server, [(zoe, _), ..]) = start();
    let stats = zoe.get("/stats?level=beginner").await;
    assert_eq!(
        stats.texts("#totals tbody tr"),
        [
            "Beginner 15 12 80% 2 15.04",
            "No-guess Beginner 2 2 100% 2 –",
            "No-guess Intermediate 2 2 100% 2 –",
            "No-guess Expert 1 1 100% 1 200.05",
            "Custom 3 2 67% 0 –",
        ]
    );
    assert_eq!(stats.texts(".tiles dd"), words("15.04 80% 40.02 15 2 7 0.43 47%"));
    assert_eq!(stats.texts("#endings td:last-child"), words("9 0 2 1 3"));
    for (table, times) in [
        ("/leaderboard?level=beginner", "20.01 35.02"),
        ("/leaderboard?level=beginner&period=week", "30.03 35.02"),
        ("/leaderboard?level=beginner&period=today", "35.02 40.02"),
        ("/daily?level=beginner", "28.03 35.02"),
        ("/daily?level=intermediate", ""),
    ] {
        assert_eq!(zoe.get(table).await.texts(".time"), words(times), "{table}");
    }
    assert_eq!(zoe.get("/daily").await.text("#streak b"), "2 days");
    assert_eq!(
        zoe.get(CHALLENGE).await.texts(".ranking tbody th"),
        ["Zoë Straße you", "Ｂob paused", "No name"]
    );
}

#[tokio::test]
async fn what_the_upgrade_worked_out_is_what_todays_rules_work_out() {
    let (server, [(zoe, shown), ..]) = start();
    let pages = async || {
        let mut pages = Vec::new();
        for path in [
            "/stats?level=beginner",
            "/stats?level=custom",
            "/leaderboard?level=beginner&by=efficiency",
        ] {
            pages.push(zoe.get(path).await.text("main"));
        }
        pages
    };
    let upgraded = pages().await;
    // Striking a game out again changes no result, but rebuilds all that is derived from them.
    let struck = shown.csv.iter().find(|line| line.contains(",struck,")).unwrap();
    server.command(&["strike", struck.rsplit(',').next().unwrap()]).unwrap();
    assert_eq!(pages().await, upgraded);
}
