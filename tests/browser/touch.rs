use std::time::Duration;

use fantoccini::actions::PointerAction;

use crate::browser::{Browser, Device, LEFT, down, pause, up};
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

#[tokio::test]
async fn a_tap_plays_once_where_the_browser_repeats_it_as_a_mouse() {
    let (server, browser) = small_game(Device::Phone).await;
    // As iOS does, whatever was cancelled.
    let repeat_taps = "addEventListener('pointerup', ({ target }) => setTimeout(() => {
        for (const type of ['mousemove', 'mousedown', 'mouseup', 'click'])
            target.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true }));
        window.repeats = (window.repeats ?? 0) + 1;
    }, 50))";
    browser.hold("[type=radio][value=flag]", 0).await;
    browser.eval(repeat_taps).await;
    browser.hold("#r3c2", 0).await;
    browser.hold("#r1c1", 900).await;
    browser.expect("window.repeats", 2).await;
    browser.expect_board("..... 11111 #F### #####").await;
    assert_eq!(server.number("SELECT applied FROM pages").await, 2);
    browser.expect(&Browser::style("#r1c1", "touchAction"), "manipulation").await;
}

#[tokio::test]
async fn a_finger_that_rests_and_then_pans_plays_nothing_and_nor_does_an_arrow() {
    let (server, browser) = crate::at_level(Device::Phone, "expert").await;
    let rest_then_pan = [down(LEFT), pause(700), slide(0.0, -30.0), pause(200), up(LEFT)];
    browser.touch(vec![[vec![browser.to("#r8c12").await], rest_then_pan.into()].concat()]).await;
    for _ in 0..2 {
        browser.hold("[data-side=bottom]", 0).await;
    }
    browser.wait_for("[data-more=top]").await;
    browser.expect("document.querySelector('[data-pending]')", ()).await;
    assert_eq!(server.number("SELECT count(*) FROM log_chunks").await, 0);
}
