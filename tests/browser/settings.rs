use crate::browser::{Browser, Device, LEFT, RIGHT};
use crate::relay::Relay;
use crate::support::Server;
use crate::{OPENED, ROUND_TRIP, at_level, small_game};

const SQUARE: &str = "document.querySelector('[data-state]').offsetWidth";

async fn choose(browser: &Browser, name: &str, value: &str) {
    browser.click(&format!("[name={name}][value={value}]")).await;
    browser.wait_for("#saving.success:not(:empty)").await;
}

#[tokio::test]
async fn a_choice_shows_at_once_in_the_preview_and_in_other_tabs_and_is_saved() {
    let (server, browser) = at_level(Device::Laptop, "beginner").await;
    let game = browser.open_tab(&format!("{}/settings", server.origin)).await;
    for (name, value) in [("theme", "dark"), ("squares", "small"), ("clock", "off")] {
        choose(&browser, name, value).await;
    }
    browser.expect(SQUARE, 22).await;
    browser.show_tab(game).await;
    for _ in ["as the other tab left it", "as the server has it"] {
        browser.expect(&Browser::style("body", "colorScheme"), "dark").await;
        browser.expect(SQUARE, 22).await;
        browser.expect(&Browser::style("#timer", "visibility"), "hidden").await;
        browser.reload().await;
    }
}

#[tokio::test]
async fn a_choice_that_was_not_saved_is_taken_back() {
    let server = Server::start();
    let relay = Relay::start(&server, ROUND_TRIP).await;
    let browser = Browser::start(Device::Laptop).await;
    browser.visit(&format!("{}/settings", relay.origin)).await;
    relay.cut();
    browser.click("[value=classic]").await;
    browser.wait_for("#saving.mistake").await;
    browser.wait_for("[data-theme=auto] [value=auto]:checked").await;
}

#[tokio::test]
async fn large_is_larger_than_fit_and_keys_zoom_down_to_sixteen_pixels() {
    let (server, browser) = at_level(Device::Laptop, "beginner").await;
    browser.resize(1366, 900).await;
    browser.expect(SQUARE, 48).await;
    server.execute("UPDATE players SET settings = json_object('squares', 'large')").await;
    browser.reload().await;
    for (keys, pixels) in [("", 54), ("+", 56), ("0", 54), (&"-".repeat(30), 16)] {
        browser.keys(keys).await;
        browser.expect(SQUARE, pixels).await;
    }
    browser.reload().await;
    browser.expect(SQUARE, 16).await;
}

#[tokio::test]
async fn there_is_no_sound_until_it_is_turned_on() {
    let (server, browser) = small_game(Device::Laptop).await;
    let count_tones = "window.tones = 0, void (OscillatorNode.prototype.start = () => tones++),
        void (OscillatorNode.prototype.stop = () => {})";
    browser.eval(count_tones).await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect_board(OPENED).await;
    browser.expect("tones", 0).await;

    let game = browser.open_tab(&format!("{}/settings", server.origin)).await;
    choose(&browser, "sound", "on").await;
    browser.show_tab(game).await;
    browser.wait_for("html[data-sound=on]").await;
    browser.press(RIGHT, "#r3c2").await;
    browser.expect("tones", 1).await;
}

#[tokio::test]
async fn the_classic_theme_has_its_own_pictures_and_digits() {
    let (server, browser) = small_game(Device::Laptop).await;
    server.execute("UPDATE players SET settings = json_object('theme', 'classic')").await;
    browser.reload().await;
    for (button, square) in [(LEFT, "#r1c1"), (RIGHT, "#r3c5"), (RIGHT, "#r4c1"), (LEFT, "#r3c2")] {
        browser.press(button, square).await;
    }
    browser.wait_for("#board[data-status=lost]").await;
    for drawn in [".face", "#r3c2", "#r3c5", "#r4c1", "#r4c4"] {
        let picture = Browser::style(drawn, "backgroundImage");
        browser.expect(&format!("{picture}.includes('/img/classic/')"), true).await;
    }
    browser.expect("[...document.fonts].map((font) => font.status)", vec!["loaded"]).await;
}
