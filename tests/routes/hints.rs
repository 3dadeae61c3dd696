//! Hints and odds.

use crate::support::{BEGINNER, Player, Server};

#[tokio::test]
async fn a_hint_shows_until_the_next_move_and_survives_a_restart() {
    let mut server = Server::start();
    let (player, page) = Player::dealt(&server, "..*..*..").await;
    player.play(&page, "open 1 1; open 1 4; hint").await;
    server.restart();
    let hinted = player.get("/").await;
    assert_eq!(hinted.attrs("[data-hint]", "data-hint"), ["clue", "mine", "clue", "safe"]);
    assert_eq!(
        hinted.texts("#hint .proof-sentence")[1],
        "This 1 already has its mine, so its other square is safe . That number is at row 1, column 4. There is a mine at row 1, column 3. That is row 1, column 5."
    );
    assert_eq!(hinted.attr("#hint", "data-method"), "one-number");
    let after = player.play(&page, "flag 1 3").await;
    assert!(!after.has("[data-hint], #board i") && after.text("#hint").is_empty());
}

#[tokio::test]
async fn the_odds_follow_the_game_until_switched_off_and_hide_in_a_pause() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, "..*...*").await;
    let odds =
        async |moves| player.play(&page, moves).await.attrs("[data-odds]", "data-odds").join(" ");
    assert_eq!(odds("odds on; open 1 1").await, "100 25 25 25 25");
    assert_eq!(odds("open 1 4").await, "100 0 50 50");
    assert_eq!(odds("pause; hint").await, "");
    assert_eq!(odds("resume; odds off").await, "");
}

#[tokio::test]
async fn help_makes_a_win_unranked() {
    let server = Server::start();
    for help in ["hint", "nudge", "odds on; odds off"] {
        let (player, page) = Player::dealt(&server, BEGINNER).await;
        assert!(
            player
                .play(&page, help)
                .await
                .text(".record")
                .starts_with("This game won’t set a record")
        );
        let won = player.win(&page, BEGINNER).await;
        assert_eq!(
            won.text(".record"),
            "This win doesn’t count as a record, because help was used."
        );
        assert_eq!(won.text("#best"), "–");
    }
}

#[tokio::test]
async fn a_button_opens_the_menu_of_help_while_the_game_is_ranked() {
    let server = Server::start();
    for (button, choice, shown) in [
        (("button", "Hint"), "#get-hint", "[data-hint]"),
        (("button", "odds on"), "#odds", "[data-odds]"),
        (("help", "on"), "#nudge", "[data-area]"),
    ] {
        let (player, page) = Player::dealt(&server, BEGINNER).await;
        player.play(&page, "open 1 1").await;
        let menu = player.post(page.moves_address(), &[button]).await;
        assert!(
            menu.has("#close-help[autofocus]") && !menu.has("[data-hint], [data-odds], .record")
        );
        assert_eq!(menu.text("#ask-note"), "A game with help won’t set a record.");
        let helped =
            player.post(page.moves_address(), &[("move", menu.attr(choice, "value"))]).await;
        assert!(helped.has(shown));
        let again = player.post(page.moves_address(), &[button]).await;
        assert_eq!(again.has("#ask[open]"), button.0 == "help");
    }
}

#[tokio::test]
async fn a_nudge_says_roughly_where_and_marks_nothing() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, "..*..*..").await;
    let stuck = player.play(&page, "open 1 1; nudge").await;
    assert!(stuck.text("#hint").starts_with("No square is sure to be safe"));
    let nudged = player.play(&page, "open 1 4; nudge").await;
    assert!(
        nudged.text("#hint").contains("from row 1, column 5 to row 1, column 8")
            && !nudged.has("[data-hint]")
    );
    assert_eq!(nudged.all("#board [data-area]").len(), 4);
}
