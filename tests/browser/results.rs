//! What a player sees and can do when a game has ended.

use crate::aiming::twice;
use crate::browser::{Browser, Device, LEFT, down, up};
use crate::layout::LONG_PROOF;
use crate::support::{BEGINNER, Server, places};
use crate::{OPENED, at_level, opened_game};

async fn win_beginner(device: Device) -> (Server, Browser) {
    let server = Server::start();
    let browser = Browser::dealt(device, &server, &server.origin, BEGINNER).await;
    browser.click("#r1c1").await;
    browser.wait_for("#board[data-status=playing]").await;
    for (row, col) in places(BEGINNER, '.').into_iter().filter(|&(row, _)| row > 7) {
        let square = format!("#r{row}c{col}");
        if browser.eval(&format!("document.querySelector('{square}').value")).await == "#" {
            browser.click(&square).await;
            browser.wait_for(&format!("{square}:not([data-state=covered])")).await;
        }
    }
    browser.wait_for(".new-best").await;
    (server, browser)
}

#[tokio::test]
async fn new_game_is_in_view_on_a_phone_and_starts_at_the_top() {
    let (server, browser) = win_beginner(Device::Phone).await;
    browser.expect_in_view(&["#r1c1", "#r9c9", ".final-time", "#new-game"]).await;

    server.deal(LONG_PROOF).await;
    browser.visit(&server.origin).await;
    browser.click("#r8c8").await;
    browser.click("#r1c7").await;
    browser.wait_for(".ending").await;
    browser.expect_in_view(&["#r1c7", "#new-game", "#undo"]).await;
    browser.eval("scrollTo(0, 200)").await;
    browser.click("#new-game").await;
    browser.wait_for("#board[data-status=ready]").await;
    browser.expect("scrollY", 0).await;
}

#[tokio::test]
async fn undo_carries_on_with_script_or_without() {
    for device in [Device::Laptop, Device::NoScript] {
        let (_server, browser) = opened_game(device).await;
        browser.click("#r3c2").await;
        browser.wait_for("#undo").await;
        browser.click("#undo button").await;
        browser.wait_for("#board[data-status=playing]").await;
        browser.expect_board(OPENED).await;
    }
}

#[tokio::test]
async fn share_uses_the_share_sheet_or_else_copies() {
    let (_server, browser) = win_beginner(Device::Laptop).await;
    browser.eval("(navigator.share = async ({ text }) => (window.shared = text), 0)").await;
    browser.click(".share summary").await;
    browser
        .expect(
            "window.shared?.endsWith(location.origin + play.action.match(/\\/games\\/\\w+/))",
            true,
        )
        .await;
    browser.eval("navigator.share = null").await;
    browser.click(".share summary").await;
    browser.expect_text(".share[open] [data-copy]", "Copied").await;
}

#[tokio::test]
async fn a_double_click_on_help_chooses_nothing() {
    let (_server, browser) = at_level(Device::Laptop, "beginner").await;
    // In a narrow window, the menu opens over its own button.
    browser.resize(480, 640).await;
    browser.mouse(twice(browser.to("#help").await, 50)).await;
    browser.mouse([browser.to("#close-help").await, down(LEFT), up(LEFT)]).await;
    browser.wait_for("#ask:not([open])").await;
    browser.expect("document.querySelector('#board').dataset.ranked", "true").await;
}

#[tokio::test]
async fn a_setting_counts_clicks_during_play() {
    let (server, browser) = opened_game(Device::Laptop).await;
    server.execute("UPDATE players SET settings = json_object('figures', 'on')").await;
    browser.reload().await;
    browser.expect_text("#clicks", "1").await;
    browser.click("#r2c2").await;
    browser.expect_text("#clicks", "2").await;
}
