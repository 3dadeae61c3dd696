use fantoccini::actions::KeyAction;
use fantoccini::key::Key;

use crate::browser::{Browser, Device, LEFT};
use crate::{opened_game, small_game};

#[tokio::test]
async fn a_game_is_won_by_keys_alone_and_the_focus_survives() {
    let (_server, browser) = small_game(Device::Laptop).await;
    let (up, down, left, right, enter) = (Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter);
    browser.eval("document.querySelector('.skip').focus()").await;
    browser.keys(&format!("{}{up}{left}{enter}", Key::Tab)).await;
    browser.expect_board(crate::OPENED).await;
    browser.expect_focus("r1c1").await;

    browser.keys(&format!("{down}{down}{right}f{up} ")).await;
    browser.expect_board("..... 11111 1F2## #####").await;
    browser.expect_focus("r2c2").await;

    browser
        .keys(&format!(
            "{down}{down}{down}{left} {right} {right} {right}{up} {down}{right}{right}{enter}"
        ))
        .await;
    browser.expect_board("..... 11111 1F22F 112F2").await;
    browser.expect_focus("r4c5").await;
    let tab_stops = "[...document.querySelectorAll('#board input')].filter((s) => s.tabIndex === 0).map((s) => s.id)";
    browser.expect(tab_stops, vec!["r4c5"]).await;
}

async fn with_control(browser: &Browser, value: char) {
    let control = Key::Control.into();
    let keys = [KeyAction::Down { value: control }, KeyAction::Down { value }];
    browser
        .keyboard(
            keys.into_iter().chain([KeyAction::Up { value }, KeyAction::Up { value: control }]),
        )
        .await;
}

#[tokio::test]
async fn the_grid_keys_move_the_focus() {
    let (_server, browser) = small_game(Device::Laptop).await;
    browser.eval("document.querySelector('#r2c3').focus()").await;
    for (key, id) in
        [(Key::Home, "r2c1"), (Key::PageDown, "r4c1"), (Key::End, "r4c5"), (Key::PageUp, "r1c5")]
    {
        browser.keys(&key).await;
        browser.expect_focus(id).await;
    }
    for (key, id) in [(Key::Home, "r1c1"), (Key::End, "r4c5")] {
        with_control(&browser, key.into()).await;
        browser.expect_focus(id).await;
    }
}

#[tokio::test]
async fn n_deals_only_after_the_end_and_f2_at_any_time() {
    let (_server, browser) = small_game(Device::Laptop).await;
    let covered = "##### ##### ##### #####";
    browser.press(LEFT, "#r1c1").await;
    browser.keys("n").await;
    with_control(&browser, Key::F2.into()).await;
    browser.expect_board(crate::OPENED).await;
    browser.press(LEFT, "#r3c2").await;
    browser.wait_for("#board[data-status=lost]").await;
    browser.keys(&Key::Right).await;
    browser.expect_focus("r3c3").await;
    browser.keys("nf").await;
    browser.expect_board("##### ##### ##F## #####").await;
    browser.keys(&Key::F2).await;
    browser.expect_board(covered).await;
    browser.expect_focus("r3c3").await;
}

#[tokio::test]
async fn keys_follow_the_mouse_until_an_arrow_is_pressed() {
    let (_server, browser) = crate::opened_game(Device::Laptop).await;
    browser.mouse([browser.to("#r3c2").await]).await;
    browser.keys("f").await;
    browser.mouse([browser.to("#r2c1").await]).await;
    browser.keys(" ").await;
    browser.expect_board("..... 11111 1F### #####").await;

    // Off the board there is nothing to aim at.
    browser.mouse([browser.to("#r4c4").await, browser.to("#timer").await]).await;
    browser.keys(" ").await;
    browser.mouse([browser.to("#r4c4").await]).await;
    browser.keys(&format!("{0}{0}f", Key::Down)).await;
    browser.expect_board("..... 11111 1F### ###F#").await;
    browser.expect("document.querySelector('[name=revision]').value", "4").await;
}

#[tokio::test]
async fn flag_mode_outlasts_a_reload_a_typed_move_back_and_a_new_game() {
    let (server, browser) = small_game(Device::Laptop).await;
    let is_on = "[type=radio][value=flag]:checked";
    let advice = "You are in Flag mode. Switch to Open, then choose a square to begin.";
    browser.click("[type=radio][value=flag]").await;
    browser.expect_text("#status", advice).await;
    browser.reload().await;
    browser.wait_for(is_on).await;

    browser.focus("#typed [name=move]").await;
    browser.keys(&format!("open 1 1{}", Key::Enter)).await;
    browser.expect_board(crate::OPENED).await;
    browser.wait_for(is_on).await;
    browser.visit(&format!("{}/stats", server.origin)).await;
    browser.client.back().await.unwrap();
    browser.wait_for(is_on).await;

    browser.click(".face").await;
    browser.expect_board(crate::COVERED).await;
    browser.expect_text("#status", advice).await;
    browser.click("[type=radio][value=open]").await;
    browser.expect_text("#status", "Open any square. The first one is always safe.").await;
}

#[tokio::test]
async fn a_screen_reader_hears_a_cascade_after_its_squares_and_no_glyphs() {
    let (_server, browser) = opened_game(Device::Laptop).await;
    browser.wait_for("#status[aria-live=off]").await;
    browser.expect_text("#reading", "Opened 10 squares around row 1, column 1.").await;
    browser.focus("#r2c1").await;
    browser.wait_for("#r2c1:not([aria-description])").await;
    browser.keys(&format!("{}f", Key::Down)).await;
    browser.wait_for("#r3c1[data-state=flag][aria-description='\u{a0}']").await;
    browser.wait_for("#status:not([aria-live])").await;
}
