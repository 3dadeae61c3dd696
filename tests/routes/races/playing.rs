//! Playing rounds, and who sees what.

use std::time::{Duration, Instant};

use super::race::Race;
use crate::support::{BEGINNER, Player, Server, places, winning_moves};

#[tokio::test]
async fn everyone_gets_one_board_after_the_countdown_and_not_before() {
    let (race, [ann, bob, _]) = Race::with(&[]).await;
    assert_eq!(race.racers().await, ["Ann host", "Bob", "<i>Cy"]);
    assert_eq!(race.ask(&bob, "start", &[]).await.code, 403);
    let asked = Instant::now();
    let countdown = race.ask(&ann, "start", &[]).await;
    race.execute("UPDATE games SET id = '0000000000000000' WHERE key = 2").await;
    let early = bob.get("/games/0000000000000000").await;
    let moved = bob.htmx("/games/0000000000000000/moves", &[("move", "flag 1 1")]).await;
    // A very busy machine may have used the countdown up.
    if asked.elapsed() < Duration::from_secs(4) {
        assert_eq!((countdown.has("#board"), early.has("#board"), moved.code), (false, false, 409));
    }
    race.ask(&ann, "end", &[]).await;
    race.start(&ann).await;

    let (hers, his) = (race.page(&ann).await, race.page(&bob).await);
    assert_eq!((hers.status(), hers.board()), ("playing", his.board()));
    assert!(hers.has("[data-state='0']") && hers.game_id() != his.game_id());
    assert_eq!(ann.get(his.game_address()).await.code, 404);
    for help in ["pause", "hint", "nudge", "odds on"] {
        assert_eq!(ann.play(&hers, help).await.code, 422, "{help}");
    }
}

#[tokio::test]
async fn no_route_shows_a_mine_until_the_round_ends() {
    let (race, [ann, bob, cy]) = Race::begun().await;
    let (lost, won, watcher) = (race.lose(&bob).await, race.win(&cy).await, Player::new(&race));
    assert_eq!((lost.status(), lost.all("[data-state=exploded]").len()), ("lost", 1));
    assert!(!lost.has("[data-state=mine], [data-hint], [data-state=wrong-flag]"));
    for game in [lost.game_address(), won.game_address()] {
        for (who, player) in [&ann, &bob, &cy, &watcher].into_iter().enumerate() {
            let analysis = format!("/analyze?game={}&step=99", &game["/games/".len()..]);
            let pages = ["review", "board.mbf", "replay.evf"].map(|page| format!("{game}/{page}"));
            for path in pages.into_iter().chain([analysis]) {
                assert_eq!(player.get(&path).await.code, 403, "{who} {path}");
            }
            assert_eq!(player.post(&format!("{game}/again"), &[]).await.code, 403);
        }
        assert_eq!([ann.get(game).await.code, watcher.get(game).await.code], [403, 403]);
    }
    assert!(!bob.get("/practice").await.has("[data-state]"));
    assert!(!bob.get("/").await.has("[data-state=mine]"));
    // Only Ann's board is still in play, and only those who are done may watch it.
    assert_eq!(race.page(&bob).await.all("[data-racer] pre").len(), 1);
    assert!(!race.page(&watcher).await.has("[data-racer] pre, #board"));

    race.ask(&ann, "end", &[]).await;
    assert_eq!(bob.get(lost.game_address()).await.all("[data-state=mine]").len(), 39);
    assert_eq!(watcher.get(&format!("{}/review", won.game_address())).await.code, 200);
}

#[tokio::test]
async fn points_add_up_over_rounds_and_a_latecomer_waits_for_the_next() {
    let (race, [ann, bob, cy]) = Race::begun().await;
    let di = race.join("Di").await;
    assert!(!race.page(&di).await.has("#board"));
    race.win(&bob).await;
    race.clock().advance(5);
    race.win(&ann).await;
    assert_eq!(race.phase().await, "racing");
    race.lose(&cy).await;
    let results = race.page(&di).await;
    assert_eq!(results.texts("#round tbody th bdi"), ["Bob", "Ann", "<i>Cy"]);
    assert_eq!(results.all(".race-chart polyline").len(), 3);

    race.start(&ann).await;
    let (row, col) = places(&race.newest_mines().await, '*')[0];
    bob.play(&race.page(&bob).await, &format!("flag {row} {col}")).await;
    race.win(&di).await;
    race.clock().advance(61);
    let standings = ["Di 4 points", "Bob 3 points", "Ann host 2 points", "<i>Cy 0 points"];
    assert_eq!(race.racers().await, standings);
    let history = bob.get("/stats?level=intermediate&no_guess=on").await;
    assert!(history.text("main").contains("Unfinished"));
    assert_eq!(
        race.number("SELECT count(*) FROM results WHERE for_personal_best OR for_leaderboard")
            .await,
        0
    );
}

#[tokio::test]
async fn a_form_that_is_sent_twice_or_late_changes_no_later_round() {
    let (race, [ann, ..]) = Race::with(&[]).await;
    let lobby = race.page(&ann).await;
    ann.submit(&lobby, "#start").await;
    ann.submit(&lobby, "#start").await;
    race.clock().advance(4);
    let controls = ann.get(&format!("{}?controls", race.room)).await;
    ann.submit(&controls, "#end").await;
    ann.submit(&lobby, "#start").await;
    assert_eq!(race.phase().await, "over");
    race.start(&ann).await;
    ann.submit(&controls, "#end").await;
    assert_eq!(
        (race.phase().await.as_str(), race.number("SELECT round FROM rooms").await),
        ("racing", 2)
    );

    let list = ann.get("/races").await;
    for _ in 0..2 {
        ann.submit(&list, "#make").await;
    }
    assert_eq!(race.number("SELECT count(*) FROM rooms").await, 2);
}

#[tokio::test]
async fn a_restart_loses_neither_a_seat_nor_a_move() {
    let (mut race, [ann, bob, _]) = Race::begun().await;
    let some = winning_moves(&race.newest_mines().await)[..100].join(";");
    let played = ann.play(&race.page(&ann).await, &some).await;
    race.lose(&bob).await;
    let before = race.racers().await;
    race.server.restart();
    assert_eq!((race.racers().await, race.page(&ann).await.board()), (before, played.board()));
    assert_eq!(race.win(&ann).await.status(), "won");
}

#[tokio::test]
async fn events_carry_progress_to_all_and_boards_to_those_who_are_done() {
    let (race, [ann, bob, _]) = Race::begun().await;
    let (mut watching, mut bobs) =
        (Player::new(&race).events(&race.room).await, bob.events(&race.room).await);
    let racing = bobs.find(|state| state["racers"][0][2] == "playing").await.unwrap();
    assert!(racing["racers"][0][3].is_null());
    race.lose(&bob).await;
    let out = bobs.find(|state| state["racers"][1][2] == "lost").await.unwrap();
    assert_eq!(out["racers"][0][3], race.page(&ann).await.board().concat());
    race.win(&ann).await;
    let won = watching.find(|state| state["racers"][0][2] == "won").await.unwrap();
    assert!(won["racers"][0][1] == 100 && won["racers"][2][3].is_null());
}

#[tokio::test]
async fn the_host_can_remove_a_racer_and_the_room_outlives_its_host() {
    let (race, [ann, bob, cy]) = Race::with(&["--public-tables", "off"]).await;
    let seat = ann
        .get(&format!("{}/settings", race.room))
        .await
        .attr("#remove button", "value")
        .to_owned();
    assert_eq!(race.ask(&cy, "remove", &[("seat", &seat)]).await.code, 403);
    race.ask(&ann, "remove", &[("seat", &seat)]).await;
    assert_eq!(race.ask(&bob, "join", &[("name", "Rob")]).await.code, 403);
    let di = race.join("Di").await;
    race.ask(&ann, "leave", &[]).await;
    assert_eq!(race.racers().await, ["<i>Cy host", "Di"]);

    race.clock().advance(120);
    race.start(&di).await;
    assert!(race.page(&di).await.has("#board") && !race.page(&cy).await.has("#board"));
    assert_eq!(race.number("SELECT count(name) FROM players").await, 0);
}

#[tokio::test]
async fn a_name_that_is_taken_and_a_full_room_are_refused_with_what_was_typed() {
    let (race, _racers) = Race::with(&[]).await;
    let taken = race.ask(&Player::new(&race), "join", &[("name", "BOB")]).await;
    assert_eq!((taken.code, taken.attr("#join [name=name]", "value")), (422, "BOB"));
    for number in 4..=50 {
        race.join(&format!("Racer {number}")).await;
    }
    let full = race.ask(&Player::new(&race), "join", &[("name", "Last")]).await;
    assert_eq!(
        (full.code, full.text("#mistake").as_str()),
        (422, "This room is full. It can hold 50 racers.")
    );
    assert_eq!(race.number("SELECT count(*) FROM players").await, 50);
    assert_eq!(Player::new(&race).get("/races/0123456789abcdef").await.code, 404);
}

#[tokio::test]
async fn an_unused_room_is_cleared_only_if_it_has_no_round_or_nobody_in_it() {
    let (mut race, racers) = Race::begun().await;
    let won = race.win(&racers[0]).await;
    race.ask(&racers[0], "end", &[]).await;
    racers[0].post("/races", &[]).await;
    race.execute("UPDATE rooms SET used_at = 0").await;
    race.server.restart();
    race.wait_for_number("SELECT count(*) FROM rooms", 1).await;
    for racer in &racers {
        race.ask(racer, "leave", &[]).await;
    }
    race.server.restart();
    race.wait_for_number("SELECT count(*) FROM rooms", 0).await;
    assert_eq!(racers[0].get(&format!("{}/review", won.game_address())).await.code, 200);
}

#[tokio::test]
async fn rooms_and_challenges_are_listed_with_their_new_results() {
    let (race, [ann, bob, cy]) = Race::begun().await;
    race.lose(&cy).await;
    race.ask(&ann, "end", &[]).await;
    assert!(cy.get("/races").await.has("#rooms mark"));
    race.page(&cy).await;
    race.wait_for_number("SELECT seen_round FROM seats WHERE key = 3", 1).await;
    assert!(!cy.get("/races").await.has("#rooms mark"));

    race.deal(BEGINNER).await;
    let won = cy.win(&cy.get("/").await, BEGINNER).await;
    cy.submit(&won, "[action$=challenge]").await;
    let link =
        cy.get(won.game_address()).await.attr("#result [href^='/challenges/']", "href").to_owned();
    assert!(!cy.get("/races").await.has("#challenges mark"));
    bob.clear(&race, &bob.post(&link, &[]).await).await;
    assert!(cy.get("/races").await.has("#challenges mark"));
    cy.get(&link).await;
    assert!(!cy.get("/races").await.has("#challenges mark"));
}

#[tokio::test]
async fn a_challenge_is_not_offered_where_it_would_be_refused() {
    let server = Server::start();
    let player = Player::new(&server);
    let daily = player.post("/games", &[("level", "beginner"), ("daily", "on")]).await;
    let won = player.clear(&server, &daily).await;
    let review = player.get(&format!("{}/review", won.game_address())).await;
    assert!(review.has("[action$=again]") && !review.has("[action$=challenge]"));
}
