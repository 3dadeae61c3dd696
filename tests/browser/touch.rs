use std::time::Duration;

use fantoccini::actions::PointerAction;

use crate::browser::{Device, LEFT, down, pause, up};
use crate::{OPENED, small_game};

fn slide(x: f64, y: f64) -> PointerAction {
    PointerAction::MoveBy { duration: Some(Duration::from_millis(100)), x, y }
}

#[tokio::test]
async fn a_tap_opens_and_a_hold_flags_exactly_once() {
    let (server, browser) = small_game(Device::Phone).await;
    browser.hold("#r1c1", 0).await;
    browser.expect_board(OPENED).await;
    browser.hold("#r3c2", 1200).await;
    browser.expect_board("..... 11111 #F### #####").await;

    // As Android does, part of the way through a hold.
    let fire_contextmenu = "addEventListener('pointerdown', ({ target }) => setTimeout(() =>
        target.dispatchEvent(new PointerEvent('contextmenu', { bubbles: true, pointerType: 'touch' })), 500))";
    browser.eval(fire_contextmenu).await;
    browser.hold("#r3c5", 1200).await;
    browser.hold("#r2c5", 0).await;
    browser.expect_board("..... 11111 #F#2F #####").await;
    assert_eq!(server.number("SELECT applied FROM pages").await, 4);
}

#[tokio::test]
async fn scrolling_and_pinching_make_no_move() {
    let (_server, browser) = small_game(Device::Phone).await;
    let (left, right) = (browser.to("#r3c2").await, browser.to("#r3c5").await);
    browser
        .touch(vec![vec![left.clone(), down(LEFT), slide(0.0, 60.0), pause(700), up(LEFT)]])
        .await;
    let finger = |start, x| vec![start, down(LEFT), pause(700), slide(x, 0.0), up(LEFT)];
    browser.touch(vec![finger(left, 20.0), finger(right, -20.0)]).await;
    browser.hold("#r4c4", 700).await;
    browser.expect_board("##### ##### ##### ###F#").await;
}

#[tokio::test]
async fn flag_mode_stays_on_until_switched_off() {
    let (_server, browser) = small_game(Device::Phone).await;
    for target in [
        "[name=mode][type=radio][value=flag]",
        "#r3c2",
        "#r3c5",
        "#r4c1",
        "#r4c1",
        "[value=open][type=radio]",
        "#r1c1",
    ] {
        browser.hold(target, 0).await;
    }
    browser.expect_board("..... 11111 #F##F #####").await;
}

#[tokio::test]
async fn in_flag_mode_a_hold_opens() {
    let (_server, browser) = small_game(Device::Phone).await;
    browser.hold("[type=radio][value=flag]", 0).await;
    let watch = "addEventListener('pointerup', () => { window.ring = document.querySelector('[data-held]').offsetWidth }, true)";
    browser.eval(watch).await;
    browser.hold("#r1c1", 1000).await;
    browser.expect_board(OPENED).await;
    browser.expect("ring", 104).await;
}
