//! The course, its lessons and the tutorial.

use crate::support::{Page, Player, Server};

fn score(page: &Page) -> &str {
    page.attr("[data-score]", "data-score")
}

#[tokio::test]
async fn every_lesson_has_a_worked_example_and_a_puzzle() {
    let server = Server::with(&["--rate-limit", "off"]);
    let player = Player::new(&server);
    let course = player.get("/learn").await;
    let lessons = course.attrs("a.lesson", "href");
    assert_eq!(player.visit(lessons[0]).await.path, "/tutorial");
    for address in &lessons[1..] {
        let lesson = player.get(address).await;
        assert!(lesson.has("figure :is(.proof-frame, [data-odds])"), "{address}");
        let puzzle = player.visit(lesson.attr("#try", "href")).await;
        assert!(puzzle.has("#puzzle[data-outcome=open] #lesson"), "{address}");
    }
}

#[tokio::test]
async fn progress_is_saved_at_each_answer_and_only_right_answers_pass() {
    let server = Server::start();
    let player = Player::new(&server);
    let answer = async |is_right| {
        player.answer(&player.visit("/puzzles?lesson=subtraction").await, is_right).await
    };
    assert!(!answer(false).await.has("#easier") && answer(false).await.has("#easier"));
    for expected in ["1", "2", "3"] {
        assert!(!answer(true).await.has("#passed"));
        assert_eq!(score(&player.get("/learn/subtraction").await), expected);
    }
    assert_eq!(answer(true).await.attr("#passed + #next", "href"), "/learn/patterns");
    assert_eq!(player.get("/learn").await.attrs(".lesson:has(.is-done)", "id"), ["subtraction"]);
}

#[tokio::test]
async fn a_posted_score_is_refused() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    assert_eq!(player.post("/learn/counting", &[("score", "4")]).await.code, 405);
    assert_eq!(score(&player.get("/learn/counting").await), "0");
}

/// Presses a square of the tutorial as a browser without script does.
async fn press(player: &Player, page: &Page, mode: &str, square: &str) -> Page {
    let mut query = url::form_urlencoded::Serializer::new(String::new());
    query
        .extend_pairs(page.hidden_fields("#answering"))
        .extend_pairs([("mode", mode), (square, "#")]);
    player.get(&format!("/tutorial?{}", query.finish())).await
}

#[tokio::test]
async fn the_tutorial_cannot_be_lost_and_ends_on_a_no_guess_board() {
    let server = Server::start();
    let player = Player::new(&server);
    let mut page = player.get(player.get("/").await.attr("#tutorial-offer a", "href")).await;
    for (mode, square, step, is_slip) in [
        ("open", "r1c1", "open", true),
        ("open", "r3c3", "read", false),
        ("open", "r2c3", "flag", false),
        ("open", "r1c4", "flag", true),
        ("flag", "r1c4", "safe", false),
        ("open", "r1c5", "win", false),
        ("open", "r4c1", "win", true),
        ("open", "r5c1", "win", false),
        ("open", "r5c2", "win", false),
        ("open", "r5c3", "win", false),
        ("open", "r5c5", "done", false),
    ] {
        page = press(&player, &page, mode, square).await;
        assert_eq!(
            (page.attr("#tutorial", "data-step"), page.has("#slip")),
            (step, is_slip),
            "{square}"
        );
    }
    let game = player.submit(&page, "#leaving").await;
    assert!(game.status() == "ready" && !game.has("#tutorial-offer"));
    assert!(game.text("#variant").contains("No-guess"));
    assert_eq!(
        player.submit(&page, "#leaving").await.path,
        game.path,
        "a second press deals no second game"
    );
    assert!(player.get("/learn").await.has("#first-game .is-done"));
}

#[tokio::test]
async fn a_skipped_tutorial_is_not_offered_again() {
    let server = Server::start();
    let player = Player::new(&server);
    let home = player.submit(&player.get("/tutorial").await, "#leaving").await;
    assert!(home.has("#board") && !home.has("#tutorial-offer"));
}
