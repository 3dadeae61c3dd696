use fantoccini::key::Key;

use crate::browser::{Browser, Device, LEFT, RIGHT};
use crate::support::{BEGINNER, Server};
use crate::{OPENED, small_game};

const MARKS: &str =
    "document.querySelectorAll('#board :is([data-hint], [data-odds], [title])').length";

#[tokio::test]
async fn a_stray_h_costs_no_record() {
    let server = Server::start();
    let browser = Browser::dealt(Device::Laptop, &server, &server.origin, BEGINNER).await;
    browser.press(LEFT, "#r1c1").await;
    browser.wait_for("#board[data-status=playing]").await;
    browser.keys(&format!("hh{}f", Key::Enter)).await;
    browser.press(RIGHT, "#r9c9").await;
    browser.wait_for("#board[data-ranked=true] #r9c9[data-state=flag]").await;

    browser.keys("h").await;
    browser.click("#accept").await;
    browser.wait_for("#board[data-ranked=false] [data-hint=clue]").await;
    browser.expect_focus("r9c9").await;
    browser.press(RIGHT, "#r9c9").await;
    browser.expect(MARKS, 0).await;
    browser.expect_text("#hint", "").await;
    browser.keys("h").await;
    browser.wait_for("[data-hint=clue]").await;
}

#[tokio::test]
async fn the_odds_come_and_go_with_their_switch() {
    let (_server, browser) = small_game(Device::Laptop).await;
    browser.press(LEFT, "#r1c1").await;
    browser.click("#odds").await;
    browser.wait_for("#odds[aria-checked=true]").await;
    browser.expect("document.querySelectorAll('[data-odds]').length", 10).await;
    browser.click("#odds").await;
    browser.expect(MARKS, 0).await;
    browser.expect_board(OPENED).await;
}

#[tokio::test]
async fn a_review_plays_scrubs_and_steps_back() {
    let (_server, browser) = small_game(Device::Laptop).await;
    for (button, square) in [(LEFT, "#r1c1"), (RIGHT, "#r4c1"), (LEFT, "#r3c2")] {
        browser.press(button, square).await;
    }
    browser.wait_for("#result a").await;
    browser.click("#result a").await;
    let board = "[...document.querySelectorAll('#viewport [data-state]')].map((square) => square.value).join('')";
    let end = ".....11111#@##*X##*#";
    browser.expect(board, end).await;
    browser.click("#back").await;
    browser.expect(board, ".....11111#####F####").await;
    browser.eval("document.querySelector('#scrubber').focus()").await;
    browser.keys(&Key::Home).await;
    browser.expect(board, "#".repeat(20)).await;
    browser.click("#playback").await;
    browser.expect(board, end).await;
    browser.expect_text("#playback", "Play").await;
}

#[tokio::test]
async fn a_proof_is_drawn_a_step_at_a_time_with_script_or_without() {
    let shown = "[...new Set([...document.querySelectorAll('#board i')]
        .filter((piece) => piece.offsetWidth > 0).map((piece) => piece.dataset.picture))]";
    for device in [Device::Laptop, Device::NoScript] {
        let server = Server::start();
        let browser = Browser::dealt(device, &server, &server.origin, "..*..*..").await;
        for (square, state) in [("#r1c1", "0"), ("#r1c4", "1"), ("#r1c3", "exploded")] {
            browser.click(square).await;
            browser.wait_for(&format!("{square}[data-state='{state}']")).await;
        }
        browser.wait_for("#show-mines").await;
        browser.expect(&Browser::style("#r1c6", "backgroundImage"), "none").await;
        browser.click("#show-mines").await;
        browser
            .expect(&format!("{} === 'none'", Browser::style("#r1c6", "backgroundImage")), false)
            .await;
        for picture in ["1", "2"] {
            browser.click(&format!("[name=picture][value='{picture}']")).await;
            browser.expect(shown, vec![picture]).await;
        }
    }
}
