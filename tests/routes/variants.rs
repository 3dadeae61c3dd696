//! Hard and fair games.

use crate::support::{BEGINNER, Page, Player, Server, places, run};

async fn dealt_fair(server: &Server, picture: &str) -> (Player, Page) {
    let player = Player::named(server, "").await;
    server.deal(picture).await;
    server.execute("UPDATE games SET variant = 3 WHERE started_at IS NULL").await;
    (player.clone(), player.get("/").await)
}

#[tokio::test]
async fn each_kind_is_remembered_and_an_unknown_one_is_refused() {
    let server = Server::start();
    let player = Player::new(&server);
    for variant in ["hard", "fair"] {
        let page = player.choose(&player.get("/").await, variant).await;
        assert_eq!(page.attr("#board", "data-variant"), variant);
        let next = player.fill_in(&page, ".levels", &[("level", "expert")]).await;
        assert_eq!(
            (next.attr("#board", "data-variant"), next.attr(".kinds [aria-current]", "id")),
            (variant, variant)
        );
    }
    let refused = player.post("/games", &[("level", "expert"), ("variant", "easy")]).await;
    assert!(refused.code == 422 && refused.text("#size-mistake").contains("hard or fair"));
}

#[tokio::test]
async fn a_hard_win_sets_its_own_best_is_on_no_leaderboard_and_can_be_a_challenge() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let page = player.post("/games", &[("level", "intermediate"), ("variant", "hard")]).await;
    let won = player.clear(&server, &player.play(&page, "open 1 1").await).await;
    assert!(
        won.text(".record").contains("first hard Intermediate record") && !won.has(".record a")
    );
    assert_eq!(server.number("SELECT count(*) FROM best_scores").await, 0);
    assert!(player.get("/stats").await.text("main").contains("Hard Intermediate"));
    assert!(
        player.submit(&won, "[action$=challenge]").await.text("main").contains("Hard Intermediate")
    );
    assert!(player.get("/player/games.csv").await.body.ends_with("/review,hard\r\n"));
    for (variant, code) in [("hard", 200), ("fair", 422)] {
        assert_eq!(player.post("/races", &[("variant", variant)]).await.code, code);
    }
}

#[tokio::test]
async fn a_size_that_cannot_be_hard_is_refused_with_an_offer() {
    let server = Server::start();
    let player = Player::new(&server);
    let size =
        [("level", "custom"), ("rows", "1"), ("cols", "9"), ("mines", "1"), ("variant", "hard")];
    let page = player.play(&player.post("/games", &size).await, "open 1 1").await;
    assert!(
        page.code == 422
            && page
                .text("#result")
                .starts_with("The site could not make a Hard board with 1 mine.")
    );
    let offered = player.submit(&page, "#result form:first-child").await;
    assert_eq!(offered.attr("#board", "data-variant"), "no-guess");
    assert!(
        run(&["generate", "--level", "expert", "--variant", "fair"], "")
            .unwrap_err()
            .contains("mines move")
    );
}

#[tokio::test]
async fn hints_win_a_fair_game_through_a_kill_after_every_guess() {
    let mut server = Server::start();
    // Each end is a 50/50.
    let (player, page) = dealt_fair(&server, "*.....* .......").await;
    player.play(&page, "open 1 4").await;
    let hint = player.play(&page, "hint").await;
    assert!(hint.text("#hint").contains("you can now safely open any square"));
    let guessed = player.play(&page, "open 1 1").await;
    assert!(guessed.state(1, 1) == "1" && !guessed.has("#rulings"));
    server.restart();
    assert_eq!(player.get("/").await.board(), guessed.board());
    let won = player.play(&page, "open 1 7").await;
    server.restart();
    assert_eq!(
        (won.status(), won.text("#rulings").as_str()),
        ("won", "Guesses that could not be avoided: 2.")
    );
    assert_eq!(server.mines_of(&won).await, "....... *.....*");
    assert!(!won.has("[action$=challenge]"));
    assert_eq!(player.post(&format!("{}/challenge", won.game_address()), &[]).await.code, 403);
    let review = player.get(&format!("{}/review?step=2", won.game_address())).await;
    assert!(review.text("#caption").contains("so it was safe"));
    let again = player.post(&format!("{}/again", won.game_address()), &[("step", "3")]).await;
    assert_eq!(again.board(), guessed.board());
}

#[tokio::test]
async fn a_needless_guess_loses_with_a_layout_that_fits_and_the_proof() {
    let server = Server::start();
    let (player, page) = dealt_fair(&server, BEGINNER).await;
    let opened = player.play(&page, "open 1 1").await;
    let lost = player.play(&opened, "open 9 7").await;
    assert_eq!((lost.state(9, 7), &lost.board()[..7]), ("exploded", &opened.board()[..7]));
    assert_eq!(places(&server.mines_of(&lost).await, '*').len(), 10);
    assert!(
        lost.text("#result").contains("That guess was not needed") && lost.has("[data-hint=safe]")
    );
    assert_eq!(server.number("SELECT mistakes FROM totals WHERE variant = 3").await, 1);
}

#[tokio::test]
async fn a_first_open_and_its_followers_are_judged_in_one_request() {
    let server = Server::start();
    let player = Player::new(&server);
    for _ in 0..20 {
        let size = [
            ("level", "custom"),
            ("rows", "2"),
            ("cols", "4"),
            ("mines", "1"),
            ("variant", "fair"),
        ];
        let page = player.post("/games", &size).await;
        assert_eq!(player.play(&page, "open 1 2; open 1 4").await.status(), "won");
    }
}
