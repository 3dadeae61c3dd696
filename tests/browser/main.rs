//! The page in a real browser.

#![cfg(test)]

#[path = "../support/browser.rs"]
mod browser;
#[path = "../support/relay.rs"]
mod relay;
#[path = "../support/mod.rs"]
mod support;

mod accessibility;
mod aiming;
mod analysis;
mod boards;
mod classroom;
mod coach;
mod endings;
mod focus;
mod keyboard;
mod languages;
mod layout;
mod mouse;
mod network;
mod no_script;
mod outage;
mod players;
mod practice;
mod puzzles;
mod races;
mod recordings;
mod records;
mod results;
mod settings;
mod touch;

use std::time::Duration;

use browser::{Browser, Device, LEFT};
use relay::Relay;
use support::{Server, words};

/// `open 1 1` shows [`OPENED`].
const SMALL: &str = "
    .....
    .....
    .*..*
    ...*.";

const OPENED: &str = "
    .....
    11111
    #####
    #####";

async fn small_game(device: Device) -> (Server, Browser) {
    let server = Server::start();
    let browser = Browser::dealt(device, &server, &server.origin, SMALL).await;
    (server, browser)
}

const COVERED: &str = "##### ##### ##### #####";

/// The same game after its first open.
async fn opened_game(device: Device) -> (Server, Browser) {
    let (server, browser) = small_game(device).await;
    browser.click("#r1c1").await;
    browser.expect_board(OPENED).await;
    (server, browser)
}

const ROUND_TRIP: Duration = Duration::from_millis(100);

async fn relayed(picture: &str) -> (Server, Relay, Browser) {
    let server = Server::start();
    let relay = Relay::start(&server, ROUND_TRIP).await;
    let browser = Browser::dealt(Device::Laptop, &server, &relay.origin, picture).await;
    (server, relay, browser)
}

/// The small game after its first open, behind a relay.
async fn relayed_and_opened() -> (Server, Relay, Browser) {
    let (server, relay, browser) = relayed(SMALL).await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect_board(OPENED).await;
    (server, relay, browser)
}

/// A browser that has been dealt a board of this level.
async fn at_level(device: Device, level: &str) -> (Server, Browser) {
    let (server, browser) = (Server::start(), Browser::start(device).await);
    browser.visit(&server.origin).await;
    if device.is_phone() {
        browser.click(".chooser summary").await;
    }
    browser.click(&format!(".levels [value={level}]")).await;
    browser.wait_for(&format!("#game[data-level={level}] #play:not([action*='/new/'])")).await;
    (server, browser)
}
