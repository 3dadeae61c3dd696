//! Sharing a result, and what a link shows before it is followed.

use crate::support::{Page, Player, Server};

fn preview<'a>(page: &'a Page, property: &str) -> &'a str {
    page.attr(&format!("[property='og:{property}']"), "content")
}

#[tokio::test]
async fn a_win_is_shared_by_a_link_whose_preview_gives_its_size_and_time() {
    let server = Server::start();
    let won = Player::named(&server, "Ann").await.win_in(&server, 100, "open 1 1").await;
    let (time, stranger) = (won.text("#timer"), Player::new(&server));
    let (board, link) = ("Beginner (9 by 9, 10 mines)", won.game_address());
    assert_eq!(
        won.attr(".share input", "value"),
        format!("🚩 I won Minesweeper in {time} s: {board}. {}{link}", server.origin)
    );
    for path in [link, &format!("{link}/review")] {
        let page = stranger.get(path).await;
        assert_eq!(preview(&page, "title"), format!("Minesweeper won in {time} s: {board}"));
        let image = preview(&page, "image").strip_prefix(&server.origin).unwrap();
        assert!(stranger.get(image).await.bytes.starts_with(b"\x89PNG"));
    }
}

#[tokio::test]
async fn a_daily_ends_with_the_streak_the_place_and_the_next_board() {
    let server = Server::start();
    let ann = Player::named(&server, "Ann").await;
    let game = ann.post("/games", &[("level", "intermediate"), ("daily", "on")]).await;
    let won = ann.clear(&server, &game).await;
    let news = won.texts("#daily-news li");
    assert_eq!(news[..2], ["Your daily streak is 1 day .", "You are number 1 in today’s results."]);
    assert!(news[2].starts_with("New boards come in") && won.has("#daily[aria-current]"));
    assert!(won.attr(".share input", "value").ends_with("/daily?level=intermediate"));
    let page = Player::new(&server).get("/daily?level=intermediate").await;
    let ending = format!("(16 by 16, 40 mines). The time to beat is {} s.", won.text("#timer"));
    assert!(preview(&page, "title").ends_with(&ending));
}

#[tokio::test]
async fn a_room_has_a_preview() {
    let server = Server::start();
    let room = Player::new(&server).post("/races", &[("level", "expert")]).await;
    let page = Player::new(&server).get(&room.path).await;
    assert_eq!(
        preview(&page, "title"),
        "Join a Minesweeper race: No-guess Expert (16 by 30, 99 mines)"
    );
}

#[tokio::test]
async fn a_challenge_names_its_maker_and_warns_whoever_knows_its_board() {
    let server = Server::start();
    let ann = Player::named(&server, "<Ann>").await;
    let won = ann.win_in(&server, 100, "open 1 1").await;
    let (bob, cy) = (Player::named(&server, "Bob").await, Player::new(&server));
    bob.post(&format!("{}/again", won.game_address()), &[]).await;
    let challenge = ann.submit(&won, "[action$=challenge]").await;
    assert!(challenge.text("#maker").starts_with("You made this challenge on 20"));
    assert!(bob.get(&challenge.path).await.has("#known-board"));

    let page = cy.get(&challenge.path).await;
    assert!(
        page.text("#maker").starts_with("<Ann> made this challenge on 20")
            && !page.has("#known-board")
    );
    assert!(preview(&page, "title").starts_with("A Minesweeper challenge: Beginner"));
    cy.submit(&page, ".card").await;
    assert_eq!(cy.get("/races").await.text("#challenges small"), page.text("#maker"));
}

#[tokio::test]
async fn the_leaderboard_does_not_link_to_a_game_that_a_challenge_hides() {
    let server = Server::start();
    let ann = Player::named(&server, "Ann").await;
    let won = ann.win_in(&server, 100, "open 1 1").await;
    let (bob, tables) = (Player::new(&server), ["/leaderboard", "/leaderboard?level=beginner"]);
    for table in tables {
        assert!(bob.get(table).await.has(".ranking a"));
    }
    ann.submit(&won, "[action$=challenge]").await;
    for table in tables {
        assert!(!bob.get(table).await.has(".ranking a") && ann.get(table).await.has(".ranking a"));
    }
}
