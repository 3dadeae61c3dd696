//! Challenges.

use crate::support::{Page, Player, Server};

const MAKE: &str = "[action$=challenge]";

fn address(challenge: &Page) -> &str {
    challenge.attr(".card", "action")
}

#[tokio::test]
async fn a_friend_gets_the_same_board_unseen_and_one_attempt_on_the_table() {
    let server = Server::start();
    let ann = Player::named(&server, "Ann").await;
    let won = ann.win_in(&server, 100, "open 1 1").await;
    let challenge = ann.submit(&won, MAKE).await;
    assert_eq!(
        challenge.attr(".copy input", "value"),
        format!("{}{}", server.origin, address(&challenge))
    );
    assert_eq!(address(&ann.submit(&won, MAKE).await), address(&challenge));

    let (bob, cy) = (Player::named(&server, "Bob").await, Player::new(&server));
    let lobby = bob.get(address(&challenge)).await;
    assert!(!lobby.body.contains(won.game_id()) && !lobby.has("[data-state]"));
    let game = bob.submit(&lobby, ".card").await;
    assert_eq!(
        (game.start(), server.mines_of(&game).await),
        ("open 1 1".into(), server.mines_of(&won).await)
    );
    assert_eq!(bob.get(won.game_address()).await.code, 403);
    assert_eq!(bob.submit(&lobby, ".card").await.game_id(), game.game_id());
    bob.clear(&server, &game).await;
    assert_eq!(bob.get(won.game_address()).await.code, 200);

    cy.play(&cy.submit(&lobby, ".card").await, "open 1 1; open 8 1").await;
    cy.clear(&server, &cy.submit(&lobby, ".card").await).await;
    let table = cy.get(address(&challenge)).await;
    assert_eq!(table.texts(".ranking tbody th"), ["Bob", "Ann", "No name you"]);
    assert_eq!((table.all(".loss").len(), table.all(".ranking a").len()), (1, 3));
    assert_eq!(bob.get("/leaderboard").await.texts(".ranking bdi"), ["Ann"]);
}

#[tokio::test]
async fn only_your_own_finished_game_becomes_a_challenge() {
    let server = Server::start();
    let (stranger, ann) =
        (Player::named(&server, "Bob").await, Player::named(&server, "Ann").await);
    let game = ann.open_and(&server, "flag 8 1").await;
    assert_eq!(ann.post(&format!("{}/challenge", game.game_address()), &[]).await.code, 409);
    let lost = ann.play(&game, "open 8 3").await;
    assert_eq!(stranger.submit(&lost, MAKE).await.code, 404);
    assert_eq!(ann.submit(&lost, MAKE).await.code, 200);
}

#[tokio::test]
async fn a_challenge_outlives_the_player_who_made_it() {
    let server = Server::start();
    let ann = Player::named(&server, "Ann").await;
    let challenge = ann.submit(&ann.open_and(&server, "open 8 1").await, MAKE).await;
    let bob = Player::named(&server, "Bob").await;
    let game = bob.submit(&challenge, ".card").await;
    ann.post("/player/delete", &[("confirm", "on")]).await;
    bob.clear(&server, &game).await;
    assert_eq!(bob.get(address(&challenge)).await.texts(".ranking bdi"), ["Bob"]);
}

#[tokio::test]
async fn for_a_week_its_board_is_shown_only_to_those_who_have_finished_it() {
    let server = Server::start();
    let ann = Player::named(&server, "Ann").await;
    let won = ann.win_in(&server, 100, "open 1 1").await;
    let (early, stranger) = (Player::named(&server, "Bob").await, Player::new(&server));
    let practice = early.submit(&early.get(won.game_address()).await, "[action$=again]").await;
    let challenge = ann.submit(&won, MAKE).await;

    let game = won.game_address();
    for path in [
        game.to_owned(),
        format!("{game}/review"),
        format!("{game}/board.mbf"),
        format!("{game}/replay.evf"),
    ] {
        assert_eq!(stranger.get(&path).await.code, 403, "{path}");
    }
    assert_eq!(stranger.submit(&won, "[action$=again]").await.code, 403);

    early.clear(&server, &practice).await;
    assert_eq!(early.get(game).await.code, 200);
    let attempt = early.submit(&challenge, ".card").await;
    assert_eq!(attempt.attr("#board", "data-ranked"), "false");
    early.clear(&server, &attempt).await;
    assert_eq!(ann.get(address(&challenge)).await.texts(".ranking bdi"), ["Ann"]);

    for (hours, code) in [(7 * 24 - 1, 403), (1, 200)] {
        server.clock().advance(3600 * hours);
        assert_eq!(stranger.get(game).await.code, code);
    }
}

/// Returns Ann's win, and two challenges on its board.
async fn two_challenges_of_one_board(server: &Server) -> (Page, [Page; 2]) {
    let ann = Player::named(server, "Ann").await;
    let won = ann.win_in(server, 100, "open 1 1").await;
    let again = ann.clear(server, &ann.submit(&won, "[action$=again]").await).await;
    let challenges = [ann.submit(&won, MAKE).await, ann.submit(&again, MAKE).await];
    assert_ne!(address(&challenges[0]), address(&challenges[1]));
    (won, challenges)
}

#[tokio::test]
async fn a_second_challenge_of_a_board_resumes_the_attempt_that_is_open() {
    let server = Server::start();
    let (_, [first, second]) = two_challenges_of_one_board(&server).await;
    let bob = Player::named(&server, "Bob").await;
    let attempt = bob.post(address(&first), &[]).await;
    assert_eq!(bob.post(address(&second), &[]).await.game_id(), attempt.game_id());
}

#[tokio::test]
async fn no_game_of_your_own_shows_a_board_on_which_you_have_an_attempt_open() {
    let server = Server::start();
    let (won, [first, second]) = two_challenges_of_one_board(&server).await;
    let (phone, laptop) = (Player::named(&server, "Bob").await, Player::new(&server));
    let attempt = phone.play(&phone.post(address(&first), &[]).await, "open 1 1").await;
    let lost = laptop.play(&laptop.post(address(&second), &[]).await, "open 1 1; open 8 1").await;
    laptop.sign_in(&phone.make_key().await, "merge").await;
    let layout = server.mines_of(&won).await.replace(' ', "\n");
    let imported = phone.post("/analyze", &[("position", &layout)]).await.path;

    for game in [lost.game_address(), &imported] {
        assert_eq!(phone.get(game).await.code, 403);
        assert_eq!(phone.htmx(&format!("{game}/moves"), &[("move", "o 1 1")]).await.code, 403);
    }
    for page in ["review", "board.mbf", "replay.evf"] {
        assert_eq!(phone.get(&format!("{}/{page}", lost.game_address())).await.code, 403);
    }
    assert_eq!(phone.get("/").await.code, 200);

    phone.clear(&server, &attempt).await;
    assert_eq!(phone.get(lost.game_address()).await.code, 200);
    assert_eq!(phone.get(address(&second)).await.texts(".ranking bdi"), ["Ann"]);
}
