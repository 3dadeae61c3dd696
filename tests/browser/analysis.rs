//! The analysis board.

use fantoccini::key::Key;

use crate::ROUND_TRIP;
use crate::accessibility::assert_axe_finds_nothing;
use crate::browser::{Browser, Device, LEFT, RIGHT};
use crate::relay::Relay;
use crate::support::Server;

const BLANK: &str = "/analyze?position=4x2x2%0AHHHH%0AHHHH";

async fn expect_position(browser: &Browser, position: &str) {
    let shown = "document.querySelector('[aria-busy]') ? 'waiting' :
        document.querySelector('#state [name=position]').value.split(/\\s+/).join(' ')";
    browser.expect(shown, position).await;
}

async fn blank(device: Device) -> (Server, Relay, Browser) {
    let server = Server::start();
    let relay = Relay::start(&server, ROUND_TRIP).await;
    let browser = Browser::start(device).await;
    browser.visit(&format!("{}{BLANK}", relay.origin)).await;
    (server, relay, browser)
}

#[tokio::test]
async fn quick_edits_by_mouse_and_keys_all_count_and_outlive_a_reload() {
    let (_server, _relay, browser) = blank(Device::Laptop).await;
    let place = "document.querySelector('[name=r1c1]').getBoundingClientRect().toJSON()";
    let at_first = browser.eval(place).await;
    assert_axe_finds_nothing(&browser, "ranked guesses").await;
    browser.press(LEFT, "[name=r1c1]").await;
    browser.keys(&format!("{0}2{0}2{0}1{1}mu", Key::Right, Key::Down)).await;
    expect_position(&browser, "4x2x2 1221 HHHH").await;
    browser.expect("document.querySelectorAll('[data-odds=\"0\"]').length", 2).await;
    browser.expect(place, at_first).await;
    assert_axe_finds_nothing(&browser, "a proof").await;

    browser.reload().await;
    browser.press(RIGHT, "[name=r1c2]").await;
    expect_position(&browser, "4x2x2 1H21 HHHH").await;
    browser.keys("uu").await;
    expect_position(&browser, "4x2x2 122H HHHH").await;
}

#[tokio::test]
async fn edits_wait_out_a_cut_connection_and_the_page_says_so() {
    let (_server, relay, browser) = blank(Device::Laptop).await;
    relay.cut();
    browser.press(LEFT, "[name=r1c1]").await;
    browser.wait_for("#unsent:not(:empty)").await;
    // More edits than one request may hold.
    browser
        .eval("Array.from({ length: 120 }, () => document.getElementById('undo').click())")
        .await;
    browser.press(LEFT, "[name=r1c1]").await;
    browser.press(LEFT, "[name=r1c4]").await;
    relay.plan(&[]);
    expect_position(&browser, "4x2x2 1HH1 HHHH").await;
    browser.expect_text("#unsent", "").await;
}

#[tokio::test]
async fn a_board_is_edited_resized_and_undone_by_touch_and_without_script() {
    for device in [Device::Phone, Device::NoScript] {
        let (_server, _relay, browser) = blank(device).await;
        browser.click("[name=tool][value='!']").await;
        browser.click("[name=r2c2]").await;
        expect_position(&browser, "4x2x2 HHHH H!HH").await;
        browser.eval("document.querySelector('[name=cols]').value = 2").await;
        browser.click("#resize").await;
        expect_position(&browser, "2x2x2 HH H!").await;
        browser.expect("document.readyState", "complete").await;
        browser.click("#undo").await;
        expect_position(&browser, "4x2x2 HHHH H!HH").await;
        browser.expect("document.querySelectorAll('#viewport input').length", 8).await;
    }
}

#[tokio::test]
async fn a_board_that_is_too_large_for_the_address_survives_a_reload() {
    let (server, browser) = (Server::start(), Browser::start(Device::Laptop).await);
    browser.visit(&format!("{}/analyze", server.origin)).await;
    browser.eval("editor.rows.value = editor.cols.value = 60").await;
    browser.click("#resize").await;
    browser.wait_for("[name=r60c60]").await;
    browser.expect("document.readyState", "complete").await;
    browser.click("[name=r2c2]").await;
    browser.wait_for("#editor:not([aria-busy]) [name=r2c2][data-state='1']").await;
    for _ in 0..2 {
        browser.eval("(window.isOld = true, location.reload())").await;
        browser.expect("!window.isOld && editor.r60c60 && editor.r2c2.dataset.state", "1").await;
        browser.expect("document.readyState", "complete").await;
    }
}
