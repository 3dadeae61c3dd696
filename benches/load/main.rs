//! Many players on one core, beside a bare axum route. Any failed move stops the run.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::cast_precision_loss,
    reason = "a benchmark"
)]

#[path = "../support/bot.rs"]
mod bot;
mod bystanders;
#[path = "../support/client.rs"]
mod client;
mod floods;
#[path = "../support/process.rs"]
mod process;
mod races;
#[path = "../../tests/support/mod.rs"]
mod support;
#[path = "../support/timing.rs"]
mod timing;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use axum::serve::ListenerExt;
use futures_util::stream::{FuturesUnordered, StreamExt};
use sqlx::SqlitePool;
use tokio::task::JoinSet;

use bot::Bot;
use client::Client;
use process::{cpu_seconds, megabytes, on_server_core};
use support::Server;
use timing::Timings;

const FLAT_OUT_PLAYERS: usize = 200;
const FLAT_OUT_ROUNDS: usize = 5;
const FLAT_OUT: Duration = Duration::from_secs(5);
const STEADY_PLAYERS: u32 = 1000;
const BETWEEN_MOVES: Duration = Duration::from_micros(333_333);
const STEADY: Duration = Duration::from_secs(20);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    if std::env::args().any(|argument| argument == "--bare-route") {
        return serve_bare_route().await;
    }
    // A part can be named, to run only that.
    let named = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |part| named.as_ref().is_none_or(|named| named == part);
    if is_wanted("flat-out") {
        compare_flat_out().await;
    }
    if is_wanted("steady") {
        steady_play().await;
    }
    if is_wanted("races") {
        let (server, database) = start_server().await;
        races::report(&server, &database).await;
    }
    if is_wanted("floods") {
        bystanders::report().await;
    }
}

async fn compare_flat_out() {
    println!("| Flat out | Requests a second | Server µs each | Bytes each |");
    println!("| --- | ---: | ---: | ---: |");
    // The two take turns, because a shared machine's speed drifts.
    for _ in 0..FLAT_OUT_ROUNDS {
        let (bare, moves) = (bare_route().await, moves_flat_out().await);
        println!("| Ratio | {:.3} | {:.3} | |", moves.0 / bare.0, bare.1 / moves.1);
    }
}

async fn serve_bare_route() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
    axum::serve(listener, axum::Router::new().route("/", axum::routing::get("ok"))).await.unwrap();
}

async fn start_server() -> (Server, SqlitePool) {
    let server = on_server_core(|| Server::on_system_clock(&["--rate-limit", "off"]));
    let database = SqlitePool::connect_with(server.database_options()).await.unwrap();
    (server, database)
}

async fn bare_route() -> (f64, f64) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let mut child =
        on_server_core(|| command.arg("--bare-route").stdout(Stdio::piped()).spawn().unwrap());
    let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let mut work = Vec::new();
    for _ in 0..FLAT_OUT_PLAYERS {
        let mut client = Client::connect(&address).await;
        work.push(async move || {
            assert_eq!(client.get("/").await, 200);
            client.bytes()
        });
    }
    let figures = flat_out("A bare axum route", child.id(), work).await;
    child.kill().unwrap();
    child.wait().unwrap();
    figures
}

async fn moves_flat_out() -> (f64, f64) {
    let (server, database) = start_server().await;
    let work = join(&server, &database, FLAT_OUT_PLAYERS).await.into_iter().map(|mut bot| {
        async move || {
            bot.play().await;
            bot.client.bytes()
        }
    });
    flat_out("Expert moves", server.process.id(), work.collect()).await
}

/// Players who are spread over the stages of a game, as real ones would be.
async fn join(server: &Server, database: &SqlitePool, players: usize) -> Vec<Bot> {
    let mut bots = Vec::new();
    for _ in 0..players {
        bots.push(Bot::start(Client::connect(&server.origin).await, database).await);
    }
    let head_starts = bots.into_iter().enumerate().map(|(number, mut bot)| async move {
        for _ in 0..number * 7 % 300 {
            bot.play().await;
        }
        bot
    });
    head_starts.collect::<JoinSet<_>>().join_all().await
}

/// Requests a second, and the server's processor time for each.
async fn flat_out(
    name: &str,
    server: u32,
    work: Vec<impl AsyncFnMut() -> usize + 'static>,
) -> (f64, f64) {
    let (start, cpu_before) = (Instant::now(), cpu_seconds(server));
    let players = work.into_iter().map(|mut request| async move {
        let (mut requests, mut bytes) = (0, 0);
        while start.elapsed() < FLAT_OUT {
            (requests, bytes) = (requests + 1, bytes + request().await);
        }
        (requests, bytes)
    });
    let counts: Vec<(usize, usize)> = players.collect::<FuturesUnordered<_>>().collect().await;
    let requests = counts.iter().map(|count| count.0).sum::<usize>() as f64;
    let bytes = counts.iter().map(|count| count.1).sum::<usize>() as f64 / requests;
    let rate = requests / start.elapsed().as_secs_f64();
    let cost = (cpu_seconds(server) - cpu_before) * 1e6 / requests;
    println!("| {name} | {rate:.0} | {cost:.1} | {bytes:.0} |");
    (rate, cost)
}

async fn steady_play() {
    let (server, database) = start_server().await;
    let process = server.process.id();
    assert_eq!(Client::connect(&server.origin).await.get("/").await, 200);
    println!("\nIdle: {:.1} MB resident.\n", megabytes(process, "VmRSS"));
    println!(
        "| Players at 3 moves a second | Moves a second | p50 ms | p99 ms | Core used | Most MB |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    let bots = join(&server, &database, STEADY_PLAYERS as usize).await;
    let (start, cpu_before) = (Instant::now(), cpu_seconds(process));
    let players = (0..)
        .zip(bots)
        .map(|(number, bot)| keep_pace(bot, start + BETWEEN_MOVES * number / STEADY_PLAYERS));
    let times = players.collect::<JoinSet<_>>().join_all().await.concat();
    let seconds = start.elapsed().as_secs_f64();
    let (rate, used) =
        (times.len() as f64 / seconds, (cpu_seconds(process) - cpu_before) / seconds);
    let times = Timings::from_iter(times);
    println!(
        "| {STEADY_PLAYERS} | {rate:.0} | {:.2} | {:.2} | {:.0}% | {:.1} |",
        times.percentile(50),
        times.percentile(99),
        100.0 * used,
        megabytes(process, "VmHWM"),
    );
}

/// A move that is late because the one before was slow is charged for that wait too.
async fn keep_pace(mut bot: Bot, first: Instant) -> Vec<f64> {
    let mut times = Vec::new();
    for due in
        (0..).map(|made| first + BETWEEN_MOVES * made).take_while(|&due| due < first + STEADY)
    {
        let late = timing::milliseconds_since(due);
        tokio::time::sleep_until(due.into()).await;
        times.push(late + bot.play().await);
    }
    times
}
