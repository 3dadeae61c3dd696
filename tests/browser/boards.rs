//! What every board on the site shares, and boards that are turned.

use fantoccini::key::Key;

use crate::at_level;
use crate::browser::{Browser, Device};
use crate::support::Server;

/// The status line as the screen shows it.
const STATUS: &str = "[document.querySelector('#status [data-turned]')].map((sentence) =>
    getComputedStyle(sentence, '::before').content + sentence.innerText)[0]";

#[tokio::test]
async fn every_board_has_one_tab_stop_and_arrow_keys() {
    let server = Server::start();
    let browser = Browser::dealt(Device::Laptop, &server, &server.origin, "..*..*..*..").await;
    for square in ["#r1c1", "#r1c4", "#r1c5", "#r1c7", "#r1c9"] {
        browser.click(square).await;
    }
    browser.wait_for("#result [href$=review]").await;
    let review = browser.eval("document.querySelector('[href$=review]').pathname").await;
    let stops = "[...document.querySelectorAll('#viewport, .field')].every((board) =>
        board.tabIndex < 0 && board.querySelectorAll('input:not([tabindex=\"-1\"])').length === 1)";
    for page in [
        "/",
        review.as_str().unwrap(),
        "/practice",
        "/analyze",
        "/puzzles",
        "/tutorial",
        "/learn/guessing",
    ] {
        browser.visit(&format!("{}{page}", server.origin)).await;
        assert_eq!(browser.eval(stops).await, true, "{page}");
        browser.focus(".field [name=r1c1]").await;
        browser.keys(&Key::Right).await;
        browser.expect("document.activeElement.name", "r1c2").await;
    }
}

#[tokio::test]
async fn on_a_turned_board_words_and_typed_moves_use_the_rows_and_columns_on_the_screen() {
    let (_server, browser) = at_level(Device::Phone, "expert").await;
    browser.focus("#typed-turned [name=move]").await;
    browser.keys(&format!("flag 28, 1{}", Key::Enter)).await;
    browser.wait_for("#r1c28[data-state=flag]").await;
    browser.expect(STATUS, "\"Flagged row 28, column 1. 98 mines left.\"").await;
    browser.expect("document.activeElement.form.id", "typed-turned").await;

    browser.keys(&format!("open 1 28{}", Key::Enter)).await;
    browser.wait_for("#move-mistake [data-turned*='row from 1 to 30']").await;
    browser.expect("document.activeElement.value", "open 1 28").await;

    browser.focus("#r2c3").await;
    browser.keys("r").await;
    browser.expect("reading.textContent.startsWith('Row 3, column 2')", true).await;
}

#[tokio::test]
async fn without_script_a_turned_board_comes_back_with_the_last_square_in_view() {
    let (_server, browser) = at_level(Device::PhoneWithoutScript, "expert").await;
    browser.click("#flag-mode").await;
    browser.click("#r3c29").await;
    browser.wait_for("#r3c29[data-state=flag]").await;
    browser.expect_in_view(&["#r3c29"]).await;
}
