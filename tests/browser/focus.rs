//! The focus is always somewhere that can be seen.

use fantoccini::key::Key;

use crate::browser::{Browser, Device, LEFT};
use crate::{opened_game, small_game};

const IS_ON_BOARD: &str =
    "document.activeElement.matches('#board[data-status=ready] input:focus-visible')";

async fn lose(browser: &Browser) {
    browser.press(LEFT, "#r3c2").await;
    browser.wait_for("#result .actions").await;
}

#[tokio::test]
async fn every_way_to_start_by_keyboard_leaves_it_on_the_board() {
    let enter = Key::Enter.to_string();
    for (control, key) in [
        ("#review", "n"),
        (".face", &enter),
        ("#new-game", &enter),
        (".levels [value=expert]", &enter),
        ("#kind", &format!("{enter}{}{enter}", Key::Tab)),
        ("[value='Same board again']", &enter),
    ] {
        let (_server, browser) = opened_game(Device::Laptop).await;
        lose(&browser).await;
        browser.eval("document.querySelector('.more').open = true").await;
        browser.focus(control).await;
        browser.keys(key).await;
        browser.expect(IS_ON_BOARD, true).await;
    }
}

#[tokio::test]
async fn enter_on_a_mode_goes_to_the_board_and_plays_nothing() {
    for device in [Device::Laptop, Device::NoScript] {
        let (_server, browser) = small_game(device).await;
        browser.focus("[type=radio][value=open]").await;
        browser.keys(&Key::Enter).await;
        browser.expect(IS_ON_BOARD, true).await;
        browser.expect("document.querySelector('[name=revision]').value", "0").await;
    }
}

#[tokio::test]
async fn it_shows_past_the_board_and_over_the_pause_and_is_never_under_a_panel() {
    let (_server, browser) = opened_game(Device::Laptop).await;
    browser.focus(".console .skip").await;
    browser.keys(&Key::Enter).await;
    browser.expect(&Browser::style("#after-board:focus", "outlineWidth"), "2px").await;

    browser.focus(".custom summary").await;
    browser.keys(&Key::Enter).await;
    browser.wait_for(".custom[open]").await;
    // Three fields, Start, Daily, the switch, and then the face.
    browser.keys(&Key::Tab.repeat(7)).await;
    browser.expect_in_view(&[".face:focus"]).await;

    browser.keys(&format!("{}p", Key::Tab.repeat(2))).await;
    browser.wait_for("#board[data-status=paused]").await;
    browser.expect(&Browser::style("#board :focus-visible", "zIndex"), "1").await;
}

#[tokio::test]
async fn a_refused_size_focuses_the_field_that_is_wrong() {
    let (_server, browser) = small_game(Device::Laptop).await;
    browser.click(".custom summary").await;
    browser.click(".custom input[name=mines]").await;
    browser.keys(&format!("000{}", Key::Enter)).await;
    browser.wait_for("[name=mines][aria-invalid]:focus").await;
    browser.keys(&Key::Escape).await;
    browser.wait_for(".custom:not([open]) summary:focus").await;
}
