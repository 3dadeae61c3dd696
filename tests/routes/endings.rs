//! Which game a request ends, and which one the home page shows.

use crate::support::{BEGINNER, Page, Player, Server};

async fn in_play(server: &Server) -> (Player, Page) {
    let (player, page) = Player::dealt(server, BEGINNER).await;
    let page = player.play(&page, "open 1 1").await;
    (player, page)
}

#[tokio::test]
async fn a_daily_a_layout_a_repeat_and_a_challenge_leave_the_game_in_play() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let won = player.win_in(&server, 1, "open 1 1").await;
    let game = player.open_and(&server, "flag 8 1").await;
    let challenge = player.submit(&won, "[action$=challenge]").await;
    for other in [
        player.post("/games", &[("level", "expert"), ("daily", "on")]).await,
        player.upload("/analyze", [3, 1, 0, 1, 2, 0]).await,
        player.submit(&won, "[action$=again]").await,
        player.submit(&challenge, "main form").await,
    ] {
        assert_eq!(other.attr("#elsewhere", "href"), game.game_address());
    }
    assert_eq!(player.get(game.game_address()).await.status(), "playing");
}

#[tokio::test]
async fn a_page_gives_up_only_its_own_game_and_a_program_gives_up_any() {
    let server = Server::start();
    let (player, old) = in_play(&server).await;
    let live = player.open_and(&server, "flag 8 1").await;
    for _ in 0..2 {
        player.submit(&old, "#restart").await;
    }
    assert!(player.get(old.game_address()).await.has("#board[data-status=lost][data-abandoned]"));
    assert_eq!(player.get(live.game_address()).await.status(), "playing");

    let stranger = Player::new(&server);
    stranger.submit(&live, "#restart").await;
    assert_eq!(player.get(live.game_address()).await.status(), "playing");
    player.post("/games", &[("level", "beginner")]).await;
    assert_eq!(player.get(live.game_address()).await.status(), "lost");
}

#[tokio::test]
async fn the_home_page_is_the_game_last_played() {
    let server = Server::start();
    let (player, first) = in_play(&server).await;
    let second = player.open_and(&server, "flag 8 1").await;
    for (game, flag) in [(&first, "flag 9 1"), (&second, "flag 9 1"), (&first, "flag 9 2")] {
        player.play(game, flag).await;
        assert_eq!(player.get("/").await.game_id(), game.game_id());
    }
    let fresh = player.submit(&second, "#restart").await;
    assert_eq!(player.get("/").await.game_id(), fresh.game_id());
}

#[tokio::test]
async fn a_choice_of_kind_deals_at_once_only_when_nothing_would_be_lost() {
    let server = Server::start();
    let (player, game) = in_play(&server).await;
    let page = player.choose(&game, "no-guess").await;
    assert_eq!((page.game_id(), page.status()), (game.game_id(), "playing"));
    assert!(page.text("#status").starts_with("Your next game will be No-guess."));
    let next = player.submit(&page, "#restart").await;
    assert_eq!(next.attr("#board", "data-variant"), "no-guess");
    assert_eq!(player.choose(&next, "classic").await.attr("#board", "data-variant"), "classic");

    let daily = player.post("/games", &[("level", "expert"), ("daily", "on")]).await;
    assert_eq!(daily.text("#kind"), "No-guess");
    assert_eq!(player.submit(&daily, "#restart").await.attr("#board", "data-variant"), "classic");
}

#[tokio::test]
async fn a_name_is_taken_or_refused_on_the_game() {
    let server = Server::start();
    Player::named(&server, "Ann").await;
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    let won = player.win(&page, BEGINNER).await;
    let refused = player.post(won.attr("#naming", "action"), &[("name", "ann")]).await;
    assert_eq!((refused.code, refused.status()), (422, "won"));
    assert_eq!(refused.attr("#naming [autofocus]", "value"), "ann");
    assert!(!player.get(&format!("{}?named", won.game_address())).await.has(".named"));
    let named = player.post(won.attr("#naming", "action"), &[("name", "<Bo>")]).await;
    assert_eq!(named.text(".named bdi"), "<Bo>");
}

#[tokio::test]
async fn no_closed_dialog_is_there_for_a_text_browser_to_print() {
    let server = Server::start();
    assert!(!in_play(&server).await.1.has("dialog"));
}
