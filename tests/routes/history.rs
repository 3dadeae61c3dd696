//! A result's figures, a player's bests and their history.

use crate::support::{Player, Server};

#[tokio::test]
async fn a_result_opens_to_more_figures_and_the_review_shows_the_waste() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, "..*.*").await;
    let page = player.play(&page, "o 1 1").await;
    server.clock().advance(10);
    let page = player.play(&page, "o 1 1; c 1 2; c 1 2; f 1 5; o 1 3").await;
    let values = page.texts(".more-figures th + td");
    assert!(values[0].starts_with('2') && page.text(".more-figures th") == "Estimated time");
    assert_eq!(values[1..], ["3", "1", "2", "3", "2", "2", "1", "1", "17%", "0.33", "50%"]);

    let review = player.get(&format!("{}/review", page.game_address())).await;
    assert!(review.text("#waste").starts_with("3 clicks were wasted, most at"));
    assert_eq!(
        player.get(review.attr("#waste a", "href")).await.attrs("td[data-label]", "data-label"),
        ["1", "2"]
    );
}

#[tokio::test]
async fn bests_are_kept_with_flags_and_without_and_lead_to_a_top_ten() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    for seconds in [700, 900, 800, 950, 960, 970, 980, 990, 910, 920, 930] {
        assert!(
            !player
                .win_in(&server, seconds, "open 1 1")
                .await
                .text("#result")
                .contains("best 3BV/s")
        );
    }
    let fastest = player.win_in(&server, 100, "open 1 1").await;
    assert!(fastest.text("#best-figure").contains("3BV/s"));
    player.win_in(&server, 500, "flag 1 1; flag 9 9; unflag 9 9").await;
    player.win_in(&server, 10, "hint").await;

    let stats = player.get("/stats").await;
    let hundreds = |texts: Vec<String>| {
        texts
            .iter()
            .map(|text| text.chars().find(char::is_ascii_digit).unwrap())
            .collect::<String>()
    };
    assert_eq!(hundreds(stats.texts("#bests tbody tr:first-child a")), "51");
    assert!(stats.text(".history tbody th").ends_with("no record: with help"));
    let top = player.get(stats.attr("#bests tbody tr:nth-child(2) td:last-child a", "href")).await;
    assert_eq!(
        (&*top.text("#history"), &*hundreds(top.texts(".history a"))),
        ("Your top ten", "1789999999")
    );
    assert!(player.get("/stats?show=losses").await.has("#history ~ .empty"));
    assert!(player.get("/leaderboard").await.text(".leaders tr").starts_with("1 Ann 10"));
}

#[tokio::test]
async fn a_restart_after_one_click_ends_a_streak_and_is_only_in_the_export() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    player.win_in(&server, 30, "open 1 1").await;
    let page = player.open_and(&server, "open 1 1").await;
    player.submit(&page, "#restart").await;
    let stats = player.get("/stats").await;
    assert!(stats.text("#totals tbody tr").starts_with("Beginner 1 1 100% 0"));
    assert_eq!(stats.all(".history tbody tr").len(), 1);
    assert!(player.get("/player/games.csv").await.body.contains(",restarted,"));
}
