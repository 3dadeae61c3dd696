//! The database that release f68f91f wrote, at migration 13.

use super::fixture::{self, Shown};
use crate::support::{Player, Server, words};

/// Two rounds are over here, and Di was removed after the first.
const PLAYED_ROOM: &str = "/races/wua20aadx6fsmuqc";
const LOBBY: &str = "/races/29g1c1tls3wc75y1";
/// Di is out of its round, and Bob and Cy are still racing.
const RACING_ROOM: &str = "/races/03d39fbrlky792tp";

/// Returns the server with Ann, Bob, Cy and Di.
fn start() -> (Server, [(Player, Shown); 4]) {
    fixture::open("format-13", "2100-01-06T11:53")
}

#[tokio::test]
async fn every_session_finds_its_games_results_and_practice() {
    let (_server, players) = start();
    for (player, shown) in players {
        shown.assert_games(&player).await;
        for (file, lines) in [("games.csv", shown.csv), ("practice.csv", shown.practice)] {
            let csv = player.get(&format!("/player/{file}")).await.body;
            // That release called a restart abandoned.
            assert_eq!(
                csv.replace(",restarted,", ",abandoned,").lines().collect::<Vec<_>>(),
                lines
            );
        }
    }
}

#[tokio::test]
async fn a_language_a_lesson_totals_and_a_challenge_are_kept() {
    let (_server, [(ann, _), (bob, _), ..]) = start();
    assert_eq!(ann.get("/").await.attr("html", "lang"), "de");
    assert!(bob.get("/learn").await.has(".is-done[data-score='4']"));
    assert_eq!(
        bob.get("/stats").await.texts("#totals tbody tr"),
        [
            "Beginner 0 0 0% 0 –",
            "No-guess Beginner 1 0 0% 0 –",
            "Hard Beginner 2 1 50% 0 7.00",
            "No-guess Intermediate 2 1 50% 1 –",
            "Hard Intermediate 0 0 0% 0 –",
            "Fair Custom 1 1 100% 0 –",
            "Recorded Beginner 4 3 75% – 3.00",
        ]
    );
    assert_eq!(bob.get("/challenges/xym9pwx5wm5nm54r").await.all(".ranking tbody th").len(), 2);
}

#[tokio::test]
async fn rooms_keep_their_seats_points_and_results() {
    let (server, [.., (di, _)]) = start();
    let room = Player::new(&server).get(PLAYED_ROOM).await;
    assert_eq!(
        room.texts("#round tbody tr"),
        [
            "1 Cy Review 2.01 s +3",
            "2 Annie Review Hit a mine at 38% +1",
            "3 Bobby Review Out of time at 4% +0"
        ]
    );
    assert_eq!(room.texts("[data-racer] bdi"), words("Annie Cy Bobby"));
    assert_eq!(room.texts("[data-racer] b"), ["5 points", "4 points", "3 points"]);
    let first_round = "SELECT format('%d %d %s +%d', place, player, outcome, points) FROM racers
                       WHERE room = 1 AND round = 1 ORDER BY place";
    assert_eq!(
        server.texts(first_round).await,
        ["1 1 won +4", "2 2 won +3", "3 3 hit-mine +1", "4 4 hit-mine +0"]
    );
    assert_eq!(di.post(&format!("{PLAYED_ROOM}/join"), &[("name", "Di")]).await.code, 403);
    assert_eq!(di.get(LOBBY).await.text("h1"), "Di ’s room Expert · 1 life");
}

#[tokio::test]
async fn a_round_and_a_fair_game_play_on() {
    let (server, [_, (bob, _), (cy, _), _]) = start();
    let mut fair = bob.get("/").await;
    while fair.status() == "playing" {
        let hint = bob.play(&fair, "unflag 1 1; hint").await;
        fair = bob.press(&hint, "open", "[data-hint=safe], [data-hint=guess]").await;
    }
    assert_eq!(fair.status(), "won");

    for racer in [&bob, &cy] {
        racer.clear(&server, &racer.get(RACING_ROOM).await).await;
        server.clock().advance(1);
    }
    let room = cy.get(RACING_ROOM).await;
    assert_eq!(room.texts("#round tbody bdi"), words("Bobby Cy Di"));
    assert_eq!(room.texts("#round tbody td:last-child"), words("+3 +2 +0"));
}
