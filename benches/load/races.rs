//! Many rooms at once, each racer with a stream of events as their page has.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use minesweeper::unstable::{Cell, Game, Layout, Level, Move, Square, TimedMove};
use sqlx::SqlitePool;
use tokio::task::JoinSet;

use crate::bot::{layout_of, spell};
use crate::client::Client;
use crate::process::{cpu_seconds, megabytes};
use crate::support::Server;
use crate::timing::{Timings, milliseconds_since};
use crate::{BETWEEN_MOVES, STEADY};

const ROOMS: u32 = 100;
const SEATS: u32 = 10;
const COUNTDOWN: Duration = Duration::from_secs(5);

/// For each seat, every progress that it has reached and when the move that reached it was sent.
type Reached = Arc<Mutex<HashMap<u64, Vec<(u64, Instant)>>>>;

pub async fn report(server: &Server, database: &SqlitePool) {
    let (mut racers, mut watchers) = (Vec::new(), JoinSet::new());
    let (reached, delays) = (Reached::default(), Arc::default());
    for _ in 0..ROOMS {
        let (room, clients) = start_round(server).await;
        for client in clients {
            watchers.spawn(watch(
                client.twin().await,
                room.clone(),
                reached.clone(),
                Arc::clone(&delays),
            ));
            racers.push(Racer::seat(client, racers.len() as u64 + 1, database).await);
        }
    }
    tokio::time::sleep(COUNTDOWN).await;
    // Nobody can move before their page has fetched the board.
    for racer in &mut racers {
        assert_eq!(racer.client.get(racer.address.trim_end_matches("/moves")).await, 200);
    }

    let (process, start) = (server.process.id(), Instant::now());
    let cpu_before = cpu_seconds(process);
    // A stride that spreads each room's moves over the whole interval.
    let first_move =
        |number: u32| start + BETWEEN_MOVES * (number * 37 % (ROOMS * SEATS)) / (ROOMS * SEATS);
    let racing =
        (0..).zip(racers).map(|(number, racer)| racer.race(first_move(number), reached.clone()));
    let moves = racing.collect::<JoinSet<_>>().join_all().await.concat();
    let seconds = start.elapsed().as_secs_f64();
    let (rate, used) =
        (moves.len() as f64 / seconds, (cpu_seconds(process) - cpu_before) / seconds);
    let delays = std::mem::take(&mut *delays.lock().unwrap());
    let (moves, delays) = (Timings::from_iter(moves), Timings::from_iter(delays));
    println!(
        "\n| Moves a second | Move p50 / p99 ms | Progress p50 / p99 ms | Core used | Peak MB |"
    );
    println!("| ---: | ---: | ---: | ---: | ---: |");
    println!(
        "| {rate:.0} | {:.1} / {:.1} | {:.0} / {:.0} | {:.0}% | {:.0} |",
        moves.percentile(50),
        moves.percentile(99),
        delays.percentile(50),
        delays.percentile(99),
        100.0 * used,
        megabytes(process, "VmHWM"),
    );
}

/// Fills a new room and starts it. Returns its address, and a browser for each seat.
async fn start_round(server: &Server) -> (String, Vec<Client>) {
    let mut clients = vec![Client::connect(&server.origin).await];
    assert_eq!(clients[0].post("/races", "name=Host&level=expert").await, 303);
    let room = clients[0].header("location").unwrap().to_owned();
    for seat in 1..SEATS {
        let mut client = Client::connect(&server.origin).await;
        assert_eq!(client.post(&format!("{room}/join"), &format!("name=Racer{seat}")).await, 303);
        clients.push(client);
    }
    assert_eq!(clients[0].post(&format!("{room}/start"), "").await, 303);
    (room, clients)
}

struct Racer {
    client: Client,
    seat: u64,
    address: String,
    /// Each move, and the progress that it leads to.
    plan: Vec<(String, u64)>,
}

impl Racer {
    async fn seat(client: Client, seat: u64, database: &SqlitePool) -> Self {
        let select = sqlx::query_as(
            "SELECT id, first_row, first_col FROM seats JOIN games USING (room, player) WHERE seats.key = ?",
        );
        let (id, row, col): (String, u8, u8) =
            select.bind(seat.cast_signed()).fetch_one(database).await.unwrap();
        let (address, grid) = (format!("/games/{id}/moves"), Level::Expert.size().grid());
        let layout = layout_of(database, &address, grid).await;
        Self {
            client,
            seat,
            address,
            plan: plan(&layout, grid.square(row.into(), col.into()).unwrap()),
        }
    }

    /// The milliseconds of each move, with any wait for the one before.
    async fn race(mut self, first: Instant, reached: Reached) -> Vec<f64> {
        let mut times = Vec::new();
        for (made, (action, progress)) in (0..).zip(self.plan) {
            let due = first + BETWEEN_MOVES * made;
            if due >= first + STEADY {
                break;
            }
            let late = milliseconds_since(due);
            tokio::time::sleep_until(due.into()).await;
            let sent = Instant::now();
            reached.lock().unwrap().entry(self.seat).or_default().push((progress, sent));
            let form =
                format!("page=0123456789abcdef&after={made}&revision={}&move={action}", made + 1);
            assert_eq!(self.client.post(&self.address, &form).await, 200);
            times.push(late + milliseconds_since(sent));
        }
        times
    }
}

/// Opens the safe squares, outwards from the first.
fn plan(layout: &Layout, first: Square) -> Vec<(String, u64)> {
    let mut safe: Vec<Square> = layout.grid().squares().filter(|&at| !layout.is_mine(at)).collect();
    safe.sort_by_key(|square| square.distance(first));
    let (mut game, mut plan) = (Game::on(layout.clone(), None), Vec::new());
    let mut to_clear = None;
    for square in safe {
        if game.board()[square] == Cell::Covered && plan.len() < 100 {
            game.apply(TimedMove { at: Duration::ZERO, action: Move::Open(square) }).unwrap();
            let left = game.safe_squares_left() as u64;
            let to_clear = *to_clear.get_or_insert(left);
            let percent = 100 * (to_clear - left) / to_clear;
            plan.push((spell("open", square), percent));
        }
    }
    // The first is open already.
    plan.split_off(1)
}

/// Notes how long after a move was sent each rise in progress arrived.
async fn watch(client: Client, room: String, reached: Reached, delays: Arc<Mutex<Vec<f64>>>) {
    let mut shown: HashMap<u64, u64> = HashMap::new();
    let path = format!("{room}/events");
    let events = client.listen(&path, |state| {
        let (_, racers) = state.split_once("\"racers\":[[").unwrap();
        for racer in racers.split("],[") {
            let mut numbers = racer.split(',').map(|number| number.parse::<u64>().unwrap());
            let (seat, progress) = (numbers.next().unwrap(), numbers.next().unwrap());
            let before = shown.insert(seat, progress).unwrap_or(0);
            if progress > before
                && before > 0
                && let Some(moves) = reached.lock().unwrap().get(&seat)
                && let Some(&(_, sent)) = moves.iter().find(|&&(reached, _)| reached > before)
            {
                delays.lock().unwrap().push(milliseconds_since(sent));
            }
        }
    });
    events.await;
    panic!("a stream ended");
}
