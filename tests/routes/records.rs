//! Wins and best times.

use crate::support::{BEGINNER, Player, Server, winning_moves};

#[tokio::test]
async fn only_a_faster_win_replaces_the_best_time() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    assert_eq!(page.text("#best"), "–");

    let first = player.win_in(&server, 200, "open 1 1").await;
    let time = first.text("#timer");
    assert!(time.len() == "200.00".len() && time.starts_with('2'), "{time}");
    assert_eq!(first.text("#status"), format!("You won in {time} seconds. A new best time!"));
    assert_eq!((first.text("#best"), first.text("#mines-left")), (time.clone(), "0".into()));

    let slower = player.win_in(&server, 300, "open 1 1").await;
    assert_eq!(slower.text(".record"), format!("Your Beginner record is still {time} seconds."));
    assert_eq!(slower.text("#best"), time);

    let faster = player.win_in(&server, 100, "open 1 1").await;
    let new_time = faster.text("#timer");
    assert_eq!(
        faster.texts(".new-best :is(h2, .final-time)"),
        ["A new best time!", &format!("{new_time} s")]
    );
    let gain = time.parse::<f64>().unwrap() - new_time.parse::<f64>().unwrap();
    assert_eq!(
        faster.text(".record"),
        format!("That is {gain:.2} seconds faster than your previous Beginner record.")
    );
    assert_eq!(faster.texts("#past-bests li"), [&*time, &new_time]);
    assert_eq!(faster.texts("#today a"), [&*time, &slower.text("#timer"), &new_time]);
    assert!(
        faster
            .text("#place")
            .starts_with("If you add your name, you will be number 1 on this week’s")
    );
    assert!(!slower.has(".new-best, #past-bests, #place") && !first.has("#past-bests, #today"));
    assert_eq!(faster.text("#best"), faster.text("#timer"));

    assert_eq!(player.get(first.game_address()).await.text("#timer"), time);
    assert_eq!(player.post("/games", &[("level", "expert")]).await.text("#best"), "–");
    assert_eq!(Player::dealt(&server, BEGINNER).await.1.text("#best"), "–");
}

#[tokio::test]
async fn a_winning_move_sent_again_records_one_result() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    let won = player.win(&page, BEGINNER).await;
    assert_eq!(player.win(&page, BEGINNER).await.body, won.body);
    assert_eq!(server.number("SELECT count(*) FROM results").await, 1);
}

#[tokio::test]
async fn a_win_that_sets_no_record_says_why() {
    let server = Server::start();
    let one_click = format!("{} *........ *********", ["........."; 7].join(" "));
    for (picture, reason) in [
        ("..*.*", "Wins on custom boards don’t count as records."),
        (
            &one_click,
            "cleared in 1 click, and Beginner records need a board that takes at least 2.",
        ),
        (BEGINNER, "reached the server at once"),
    ] {
        let (player, page) = Player::dealt(&server, picture).await;
        let page = player.play(&page, &winning_moves(picture).join(";")).await;
        assert_eq!((page.status(), page.text("#best")), ("won", "–".into()));
        assert!(page.text("#result").contains(reason), "{}", page.text("#result"));
    }
}
