//! What becomes of moves while the network is away.

use std::time::Duration;

use crate::browser::{Browser, Device, LEFT, RIGHT};
use crate::relay::{Fault, Relay};
use crate::support::Server;
use crate::{COVERED, OPENED, ROUND_TRIP, SMALL, opened_game, relayed, relayed_and_opened};

const KEPT: &str = "The server is not answering. Your moves are saved on this device, and will be sent again automatically.";
const UNSENT: &str = "Object.keys(localStorage).filter((key) => key.startsWith('unsent')).length";

async fn make_three_moves(browser: &Browser) {
    for (button, square) in [(RIGHT, "#r3c2"), (LEFT, "#r2c1"), (RIGHT, "#r3c5")] {
        browser.press(button, square).await;
    }
    browser.expect_text("#notice", KEPT).await;
}

async fn expect_three_moves_once(browser: &Browser) {
    browser.expect_board("..... 11111 1F##F #####").await;
    browser.expect("document.querySelector('[name=revision]').value", "4").await;
    browser.expect(UNSENT, 0).await;
}

#[tokio::test]
async fn unsent_moves_outlive_a_reload_and_arrive_once() {
    for fault in [Fault::DropRequest, Fault::DropReply] {
        let (_server, relay, browser) = relayed_and_opened().await;
        relay.plan(&vec![fault; 10_000]);
        make_three_moves(&browser).await;
        browser.reload().await;
        browser.expect_text("#mines-left", "1").await;
        relay.plan(&[]);
        expect_three_moves_once(&browser).await;
    }
}

#[tokio::test]
async fn unsent_moves_outlive_their_tab() {
    let (_server, relay, browser) = relayed_and_opened().await;
    let other = browser.open_tab(&relay.origin).await;
    relay.cut();
    make_three_moves(&browser).await;
    browser.client.close_window().await.unwrap();
    browser.show_tab(other).await;
    browser.wait_for("#r3c5[data-pending=flag]").await;
    relay.plan(&[]);
    expect_three_moves_once(&browser).await;
}

#[tokio::test]
async fn a_newcomers_unsent_first_move_outlives_the_page() {
    let server = Server::start();
    let relay = Relay::start(&server, ROUND_TRIP).await;
    let browser = Browser::start(Device::Laptop).await;
    browser.visit(&relay.origin).await;
    relay.cut();
    browser.press(RIGHT, "#r1c1").await;
    browser.expect_text("#notice", KEPT).await;
    browser.reload().await;
    relay.plan(&[]);
    browser.wait_for("#r1c1[data-state=flag]").await;
    assert_eq!(server.number("SELECT count(*) FROM games").await, 1);
}

#[tokio::test]
async fn a_level_button_waits_for_the_winning_click() {
    let (server, relay, browser) = relayed("..*.").await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect_board(".1##").await;
    relay.plan(&[Fault::DelayRequest(Duration::from_secs(2))]);
    browser.press(LEFT, "#r1c4").await;
    browser.click(".levels [value=expert]").await;
    browser.wait_for("#game[data-level=expert]").await;
    assert_eq!(server.number("SELECT ending = 'won' FROM results").await, 1);
}

#[tokio::test]
async fn an_unsent_new_game_follows_the_old_ones_moves_and_keeps_its_own() {
    let (server, relay, browser) = relayed("..*.").await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect_board(".1##").await;
    relay.cut();
    browser.press(LEFT, "#r1c4").await;
    browser.click(".face").await;
    browser.press(RIGHT, "#r1c2").await;
    browser.reload().await;
    relay.plan(&[Fault::DropReply, Fault::Repeat, Fault::DropReply, Fault::Repeat]);
    browser.expect_board("#F##").await;
    assert_eq!(server.number("SELECT ending = 'won' FROM results").await, 1);
    assert_eq!(server.number("SELECT count(*) FROM games").await, 2);
}

#[tokio::test]
async fn stuck_moves_are_sent_again_as_soon_as_the_network_is_back() {
    let (_server, relay, browser) = relayed_and_opened().await;
    relay.plan(&[Fault::DelayRequest(Duration::from_secs(600)); 100]);
    make_three_moves(&browser).await;
    relay.plan(&[]);
    // With no timer left to fire, only the event can send them.
    let stop_timers =
        "Array.from({ length: setTimeout(() => {}) }, (_, id) => clearTimeout(id)).length";
    browser.eval(stop_timers).await;
    browser.eval("dispatchEvent(new Event('online'))").await;
    expect_three_moves_once(&browser).await;
}

#[tokio::test]
async fn a_browser_that_stores_nothing_is_not_told_that_its_moves_are_kept() {
    let (_server, relay, browser) = relayed_and_opened().await;
    browser.eval("void (Storage.prototype.setItem = () => { throw new Error('full') })").await;
    relay.cut();
    browser.press(RIGHT, "#r3c2").await;
    let truth =
        "The server is not answering. Keep this page open, and your moves will be sent again.";
    browser.expect_text("#notice", truth).await;
    relay.plan(&[]);
    browser.expect_board("..... 11111 #F### #####").await;
}

#[tokio::test]
async fn an_unanswered_pause_hides_the_board_but_the_clock_runs_on() {
    let (_server, relay, browser) = relayed_and_opened().await;
    relay.cut();
    browser.keys("p").await;
    browser
        .wait_for("#window[data-cover='Pausing…'] #board[data-status=playing][data-hidden]")
        .await;
    browser.expect(&Browser::style("#r2c1", "fontSize"), "0px").await;
    let seconds = "Number(document.querySelector('#timer').textContent)";
    let at_first = browser.eval(seconds).await;
    browser.expect(&format!("{seconds} >= {at_first} + 2"), true).await;
    browser.press(LEFT, "#r3c2").await;
    relay.plan(&[]);
    browser.wait_for("#window[data-cover=Paused]").await;
    browser.expect_board(COVERED).await;

    relay.cut();
    browser.click("[value=resume]").await;
    browser.wait_for("#window[data-cover='Resuming…']").await;
    browser.press(LEFT, "#r3c2").await;
    relay.plan(&[]);
    browser.expect_board(OPENED).await;
}

#[tokio::test]
async fn unanswered_opens_and_chords_look_like_neither_open_nor_covered_squares() {
    let (_server, relay, browser) = relayed_and_opened().await;
    relay.cut();
    make_three_moves(&browser).await;
    browser.wait_for("#r2c1[data-pending=chord]").await;
    browser.wait_for("#r3c1[data-pending=opening]").await;
    let tiles = ["#r1c1", "#r3c1", "#r4c1"].map(|square| Browser::style(square, "backgroundColor"));
    browser.expect(&format!("new Set([{}]).size", tiles.join(", ")), 3).await;

    let edge = |selector, side| {
        format!("document.querySelector('{selector}').getBoundingClientRect().{side}")
    };
    browser.expect(&format!("{} > {}", edge("#notice", "top"), edge("nav", "bottom")), true).await;
    browser.expect(&format!("{} <= innerHeight", edge("#notice", "bottom")), true).await;
}

#[tokio::test]
async fn a_slow_no_guess_board_is_not_called_an_outage() {
    let (server, relay, browser) = relayed(SMALL).await;
    server.execute("UPDATE games SET variant = 1, id = 'noguess000000000'").await;
    browser.reload().await;
    relay.plan(&[Fault::DelayReply(Duration::from_secs(600)); 100]);
    browser.press(LEFT, "#r1c1").await;
    browser
        .expect_text("#notice", "Still making a board that you can solve without guessing…")
        .await;
}

#[tokio::test]
async fn a_new_game_plays_though_the_address_cannot_change() {
    let (_server, browser) = opened_game(Device::Laptop).await;
    browser.eval("void (history.replaceState = () => { throw new Error('too often') })").await;
    browser.click(".face").await;
    browser.press(RIGHT, "#r2c2").await;
    browser.expect_board("##### #F### ##### #####").await;
}
