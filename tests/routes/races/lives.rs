//! A round's setup: lives, the last call and custom boards.

use super::race::Race;
use crate::support::{Page, Player, places};

async fn begun_with(setup: &[(&str, &str)]) -> (Race, [Player; 3]) {
    let (race, racers) = Race::with(&[]).await;
    assert_eq!(race.ask(&racers[0], "settings", setup).await.code, 200);
    race.start(&racers[0]).await;
    (race, racers)
}

async fn hit_mine(race: &Race, player: &Player, mine: usize) -> Page {
    let (row, col) = places(&race.newest_mines().await, '*')[mine];
    player.play(&race.page(player).await, &format!("open {row} {col}")).await
}

#[tokio::test]
async fn a_mine_costs_a_life_and_the_last_life_ends_the_run() {
    let (mut race, [ann, ..]) = begun_with(&[("lives", "2")]).await;
    hit_mine(&race, &ann, 0).await;
    race.server.restart();
    let again = hit_mine(&race, &ann, 0).await;
    assert_eq!((again.status(), again.attr("#lives", "data-lives")), ("playing", "1"));
    assert!(again.all("[data-state=flag]").len() == 1 && !again.has("[data-state=mine]"));
    let out = hit_mine(&race, &ann, 1).await;
    assert_eq!((out.status(), out.attr("#lives", "data-lives")), ("lost", "0"));
}

#[tokio::test]
async fn wins_rank_by_lives_lost_and_such_a_game_can_be_reviewed_and_replayed() {
    let (race, [ann, bob, _]) = begun_with(&[("lives", "unlimited")]).await;
    for mine in 0..3 {
        hit_mine(&race, &bob, mine).await;
    }
    let won = race.win(&bob).await;
    race.clock().advance(30);
    race.win(&ann).await;
    let results = race.ask(&ann, "end", &[]).await;
    assert_eq!(results.texts("#round tbody th bdi"), ["Ann", "Bob", "<i>Cy"]);
    assert_eq!(results.text("#round td small"), "3 lives lost");
    assert!(results.text("#news").starts_with("Ann won"));
    assert_eq!(race.number("SELECT streak FROM totals WHERE player = 2").await, 0);

    let game = won.game_address();
    assert!(
        bob.get(&format!("{game}/review?step=2")).await.text("#caption").contains("cost a life")
    );
    let from_here = bob.post(&format!("{game}/again"), &[("step", "5")]).await;
    assert_eq!((from_here.status(), from_here.all("[data-state=flag]").len()), ("playing", 3));
    let replay = bob.get(&format!("{game}/replay.evf")).await;
    assert!(ann.upload("/analyze", replay.bytes).await.text("h1").contains("won"));
}

#[tokio::test]
async fn the_room_remembers_its_setup_and_keeps_to_its_last_call() {
    let board = [("level", "custom"), ("rows", "12"), ("cols", "20"), ("mines", "30")];
    let (mut race, [ann, bob, _]) =
        begun_with(&[&board[..], &[("last_call", "10")]].concat()).await;
    race.ask(&ann, "end", &[]).await;
    race.server.restart();
    race.start(&ann).await;
    let game = race.page(&bob).await;
    assert_eq!((game.board().len(), game.text("#mines-left").as_str()), (12, "30"));
    assert!(game.body.contains("The round ends 10 seconds after the first win."));
    bob.play(&game, "flag 1 1").await;
    race.win(&ann).await;
    race.clock().advance(10);
    assert!(bob.play(&game, "flag 1 2").await.has("#late"));
}

#[tokio::test]
async fn a_setup_that_cannot_be_raced_is_refused_with_its_cause_and_what_was_typed() {
    let (race, [ann, ..]) = Race::with(&[]).await;
    let custom = |rows, cols, mines| {
        vec![("level", "custom"), ("rows", rows), ("cols", cols), ("mines", mines)]
    };
    for (fields, cause) in [
        (custom("31", "9", "10"), "from 1 to 30"),
        (custom("9", "9", "80"), "from 1 to 72"),
        (vec![("lives", "0")], "from 1 to 99"),
        (vec![("last_call", "soon")], "from 1 to 3600"),
    ] {
        let refused = race.ask(&ann, "settings", &fields).await;
        assert!(
            refused.code == 422 && refused.text("#setup-mistake").contains(cause),
            "{fields:?}"
        );
        assert!(
            fields
                .iter()
                .all(|(name, value)| refused.has(&format!("[name={name}][value='{value}']")))
        );
    }
    assert_eq!(race.page(&ann).await.text("h1 small"), "No-guess Intermediate · 1 life");
}
