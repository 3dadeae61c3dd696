//! Times every route and every command, on a small site and on two large ones, and lists them by cost.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::cast_precision_loss,
    reason = "a benchmark"
)]

mod commands;
mod sites;
#[path = "../../tests/support/mod.rs"]
mod support;
#[path = "../support/timing.rs"]
mod timing;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use sites::{SCALES, Subject};
use support::{ANY_FORM, FORMS};
use timing::{Timings, milliseconds_since};

/// Each piece of work is run this many times, or for `PATIENCE` if that is sooner.
const RUNS: usize = 100;
const PATIENCE: Duration = Duration::from_secs(1);

/// Requests that ordinary use makes, where `FORMS` has an unusual or a stale one.
const USUAL_FORMS: [(&str, &str); 10] = [
    ("POST /games", "level=beginner&replaces="),
    ("POST /games/{id}/moves", "move=flag 1 1&move=unflag 1 1"),
    ("GET /games/{id}", ""),
    ("GET /games/{id}/review", ""),
    ("GET /stats", ""),
    ("GET /leaderboard", ""),
    ("POST /races/{id}/join", "name=Ann"),
    ("POST /races/{id}/settings", "lives=3"),
    ("POST /races/{id}/start", ""),
    ("POST /races/{id}/end", ""),
];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // Any argument is a part of the names of the routes to time.
    let only =
        std::env::args().skip(1).find(|argument| !argument.starts_with("--")).unwrap_or_default();
    let mut rows: BTreeMap<String, Vec<Timings>> = BTreeMap::new();
    for scale in SCALES {
        let subject = Subject::at(scale).await;
        let mut routes = subject.site.routes().await;
        // Reading comes first, because posting changes the site.
        routes.sort_by_key(|route| route.starts_with("POST"));
        for route in routes.into_iter().filter(|route| route.contains(&only)) {
            let times = time_route(&subject, &route).await;
            rows.entry(route).or_default().push(times);
        }
        for (command, times) in commands::time_all(subject, scale).await {
            rows.entry(command.into()).or_default().push(times);
        }
    }

    let mut rows = Vec::from_iter(rows);
    rows.sort_by(|(_, a), (_, b)| b[2].percentile(50).total_cmp(&a[2].percentile(50)));
    println!(
        "| Median / p99 ms | Small | A tenth of large | Large |\n| --- | ---: | ---: | ---: |"
    );
    for (work, times) in rows {
        let cells = times
            .iter()
            .map(|times| format!("{:.1} / {:.1}", times.percentile(50), times.percentile(99)));
        println!("| `{work}` | {} |", cells.collect::<Vec<_>>().join(" | "));
    }
}

/// Times a route from its request to the end of its reply. What it takes to set each request up is left out.
async fn time_route(subject: &Subject, route: &str) -> Timings {
    let form = USUAL_FORMS
        .iter()
        .chain(&FORMS)
        .find(|(known, _)| *known == route)
        .map_or(ANY_FORM, |(_, form)| form);
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.len() < RUNS && (times.len() < 3 || start.elapsed() < PATIENCE) {
        subject.prepare_for(route).await;
        let (_, request) = subject.site.request(route, form, &[]).await;
        let sent = Instant::now();
        let reply = request.header("accept-encoding", "gzip").send().await.unwrap();
        assert!(!reply.status().is_server_error(), "{route}");
        reply.bytes().await.unwrap();
        times.push(milliseconds_since(sent));
    }
    times.into_iter().collect()
}
