//! What a lost game offers next.

use crate::support::{BEGINNER, Player, Server};

#[tokio::test]
async fn undo_goes_back_one_move_as_an_unranked_game_and_the_loss_stays() {
    let server = Server::start();
    for fatal in ["open 1 6", "chord 1 4"] {
        let (player, page) = Player::dealt(&server, "..*..*...").await;
        let before = player.play(&page, "open 1 1; open 1 4; flag 1 5").await;
        let lost = player.play(&page, fatal).await;
        let undone = player.submit(&lost, "#undo").await;
        assert_eq!((undone.board(), undone.status()), (before.board(), "playing"));
        assert_eq!(undone.attr("#board", "data-ranked"), "false");
        assert_eq!(player.submit(&lost, "#undo").await.game_id(), undone.game_id());
        assert_eq!(player.get(lost.game_address()).await.status(), "lost");
    }
    assert_eq!(server.number("SELECT sum(mistakes + forced + unjudged) FROM totals").await, 2);
}

#[tokio::test]
async fn only_a_loss_on_a_mine_can_be_undone() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    let undo = format!("{}/undo", page.game_address());
    player.play(&page, "open 1 1").await;
    assert_eq!(player.post(&undo, &[]).await.code, 409);
    assert_eq!(Player::new(&server).post(&undo, &[]).await.code, 404);
    assert!(!player.win(&page, BEGINNER).await.has("#undo"));
    let refused = player.post(&undo, &[]).await;
    assert!(refused.code == 409 && refused.body.contains("nothing to undo"));
}

#[tokio::test]
async fn a_forced_guess_is_called_bad_luck_and_offers_boards_that_need_none() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, "*.....* .......").await;
    let lost = player.play(&page, "open 1 4; open 1 1").await;
    assert_eq!(
        (lost.text(".verdict h2").as_str(), lost.state(1, 7)),
        ("That was bad luck", "mine")
    );
    assert!(lost.text(".why").contains("chance of being a mine was 50%"));
    let offered = player.submit(&lost, "#no-guess-offer").await;
    assert_eq!(offered.attr("#board", "data-variant"), "no-guess");
}

#[tokio::test]
async fn figures_wait_behind_one_press_unless_a_setting_shows_them() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, "..*..*..").await;
    let lost = player.play(&page, "open 1 1; open 1 1; open 1 3").await;
    assert!(lost.has(".more:not([open]) .figures") && !lost.has("#clicks"));
    player.post("/settings", &[("figures", "on")]).await;
    let lost = player.get(lost.game_address()).await;
    assert!(lost.has(".more[open] .figures"));
    assert_eq!(lost.text("#clicks"), "3");
}
