//! A press plays a square only if that square is what the player aimed at.

use std::time::Duration;

use fantoccini::actions::PointerAction;
use fantoccini::key::Key;

use crate::browser::{Browser, Device, LEFT, down, pause, up};
use crate::{OPENED, at_level, opened_game, small_game};

const MOVES: &str = "SELECT ifnull(sum(applied), 0) FROM pages";

/// Two presses at one place, this many milliseconds apart.
pub fn twice(to: PointerAction, gap: u64) -> Vec<PointerAction> {
    vec![to, down(LEFT), up(LEFT), pause(gap), down(LEFT), up(LEFT)]
}

async fn expect_no_move_waiting(browser: &Browser) {
    browser.expect("document.querySelector('[data-pending]')", ()).await;
}

#[tokio::test]
async fn the_arrows_lie_off_the_squares_and_stay_under_a_second_tap() {
    let (server, browser) = at_level(Device::Phone, "expert").await;
    browser.touch(vec![twice(browser.to("[data-side=bottom]").await, 700)]).await;
    browser.wait_for("[data-more=top]").await;
    browser.expect_in_view(&["[data-side=bottom]"]).await;
    let is_below = "document.querySelector('.arrows').getBoundingClientRect().top
        >= document.querySelector('#viewport').getBoundingClientRect().bottom";
    browser.expect(is_below, true).await;
    expect_no_move_waiting(&browser).await;
    assert_eq!(server.number(MOVES).await, 0);
}

#[tokio::test]
async fn a_double_press_on_a_dialogs_button_opens_nothing_behind_it() {
    for device in [Device::Laptop, Device::Phone] {
        let (server, browser) = at_level(device, "expert").await;
        browser.click("#help").await;
        let (x, y) = browser.middle("#ask button").await;
        let presses = twice(browser.to("#ask button").await, 100);
        match device {
            Device::Phone => browser.touch(vec![presses]).await,
            _ => browser.mouse(presses).await,
        }
        browser.expect(&format!("board.contains(document.elementFromPoint({x}, {y}))"), true).await;
        expect_no_move_waiting(&browser).await;
        assert_eq!(server.number(MOVES).await, 0);
    }
}

#[tokio::test]
async fn a_bump_of_the_mouse_leaves_the_keys_on_their_square_and_a_real_move_takes_the_ring() {
    let (_server, browser) = opened_game(Device::Laptop).await;
    browser.mouse([browser.to("#r3c2").await]).await;
    browser.focus("#r2c1").await;
    browser.keys(&Key::Down.to_string()).await;
    browser.mouse([PointerAction::MoveBy { duration: Some(Duration::ZERO), x: 1.0, y: 0.0 }]).await;
    browser.keys(&Key::Enter.to_string()).await;
    browser.expect_board("..... 11111 1#### #####").await;
    browser.mouse([browser.to("#r4c4").await]).await;
    browser.expect_focus("r4c4").await;
}

#[tokio::test]
async fn a_pens_side_button_flags() {
    let (_server, browser) = small_game(Device::Laptop).await;
    let press = "['pointerdown', 'pointerup'].map((type, isUp) => document.getElementById('r3c2').dispatchEvent(
        new PointerEvent(type, { bubbles: true, pointerType: 'pen', isPrimary: true, button: 2, buttons: isUp ? 0 : 2 })))";
    browser.eval(press).await;
    browser.expect_board("##### ##### #F### #####").await;
}

#[tokio::test]
async fn two_thumbs_that_overlap_without_moving_play_both_squares() {
    let (_server, browser) = small_game(Device::Phone).await;
    browser.hold("#r1c1", 0).await;
    browser.expect_board(OPENED).await;
    let left = vec![browser.to("#r3c1").await, down(LEFT), pause(30), up(LEFT), pause(0)];
    let right = vec![browser.to("#r3c4").await, pause(0), down(LEFT), pause(30), up(LEFT)];
    browser.touch(vec![left, right]).await;
    browser.expect_board("..... 11111 1##2# #####").await;
}

#[tokio::test]
async fn tapping_the_level_in_play_asks_before_it_restarts() {
    let (server, browser) = at_level(Device::Phone, "expert").await;
    browser.hold("#r8c8", 0).await;
    browser.wait_for("#board[data-status=playing]").await;
    browser.hold("#pause", 0).await;
    browser.wait_for("#board[data-status=paused]").await;
    browser.hold(".chooser summary", 0).await;
    browser.hold(".levels [aria-current]", 0).await;
    browser.wait_for("#leave[open]").await;
    assert_eq!(server.number("SELECT count(*) FROM results").await, 0);
}

#[tokio::test]
async fn the_number_row_of_an_azerty_keyboard_gives_digits_and_its_minus_still_zooms() {
    let (server, browser) = small_game(Device::Laptop).await;
    let press = async |key: &str, code: &str| {
        let event = format!(
            "new KeyboardEvent('keydown', {{ bubbles: true, key: '{key}', code: '{code}' }})"
        );
        browser.eval(&format!("document.activeElement.dispatchEvent({event})")).await;
    };
    let is_zoomed = "document.getElementById('game').style.getPropertyValue('--zoomed') !== ''";
    press("-", "Digit6").await;
    browser.expect(is_zoomed, true).await;
    press("à", "Digit0").await;
    browser.expect(is_zoomed, false).await;

    browser.visit(&format!("{}/analyze", server.origin)).await;
    browser.focus("[name=r2c2]").await;
    press("é", "Digit2").await;
    browser.wait_for("[name=r2c2][data-state='2']").await;
}

#[tokio::test]
async fn copy_works_on_text_that_a_translator_has_wrapped_and_forced_dark_modes_are_kept_off() {
    let (server, browser) = small_game(Device::Laptop).await;
    browser.wait_for("meta[name=darkreader-lock]").await;
    browser
        .expect(&format!("{}.includes('only')", Browser::style("html", "colorScheme")), true)
        .await;

    browser.visit(&format!("{}/analyze?position=3x1x1%0AH1H", server.origin)).await;
    browser.eval("document.querySelector('[data-copy]').innerHTML = '<font>Kopieren</font>'").await;
    browser.eval("document.querySelector('[data-copy] font').click()").await;
    browser.expect("document.querySelector('[data-copy] font')", ()).await;
}

#[tokio::test]
async fn the_outage_notice_covers_no_control_and_moves_no_square() {
    let corner = "document.querySelector('#r1c1').getBoundingClientRect().toJSON()";
    let overlapped = "[...document.querySelectorAll('#viewport, .mode, .tools, .face, .masthead a, .arrows')].filter((control) => {
        const [a, b] = [control, notice].map((element) => element.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).length";
    for (device, level) in
        [(Device::Phone, "beginner"), (Device::Phone, "expert"), (Device::Laptop, "expert")]
    {
        let (mut server, browser) = at_level(device, level).await;
        let at_first = browser.eval(corner).await;
        server.kill();
        browser.click("#r2c2").await;
        browser.wait_for("#notice:not(:empty)").await;
        browser.expect_in_view(&["#notice", "#flag-mode", "#pause"]).await;
        browser.expect(overlapped, 0).await;
        browser.expect(corner, at_first).await;
    }
}
