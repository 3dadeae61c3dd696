//! What is cleared, and what never is.

use crate::support::{Player, Server};

const DAY: u32 = 24 * 60 * 60;

/// The clean-up runs at start, beside the first requests.
async fn wait_for_none(server: &Server, rows: &str) {
    server.wait_for_number(&format!("SELECT count(*) FROM {rows}"), 0).await;
}

/// As if the server had run through those days. The clean-up does not follow a jump of the clock.
async fn restart_after(server: &mut Server, days: u32) {
    wait_for_none(server, "site WHERE tidy_day IS NULL").await;
    server.clock().advance(days * DAY);
    server.execute(&format!("UPDATE site SET tidy_day = tidy_day + {days}")).await;
    server.restart();
}

#[tokio::test]
async fn old_losses_lose_their_moves_but_no_result_or_game_in_play_goes() {
    let mut server = Server::with(&["--keep-lost-moves", "7"]);
    let player = Player::named(&server, "Ann").await;
    let won = player.win_in(&server, 1, "open 1 1").await;
    let in_play = player.open_and(&server, "flag 8 1").await;
    let old_loss = player.open_and(&server, "open 8 1").await;
    restart_after(&mut server, 3).await;
    let recent_loss = player.open_and(&server, "open 8 1").await;
    restart_after(&mut server, 6).await;
    wait_for_none(&server, "log_chunks WHERE game = 3").await;

    for (game, code) in [(&won, 200), (&in_play, 200), (&recent_loss, 200), (&old_loss, 410)] {
        assert_eq!(player.get(game.game_address()).await.code, code);
    }
    assert_eq!(player.get(&format!("{}/review", old_loss.game_address())).await.code, 410);
    let stats = player.get("/stats").await;
    assert_eq!((stats.all(".history tbody tr").len(), stats.all(".history a").len()), (3, 2));
}

#[tokio::test]
async fn a_lost_game_is_kept_for_good_unless_the_host_says_otherwise() {
    let mut server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let loss = player.open_and(&server, "open 8 1").await;
    // Erasing is the clean-up's last step, so this shows when it has run.
    wait_for_none(&server, "site WHERE NOT erased").await;
    server.kill();
    server.execute("UPDATE site SET erased = 0").await;
    restart_after(&mut server, 390).await;
    wait_for_none(&server, "site WHERE NOT erased").await;
    assert_eq!(player.get(&format!("{}/review", loss.game_address())).await.code, 200);
}

#[tokio::test]
async fn expired_sessions_and_boards_never_started_are_cleared() {
    let mut server = Server::start();
    let gone = Player::new(&server);
    gone.send(gone.request("/settings", &[])).await;
    server.execute("UPDATE tower_sessions SET expiry_date = '2020-01-01T00:00:00.5Z'").await;
    let player = Player::named(&server, "Ann").await;
    player.post("/games", &[("level", "expert")]).await;
    restart_after(&mut server, 32).await;
    let other = Player::new(&server);
    let fresh = other.post("/games", &[("level", "expert")]).await;
    server.restart();
    wait_for_none(&server, "games WHERE key = 1").await;

    assert_eq!(server.number("SELECT count(*) FROM tower_sessions").await, 2);
    assert_eq!(other.get("/").await.game_id(), fresh.game_id());
    assert_eq!(player.get("/").await.status(), "ready");
    assert_eq!(player.get("/player").await.attr("[name=name]", "value"), "Ann");
}

#[tokio::test]
async fn a_name_that_an_older_unicode_folded_otherwise_is_still_taken() {
    let mut server = Server::start();
    Player::named(&server, "Ann").await;
    server.execute("UPDATE players SET plain_name = 'Ann'").await;
    server.restart();
    wait_for_none(&server, "players WHERE plain_name = 'Ann'").await;
    assert_eq!(Player::new(&server).post("/settings", &[("name", "aNN")]).await.code, 422);
}
