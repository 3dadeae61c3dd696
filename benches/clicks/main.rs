//! What a click costs in Chromium, through a relay that adds a 100 ms round trip.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::cast_precision_loss,
    reason = "a benchmark"
)]

#[path = "../../tests/support/browser.rs"]
mod browser;
#[path = "../../tests/support/relay.rs"]
mod relay;
#[path = "../../tests/support/mod.rs"]
mod support;
#[path = "../support/timing.rs"]
mod timing;

use std::time::{Duration, Instant};

use browser::{Browser, Device, LEFT, RIGHT, down, pause, up};
use relay::Relay;
use serde_json::{Value, json};
use support::{Server, places, run, words};
use timing::Timings;
use tokio::time::{MissedTickBehavior, interval, sleep};

const ROUND_TRIP: Duration = Duration::from_millis(100);

#[tokio::main]
async fn main() {
    let server = Server::on_system_clock(&[]);
    let relay = Relay::start(&server, ROUND_TRIP).await;
    first_visit(&relay).await;
    expert(&server, &relay).await;
    largest_board(&server, &relay).await;
}

async fn install_probe(browser: &Browser) {
    browser.client.execute(include_str!("probe.js"), vec![]).await.unwrap();
}

async fn first_visit(relay: &Relay) {
    for (name, device) in [("laptop", Device::Laptop), ("phone", Device::Phone)] {
        let browser = Browser::start(device).await;
        browser.visit(&relay.origin).await;
        install_probe(&browser).await;
        sleep(Duration::from_secs(2)).await;
        let files = relay.take_deliveries();
        let bytes: usize = files.iter().map(|file| file.bytes).sum();
        let shift = browser.eval("probe.shift").await;
        println!(
            "First visit, {name}: {bytes} bytes in {} replies, layout shift {shift}",
            files.len()
        );
    }
}

/// A seeded layout, as a picture.
fn layout(size: &str) -> String {
    let board = run(&words(&format!("generate {size} --seed 1 --json")), "").unwrap();
    let rows: Vec<String> =
        serde_json::from_value(serde_json::from_str::<Value>(&board).unwrap()["layout"].take())
            .unwrap();
    rows.join(" ")
}

/// Plays a whole game in reading order, opening each safe square that is still covered and flagging
/// every third mine.
async fn expert(server: &Server, relay: &Relay) {
    let picture = layout("--level expert");
    let (player, mut page) = support::Player::dealt(server, &picture).await;
    let mut clicks: Vec<_> =
        places(&picture, '*').into_iter().step_by(3).map(|place| (place, RIGHT)).collect();
    for (row, col) in places(&picture, '.') {
        if page.state(row, col) == "covered" {
            page = player.play(&page, &format!("open {row} {col}")).await;
            clicks.push(((row, col), LEFT));
        }
    }
    clicks.sort_unstable();

    let browser = Browser::dealt(Device::Laptop, server, &relay.origin, &picture).await;
    let mut moves = Vec::new();
    for &((row, col), button) in &clicks {
        moves.push([
            browser.to(&format!("#r{row}c{col}")).await,
            down(button),
            pause(30),
            up(button),
        ]);
    }
    install_probe(&browser).await;
    relay.take_deliveries();
    let (start, mut beat) = (Instant::now(), interval(Duration::from_millis(100)));
    beat.set_missed_tick_behavior(MissedTickBehavior::Burst);
    for actions in moves {
        beat.tick().await;
        browser.mouse(actions).await;
    }
    let rate = clicks.len() as f64 / start.elapsed().as_secs_f64();
    browser.wait_for("#board[data-status=won]").await;

    let replies = relay.take_deliveries();
    let bytes = replies.iter().map(|reply| reply.bytes).sum::<usize>() / clicks.len();
    let waits: Vec<f64> = serde_json::from_value(browser.eval("probe.numbers").await).unwrap();
    let waits = Timings::from_iter(waits);
    let in_time = browser.eval("probe.feedback.filter(Boolean).length").await;
    println!("Expert, {} clicks at {rate:.1} a second:", clicks.len());
    println!(
        "  release to number: p50 {:.0} ms, p90 {:.0} ms",
        waits.percentile(50),
        waits.percentile(90)
    );
    let bare = Timings::from_iter(bare_round_trips(&browser).await);
    println!(
        "  a bare fetch of /healthz: p50 {:.0} ms, p90 {:.0} ms",
        bare.percentile(50),
        bare.percentile(90)
    );
    println!("  presses and flags drawn by the next frame: {in_time}");
    println!("  bytes to the browser for each move: {bytes}");
}

async fn bare_round_trips(browser: &Browser) -> Vec<f64> {
    let fetch = "const start = performance.now(); fetch('/healthz').then(() => arguments[0](performance.now() - start))";
    let mut times = Vec::new();
    for _ in 0..20 {
        times.push(browser.client.execute_async(fetch, vec![]).await.unwrap().as_f64().unwrap());
    }
    times
}

/// Every fourth row is mines. A click beside one opens a number, and a click midway between two
/// opens three whole rows.
async fn largest_board(server: &Server, relay: &Relay) {
    let rows: Vec<String> =
        (0..100).map(|row| if row % 4 == 3 { "*" } else { "." }.repeat(100)).collect();
    let browser = Browser::dealt(Device::Laptop, server, &relay.origin, &rows.join(" ")).await;
    let load = browser.eval("performance.getEntriesByType('navigation')[0].duration").await;
    println!("100 by 100, loaded in {:.0} ms:", load.as_f64().unwrap());
    browser.devtools("Performance.enable", json!({})).await;
    for (change, first_row) in [("one row", 5), ("three rows", 6)] {
        let mut costs = Vec::new();
        for row in (first_row..).step_by(4).take(20) {
            costs.push(cost_of_opening(&browser, &format!("#r{row}c10")).await);
        }
        let costs = Timings::from_iter(costs);
        println!(
            "  main thread for a click that changes {change}: p50 {:.0} ms, most {:.0} ms",
            costs.percentile(50),
            costs.percentile(100)
        );
    }
}

async fn cost_of_opening(browser: &Browser, square: &str) -> f64 {
    browser
        .eval(&format!("document.querySelector('{square}').scrollIntoView({{ block: 'center' }})"))
        .await;
    browser.mouse([browser.to(square).await]).await;
    sleep(Duration::from_millis(700)).await;
    let before = main_thread_ms(browser).await;
    browser.mouse([down(LEFT), up(LEFT)]).await;
    sleep(Duration::from_millis(600)).await;
    let cost = main_thread_ms(browser).await - before;
    browser.wait_for(&format!("{square}:not([data-state=covered])")).await;
    cost
}

async fn main_thread_ms(browser: &Browser) -> f64 {
    let metrics = browser.devtools("Performance.getMetrics", json!({})).await;
    let tasks = metrics["metrics"]
        .as_array()
        .unwrap()
        .iter()
        .find(|metric| metric["name"] == "TaskDuration");
    1000.0 * tasks.unwrap()["value"].as_f64().unwrap()
}
