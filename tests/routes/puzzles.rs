//! Rated puzzles and the sprint.

use std::collections::HashSet;

use crate::support::{Answers, Page, Player, Server};

const SPRINT: &str = "/puzzles/sprint";

fn rating(page: &Page) -> i32 {
    page.attr("#rating", "data-rating").parse().unwrap()
}

fn outcome(page: &Page) -> &str {
    page.attr("#puzzle", "data-outcome")
}

#[tokio::test]
async fn an_open_puzzle_gives_nothing_away_and_reading_stores_no_player() {
    let server = Server::start();
    let player = Player::new(&server);
    let page = player.visit("/puzzles").await;
    assert_eq!(outcome(&page), "open");
    assert!(!page.has("[data-hint], [data-odds], [data-area], #why, #theme-note b"));
    assert_eq!(player.visit("/puzzles").await.path, page.path, "a reload is no free skip");
    for path in ["/puzzles/themes", SPRINT, "/learn", "/learn/counting", "/tutorial?r3c3=x"] {
        assert_eq!(player.get(path).await.code, 200, "{path}");
    }
    assert_eq!(server.number("SELECT count(*) FROM players").await, 0);
}

#[tokio::test]
async fn only_the_first_answer_counts_however_often_it_is_sent() {
    let server = Server::start();
    let player = Player::new(&server);
    let page = player.visit("/puzzles").await;
    let missed = player.answer(&page, false).await;
    assert!(outcome(&missed) == "missed" && rating(&missed) < rating(&page));
    assert!(missed.has("#why h3") && missed.has("#theme-note b") && missed.has("[data-played]"));
    let again = player.answer(&page, true).await;
    assert_eq!((outcome(&again), rating(&again)), ("missed", rating(&missed)));
    assert_eq!(server.number("SELECT sum(attempts) FROM puzzles").await, 1);
}

#[tokio::test]
async fn any_square_that_meets_the_goal_is_right_for_whoever_opens_the_link() {
    let server = Server::start();
    let link = Player::new(&server).visit("/puzzles?theme=1-2-1").await.path;
    for square in Answers::to(&Player::new(&server).get(&link).await).right {
        let friend = Player::new(&server);
        let page = friend.get(&link).await;
        let solved = friend.fill_in(&page, "#answering", &[(&square, "#")]).await;
        assert!(outcome(&solved) == "solved" && rating(&solved) > rating(&page));
        assert!(solved.text("#theme-note").contains("1-2-1"));
    }
}

#[tokio::test]
async fn help_and_a_skip_are_misses_and_a_press_on_a_number_is_nothing() {
    let server = Server::start();
    let player = Player::new(&server);
    let page = player.visit("/puzzles").await;
    let number = page.attrs("#board [data-state='1'], #board [data-state='2']", "name")[0];
    assert_eq!(outcome(&player.fill_in(&page, "#answering", &[(number, "1")]).await), "open");
    let helped = player.fill_in(&page, "#answering", &[("help", "on")]).await;
    assert!(outcome(&helped) == "missed" && helped.has("#why[open]"));
    let second = player.visit("/puzzles").await;
    player.fill_in(&second, "#answering", &[("skip", "on")]).await;
    let third = player.visit("/puzzles").await;
    assert!(outcome(&third) == "open" && rating(&third) < rating(&helped));
}

#[tokio::test]
async fn a_player_neither_runs_out_nor_meets_a_puzzle_twice() {
    let server = Server::with(&["--rate-limit", "off"]);
    let (player, mut boards) = (Player::new(&server), HashSet::new());
    for turn in 0..20 {
        let page = player.visit("/puzzles").await;
        assert!(boards.insert(page.board()));
        player.answer(&page, turn % 4 > 0).await;
    }
    assert!(player.get("/puzzles/themes").await.text("#trend").contains("last 20 puzzles"));
    assert_eq!(player.get("/player/puzzles.csv").await.body.lines().count(), 21);
}

#[tokio::test]
async fn an_unknown_theme_is_refused_with_the_list_of_themes() {
    let server = Server::start();
    let refusal = Player::new(&server).get("/puzzles?theme=chess").await;
    assert!(refusal.code == 422 && refusal.body.contains("1-2-2-1"));
}

#[tokio::test]
async fn joining_two_players_keeps_the_puzzles_of_both() {
    let server = Server::start();
    let (laptop, phone) = (Player::named(&server, "Ann").await, Player::new(&server));
    laptop.answer(&laptop.visit("/puzzles?theme=one-number").await, true).await;
    phone.answer(&phone.visit("/puzzles?theme=1-1").await, true).await;
    phone.sign_in(&laptop.make_key().await, "merge").await;
    assert_eq!(laptop.get("/player/puzzles.csv").await.body.lines().count(), 3);
}

#[tokio::test]
async fn a_sprint_ends_at_its_third_miss_and_moves_no_rating() {
    let server = Server::start();
    let player = Player::new(&server);
    let mut page = player.submit(&player.get(SPRINT).await, "#start").await;
    for is_right in [true, false, true, false, false] {
        let _sent_twice = player.answer(&page, is_right).await;
        page = player.answer(&page, is_right).await;
    }
    assert!(page.text("#sprint-result").contains("You solved 2"));
    assert_eq!(page.attrs("#answers a", "class"), ["right", "wrong", "right", "wrong", "wrong"]);
    assert_eq!(server.number("SELECT count(*) FROM puzzle_ratings").await, 0);
}

#[tokio::test]
async fn a_sprint_runs_on_the_servers_clock_and_keeps_the_best() {
    let server = Server::start();
    let player = Player::new(&server);
    let first = player.submit(&player.get(SPRINT).await, "#start").await;
    let second = player.answer(&first, true).await;
    server.clock().advance(180);
    let over = player.answer(&second, true).await;
    assert!(
        over.text("#sprint-result").contains("You solved 1")
            && over.body.contains("new personal best")
    );
    player.submit(&over, "#start").await;
    server.clock().advance(180);
    assert!(player.get(SPRINT).await.text("#sprint-result").contains("Your best is 1."));
}
