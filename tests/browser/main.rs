//! The page in a real browser.

#![cfg(test)]

#[path = "../support/browser.rs"]
mod browser;
#[path = "../support/relay.rs"]
mod relay;
#[path = "../support/mod.rs"]
mod support;

mod accessibility;
mod coach;
mod keyboard;
mod layout;
mod mouse;
mod network;
mod no_script;
mod records;
mod touch;

use browser::{Browser, Device};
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
