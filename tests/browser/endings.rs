//! Only asking for a new game ends the one in play.

use crate::browser::{Browser, Device, LEFT, RIGHT};
use crate::support::Server;
use crate::{COVERED, OPENED, opened_game};

const FLAGGED: &str = "..... 11111 #F### #####";

#[tokio::test]
async fn a_touch_on_the_face_asks_first_once_there_is_something_to_lose() {
    for device in [Device::Phone, Device::PhoneWithoutScript] {
        let (server, browser) = opened_game(device).await;
        browser.click("[type=radio][value=flag]").await;
        browser.click("#r3c2").await;
        browser.expect_board(FLAGGED).await;
        for (answer, board) in [(".button", FLAGGED), (".primary", COVERED)] {
            browser.click(".face").await;
            browser.wait_for("#leave[open]").await;
            browser.click(&format!("#leave {answer}")).await;
            browser.expect("document.querySelector('#leave[open]')", ()).await;
            browser.expect_board(board).await;
        }
        // An untouched board is replaced at once.
        browser.click(".face").await;
        server.wait_for_number("SELECT count(*) FROM games", 3).await;
    }
}

#[tokio::test]
async fn the_switch_keeps_the_game_and_what_was_typed() {
    for device in [Device::Laptop, Device::NoScript] {
        let (_server, browser) = opened_game(device).await;
        browser.click(".custom summary").await;
        browser.click(".custom input[name=rows]").await;
        browser.keys("0").await;
        browser.click("#kind").await;
        browser.click("#no-guess").await;
        browser.wait_for("#no-guess[aria-current]").await;
        browser.expect_board(OPENED).await;
        // A browser may give the page its first focus after the script has run.
        browser.expect("document.readyState", "complete").await;
        browser.eval("document.activeElement.blur()").await;
        browser.focus("#kind[autofocus]").await;
        browser.expect("document.querySelector('.custom[open] [name=rows]').value", "40").await;
        browser.click("[value=Start]").await;
        browser.wait_for("#board[data-variant=no-guess] #r40c5").await;
    }
}

#[tokio::test]
async fn an_old_tab_catches_up_and_leads_to_the_live_game_without_ending_it() {
    let (server, browser) = opened_game(Device::Laptop).await;
    let old = browser.open_tab(&server.origin).await;
    browser.click(".levels [value=expert]").await;
    browser.wait_for("#game[data-level=expert]").await;
    browser.press(LEFT, "#r8c8").await;
    browser.wait_for("#board[data-status=playing]").await;

    browser.show_tab(old).await;
    browser.wait_for("#game[data-abandoned]").await;
    browser.expect_text("#elsewhere", "Resume your Expert game").await;
    browser.click(".face").await;
    browser.expect_board(COVERED).await;
    browser.click("#elsewhere").await;
    browser.wait_for("[data-level=expert] #board[data-status=playing]").await;
}

#[tokio::test]
async fn a_blank_tab_takes_up_the_game_that_was_begun_in_another() {
    let (server, browser) = (Server::start(), Browser::start(Device::Laptop).await);
    browser.visit(&server.origin).await;
    let blank = browser.open_tab(&server.origin).await;
    browser.press(RIGHT, "#r1c1").await;
    browser.wait_for("#r1c1[data-state=flag]").await;
    browser.show_tab(blank).await;
    browser.wait_for("#r1c1[data-state=flag]").await;
}
