//! The tutorial, puzzles and the sprint, by mouse, by touch and without script.

use std::time::Duration;

use crate::accessibility::assert_axe_finds_nothing;
use crate::browser::{Browser, Device};
use crate::support::{Answers, Player, Server};

impl Browser {
    /// Presses a square of a puzzle or the tutorial. A new board ignores presses for a moment, so this waits first.
    pub async fn answer(&self, square: &str) {
        self.wait_for(&format!("#answering #{square}")).await;
        tokio::time::sleep(Duration::from_millis(500)).await;
        self.click(&format!("#{square}")).await;
    }
}

/// Works out the answers to a puzzle from its link, as a second visitor.
async fn answers_to(server: &Server, path: &str) -> Answers {
    Answers::to(&Player::new(server).get(path).await)
}

#[tokio::test]
async fn a_newcomer_goes_through_the_tutorial_to_a_real_game() {
    let shown =
        "[...document.querySelectorAll('.how span')].find((how) => how.offsetWidth).className";
    for (device, how) in
        [(Device::Laptop, "by-mouse"), (Device::Phone, "by-touch"), (Device::NoScript, "by-plain")]
    {
        let server = Server::start();
        let browser = Browser::start(device).await;
        browser.visit(&server.origin).await;
        browser.click("#tutorial-offer a").await;
        browser.wait_for("#tutorial").await;
        browser.expect(shown, how).await;
        for (square, step) in [("r3c3", "read"), ("r2c3", "flag")] {
            browser.answer(square).await;
            browser.wait_for(&format!("[data-step={step}]")).await;
        }
        browser.click("label:has(#flag-mode)").await;
        for square in ["r1c4", "r1c5", "r5c1", "r5c2", "r5c3", "r5c5"] {
            browser.answer(square).await;
            browser.wait_for(&format!("#{square}:not([data-state=covered])")).await;
        }
        browser.click("#finish").await;
        browser.wait_for("#board[data-status=ready]").await;
    }
}

#[tokio::test]
async fn going_back_to_a_missed_puzzle_does_not_give_a_second_try() {
    for device in [Device::Laptop, Device::NoScript] {
        let server = Server::start();
        let browser = Browser::start(device).await;
        browser.visit(&format!("{}/puzzles", server.origin)).await;
        let answers =
            answers_to(&server, browser.eval("location.pathname").await.as_str().unwrap()).await;
        browser.answer(answers.pick(false)).await;
        browser.wait_for("[data-outcome=missed]").await;
        browser.click("#why summary").await;
        if device == Device::Laptop {
            assert_axe_finds_nothing(&browser, "the reasons for a wrong answer").await;
        }
        browser.client.back().await.unwrap();
        browser.answer(answers.pick(true)).await;
        browser.wait_for("[data-outcome=missed]").await;
        assert_eq!(
            server.number("SELECT count(*) FROM puzzle_attempts WHERE NOT is_solved").await,
            1
        );
    }
}

#[tokio::test]
async fn a_sprint_swaps_each_puzzle_in_without_loading_the_page() {
    let server = Server::start();
    let browser = Browser::start(Device::Laptop).await;
    browser.visit(&format!("{}/puzzles/sprint", server.origin)).await;
    browser.click("#start button").await;
    browser.wait_for("#time-left").await;
    browser.eval("window.isSamePage = true").await;
    for (turn, is_right) in [true, false, false, false].into_iter().enumerate() {
        browser
            .expect(
                "[window.isSamePage, document.querySelectorAll('#answers a').length]",
                serde_json::json!([true, turn]),
            )
            .await;
        let id = server.texts("SELECT puzzle FROM sprints").await.remove(0);
        browser.answer(answers_to(&server, &format!("/puzzles/{id}")).await.pick(is_right)).await;
    }
    browser.wait_for("#sprint-result").await;
    browser.expect("document.querySelectorAll('#answers .right').length", 1).await;
}
