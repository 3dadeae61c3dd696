//! Trying one's own mistakes again.

use crate::support::{Page, Player, Server};

/// Row 1, column 5 is provably safe when the game is lost. The flag ends the opening clicks, which are not mistakes.
async fn lose(server: &Server, player: &Player) -> Page {
    server.deal("..*..*...").await;
    player.play(&player.get("/").await, "open 1 1; flag 1 3; unflag 1 3; open 1 4; open 1 6").await
}

async fn press(player: &Player, page: &Page, square: &str) -> Page {
    player.fill_in(page, "#exercise", &[(square, "#")]).await
}

#[tokio::test]
async fn the_answer_is_withheld_through_a_second_try_and_a_nudge() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    assert!(player.get("/practice").await.has("#none-due"));
    let review =
        player.get(&format!("{}/review", lose(&server, &player).await.game_address())).await;
    let mut page = player.get(review.attr("#practise", "href")).await;
    assert_eq!(
        page.attrs(".diagram [type=submit]", "name"),
        ["r1c3", "r1c5", "r1c6", "r1c7", "r1c8", "r1c9"]
    );
    for (square, has_nudge) in [("r1c6", false), ("r1c7", true)] {
        assert!(!page.has("[data-hint], [data-odds], [data-state=mine]"));
        page = press(&player, &page, square).await;
        assert_eq!((page.has(".wrong"), page.has("[data-area]")), (true, has_nudge));
    }
    page = press(&player, &page, "r1c8").await;
    assert!(page.has("[data-hint=safe]") && page.text("#reasons").contains("row 1, column 5"));
    assert!(Player::new(&server).get(review.attr("#practise", "href")).await.has("#none-due"));
}

#[tokio::test]
async fn a_miss_comes_back_later_each_time_and_is_exported_and_deleted() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    lose(&server, &player).await;
    for (square, next) in [("r1c6", "2030-01-03"), ("r1c5", "2030-01-06"), ("r1c5", "2030-01-13")] {
        let page = player.get("/practice").await;
        for _sent_twice in 0..2 {
            press(&player, &page, square).await;
        }
        assert!(player.get("/practice").await.text("#none-due").contains(next));
        server.clock().set(&format!("{next}T12:00"));
    }
    assert!(
        player
            .get("/player/practice.csv")
            .await
            .body
            .ends_with(",5,2030-01-13,1,9,2,.1#1#####\r\n")
    );
    player.post("/player/delete", &[("confirm", "on")]).await;
    assert_eq!(server.number("SELECT count(*) FROM exercises").await, 0);
}

#[tokio::test]
async fn the_queue_is_bounded() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    lose(&server, &player).await;
    let pile_up = "WITH RECURSIVE steps (step) AS (SELECT 10 UNION SELECT step + 1 FROM steps LIMIT 150)
        INSERT INTO exercises (game, step, player, board) SELECT 1, step, 1, '#########' FROM steps";
    server.execute(pile_up).await;
    assert!(player.get("/practice").await.has("#question"));
    assert_eq!(server.number("SELECT count(*) FROM exercises").await, 100);
}

#[tokio::test]
async fn a_review_offers_practice_only_if_a_safe_square_was_there_to_be_found() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    server.deal("*..").await;
    let lost = player.play(&player.get("/").await, "open 1 2; flag 1 3; open 1 1").await;
    let review = player.get(&format!("{}/review", lost.game_address())).await;
    assert!(review.text("#replay").contains("wrong-flag") && !review.has("#practise"));
}
