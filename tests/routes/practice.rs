//! Trying one's own mistakes again.

use crate::support::{Page, Player, Server};

/// Row 1, column 5 is provably safe when the game is lost. The flag ends the opening clicks, which are not mistakes.
async fn lose(server: &Server, player: &Player) -> Page {
    server.deal("..*..*...").await;
    player.play(&player.get("/").await, "open 1 1; flag 1 3; unflag 1 3; open 1 4; open 1 6").await
}

async fn press(player: &Player, page: &Page, square: &str) -> Page {
    player.fill_in(page, "#answering", &[(square, "#")]).await
}

#[tokio::test]
async fn a_games_mistakes_are_private_and_are_worked_through_before_any_other() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    assert!(player.get("/practice").await.has("#none-due"));
    player.open_and(&server, "open 8 1").await;
    let review =
        player.get(&format!("{}/review", lose(&server, &player).await.game_address())).await;
    let page = player.get(review.attr("#practise", "href")).await;
    assert_eq!(page.board(), [".1#1#####"]);
    assert!(!page.has("[data-hint], [data-odds], [data-state=mine], #rating"));
    let missed = press(&player, &page, "r1c8").await;
    assert!(missed.has("#puzzle[data-outcome=missed] #r1c5[data-hint=safe]"));
    let done = player.get(missed.attr("#next", "href")).await;
    assert!(done.has("#none-due") && done.has("#others"));
    assert!(Player::new(&server).get(review.attr("#practise", "href")).await.has("#none-due"));
}

#[tokio::test]
async fn the_export_is_whole_without_a_visit_and_playing_on_adds_no_mistake_twice() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    server.deal("..*..*..*..").await;
    let moves = "open 1 1; flag 1 3; unflag 1 3; open 1 4; open 1 7; open 1 5; open 1 8; open 1 9";
    let lost = player.play(&player.get("/").await, moves).await;
    let mistakes = async || player.get("/player/practice.csv").await.body.lines().count() - 1;
    let before = mistakes().await;
    assert!(before > 0);
    let again = player.post(&format!("{}/undo", lost.game_address()), &[]).await;
    player.play(&again, "open 1 10; open 1 11").await;
    assert_eq!(mistakes().await, before);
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
    assert!(player.get("/practice").await.has("#puzzle"));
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
