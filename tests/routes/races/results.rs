//! A round's results are true, and stay so.

use super::race::Race;
use crate::support::{Player, winning_moves};

const PLACES: &str = "#round tbody tr";

/// Returns each row of the latest round's table, without its time or percentage.
async fn places(race: &Race) -> Vec<String> {
    let page = race.page(&Player::new(race)).await;
    let [places, names, points] =
        [".place", "bdi", "td:last-child"].map(|cell| page.texts(&format!("{PLACES} {cell}")));
    (0..places.len()).map(|row| format!("{} {} {}", places[row], names[row], points[row])).collect()
}

/// Ways for Bob to go, and the name that he leaves in the table.
const EXITS: [(&str, &str); 3] = [("leave", "Bob"), ("remove", "No name"), ("delete", "No name")];

async fn exit(race: &Race, how: &str, [ann, bob, _]: &[Player; 3]) {
    match how {
        "leave" => race.ask(bob, "leave", &[]).await,
        "remove" => race.ask(ann, "remove", &[("seat", "2")]).await,
        _ => bob.post("/player/delete", &[("confirm", "on")]).await,
    };
}

#[tokio::test]
async fn a_winner_who_goes_after_the_round_is_still_its_winner() {
    for (how, name) in EXITS {
        let (mut race, racers) = Race::begun().await;
        race.win(&racers[1]).await;
        race.clock().advance(1);
        race.win(&racers[0]).await;
        race.lose(&racers[2]).await;
        exit(&race, how, &racers).await;
        for _ in 0..2 {
            assert_eq!(places(&race).await, [&format!("1 {name} +3"), "2 Ann +2", "3 <i>Cy +0"]);
            let news = race.page(&racers[0]).await.text("#news");
            assert!(news.starts_with(&format!("{name} won round 1")), "{how}: {news}");
            race.server.restart();
        }
    }
}

#[tokio::test]
async fn a_winner_who_goes_in_mid_round_leaves_the_last_call_running() {
    for (how, name) in EXITS {
        let (mut race, racers) = Race::begun().await;
        race.win(&racers[1]).await;
        race.lose(&racers[2]).await;
        exit(&race, how, &racers).await;
        race.server.restart();
        assert!(race.page(&racers[0]).await.has("#left"), "{how}");
        race.clock().advance(60);
        assert_eq!(places(&race).await, [&format!("1 {name} +3"), "2 Ann +0", "2 <i>Cy +0"]);
    }
}

#[tokio::test]
async fn every_rounds_results_are_kept() {
    let (race, [ann, bob, _]) = Race::with(&[]).await;
    for winner in [&bob, &ann] {
        race.start(&ann).await;
        race.win(winner).await;
        race.ask(&ann, "end", &[]).await;
    }
    let latest = race.page(&bob).await;
    let first = bob.get(latest.attr("#earlier-rounds", "href")).await;
    assert_eq!([&first, &latest].map(|page| page.text("[data-place='1'] bdi")), ["Bob", "Ann"]);
    assert_eq!(bob.get(first.attr("#round a", "href")).await.code, 200);
    assert_eq!(bob.get(&format!("{}/rounds/3", race.room)).await.code, 404);
}

#[tokio::test]
async fn the_table_says_what_stopped_each_racer_and_the_podium_shows_all_who_tie() {
    let (race, [ann, bob, cy]) = Race::begun().await;
    race.lose(&bob).await;
    race.ask(&cy, "give-up", &[]).await;
    race.clock().advance(3600);
    let page = race.page(&ann).await;
    let outcomes = page.texts(&format!("{PLACES} td:nth-child(3)"));
    assert_eq!(outcomes, ["Out of time at 0%", "Hit a mine at 0%", "Gave up at 0%"]);
    assert_eq!(page.texts(".podium [data-place='1'] bdi"), ["Ann", "Bob", "<i>Cy"]);
    assert!(page.text("#own-place").starts_with("Your place in round 1: 1 of 3."));
}

#[tokio::test]
async fn a_win_after_the_deadline_does_not_count_and_its_racer_is_told() {
    for (is_server_down, has_winner, seconds) in
        [(true, true, 61), (false, true, 61), (true, false, 3600)]
    {
        let (mut race, [ann, bob, _]) = Race::begun().await;
        let (game, moves) = (race.page(&bob).await, winning_moves(&race.newest_mines().await));
        if has_winner {
            race.win(&ann).await;
        }
        race.clock().advance(seconds);
        if is_server_down {
            race.server.restart();
        }
        let late = bob.play(&game, &moves.join(";")).await;
        assert_eq!((late.status(), late.has("#late")), ("lost", true));
        assert!(race.page(&bob).await.has("#late") && !race.page(&ann).await.has("#late"));
        assert_eq!(
            race.number("SELECT count(*) FROM results WHERE ending = 'won'").await,
            i64::from(has_winner)
        );
    }
}

#[tokio::test]
async fn a_move_that_was_played_in_time_is_not_called_late_when_it_is_sent_again() {
    let (race, [ann, bob, _]) = Race::begun().await;
    let game = race.page(&bob).await;
    let flag = async |after| {
        let fields = [
            ("page", "0123456789abcdef"),
            ("after", after),
            ("revision", "1"),
            ("move", "flag 1 1"),
        ];
        bob.htmx(game.moves_address(), &fields).await
    };
    flag("0").await;
    race.ask(&ann, "end", &[]).await;
    assert_eq!([flag("0").await.has("#late"), flag("1").await.has("#late")], [false, true]);
}

#[tokio::test]
async fn giving_up_keeps_the_seat_and_an_old_form_gives_up_no_later_round() {
    let (race, [ann, bob, _]) = Race::begun().await;
    let game = race.page(&bob).await;
    let question = bob.get(game.attr("#give-up", "href")).await;
    assert_eq!(race.page(&bob).await.status(), "playing");
    let room = bob.submit(&question, "#confirm").await;
    assert_eq!(room.attr("[data-racer][aria-current]", "data-status"), "lost");
    let board = bob.get(game.game_address()).await;
    assert_eq!(board.text("#status"), "You gave up this round.");
    assert!(!board.has("[data-state=mine], #late"));

    race.ask(&ann, "end", &[]).await;
    race.start(&ann).await;
    bob.submit(&question, "#confirm").await;
    assert_eq!(race.page(&bob).await.status(), "playing");
}

#[tokio::test]
async fn a_round_that_was_given_up_ends_a_streak_and_one_that_was_cut_off_does_not() {
    for (how, streak) in [("give-up", 1), ("leave", 1), ("end", 1), ("cut off", 2)] {
        let (race, [ann, bob, _]) = Race::begun().await;
        race.win(&ann).await;
        race.ask(&ann, "end", &[]).await;
        race.start(&ann).await;
        if how == "cut off" {
            race.win(&bob).await;
        } else {
            race.ask(&ann, how, &[]).await;
            race.ask(&ann, "join", &[("name", "Ann")]).await;
            race.ask(if how == "leave" { &bob } else { &ann }, "end", &[]).await;
        }
        race.clock().advance(61);
        race.start(if how == "leave" { &bob } else { &ann }).await;
        race.win(&ann).await;
        assert_eq!(
            race.number("SELECT streak FROM totals WHERE player = 1").await,
            streak,
            "{how}"
        );
    }
}

#[tokio::test]
async fn leaving_asks_first_and_names_the_points_at_stake() {
    let (race, [ann, bob, _]) = Race::begun().await;
    race.win(&bob).await;
    race.ask(&ann, "end", &[]).await;
    let question = bob.get(race.page(&bob).await.attr("[href$=leave]", "href")).await;
    assert!(question.text("main").contains("lose your 3 points"));
    assert_eq!(race.racers().await.len(), 3);
    bob.submit(&question, "#confirm").await;
    assert!(!bob.get("/races").await.has("#rooms"));
    race.ask(&bob, "join", &[("name", "Bob")]).await;
    assert_eq!(race.racers().await, ["Ann host 0 points", "<i>Cy 0 points", "Bob 0 points"]);
}

#[tokio::test]
async fn progress_is_the_share_of_the_safe_squares_that_were_covered_at_the_start() {
    let (race, [ann, ..]) = Race::begun().await;
    let start = race.page(&ann).await;
    ann.play(&start, &winning_moves(&race.newest_mines().await)[..60].join(";")).await;
    let later = race.page(&ann).await;
    let [before, after] = [&start, &later].map(|page| page.all("[data-state=covered]").len() - 40);
    let progress = [&start, &later].map(|page| page.attr("[data-racer]", "data-progress"));
    assert_eq!(progress, ["0", &(100 * (before - after) / before).to_string()]);
}
