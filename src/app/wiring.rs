//! Building the services. This is the one place that shows what each depends on.

use std::sync::Arc;

use quick_cache::sync::Cache;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use super::cleanup::keep_tidy;
use super::clock::Clock;
use super::coach::Coach;
use super::contests::Contests;
use super::games::{GameCache, Games, LiveGame, Previews, RaceProgress};
use super::players::Players;
use super::puzzles::Puzzles;
use super::recordings::{Recordings, UploadReports};
use super::records::Records;
use super::rooms::{LiveRooms, Rooms};
use super::workers::{Pools, WorkQuota, Workers};
use crate::engine::coach::Risks;
use crate::model::{PlayerId, Token};
use crate::store::Store;

/// How many games' guess risks are cached. They take about two megabytes.
const GAMES_WITH_RISKS: usize = 20_000;
const PLAYERS_WITH_LANGUAGES: usize = 8192;
const PROGRESS_QUEUE: usize = 1024;

/// All the services that request handlers use, built for one client. Clients share data but have their own rate limits.
pub struct App {
    pub clock: Clock,
    /// Whether leaderboards are on, so that players have public names and see each other's results.
    pub has_public_tables: bool,
    pub coach: Arc<Coach>,
    pub contests: Contests,
    pub games: Arc<Games>,
    pub players: Players,
    pub puzzles: Puzzles,
    pub recordings: Arc<Recordings>,
    pub records: Records,
    pub rooms: Rooms,
    pub workers: Arc<Workers>,
}

/// Holds the database, caches and threads that all clients share, and builds each client's services on them.
pub struct Wiring {
    store: Store,
    clock: Clock,
    has_public_tables: bool,
    pools: Arc<Pools>,
    game_cache: Arc<GameCache<LiveGame>>,
    previews: Arc<Previews>,
    live_rooms: Arc<LiveRooms>,
    reports: Arc<UploadReports>,
    risks: Arc<Cache<Token, Option<Risks>>>,
    languages: Arc<Cache<PlayerId, Option<String>>>,
    progress: mpsc::Sender<RaceProgress>,
}

impl Wiring {
    /// Creates the shared state, and starts the background tasks, which run until the returned set is dropped. The
    /// moves of a game that was not won are deleted after `lost_days` days, if that is given.
    pub fn start(
        store: Store,
        clock: Clock,
        has_public_tables: bool,
        lost_days: Option<u16>,
    ) -> (Self, JoinSet<()>) {
        let (progress, news) = mpsc::channel(PROGRESS_QUEUE);
        let wiring = Self {
            store,
            clock,
            has_public_tables,
            pools: Arc::default(),
            game_cache: Arc::default(),
            previews: Arc::default(),
            live_rooms: Arc::default(),
            reports: Arc::default(),
            risks: Arc::new(Cache::new(GAMES_WITH_RISKS)),
            languages: Arc::new(Cache::new(PLAYERS_WITH_LANGUAGES)),
            progress,
        };
        let (rooms, mut tasks) = (Arc::new(wiring.app(None).rooms), JoinSet::new());
        tasks.spawn(rooms.clone().receive_progress(news));
        tasks.spawn(keep_tidy(wiring.store.clone(), rooms, lost_days));
        // Each of these has its own quota, like a client, so that it cannot keep the solver busy.
        tasks.spawn(wiring.games(Some(Arc::default())).keep_judging());
        tasks.spawn(wiring.games(Some(Arc::default())).keep_measuring());
        tasks.spawn(wiring.app(Some(Arc::default())).puzzles.keep_stocked());
        (wiring, tasks)
    }

    /// Builds the services for one client. With no `quota`, their work has no rate limit.
    pub fn app(&self, quota: Option<Arc<WorkQuota>>) -> App {
        let (&Self { ref store, has_public_tables, .. }, games) = (self, self.games(quota));
        let (clock, workers, coach) =
            (|| self.clock.clone(), games.workers.clone(), games.coach.clone());
        let recordings = Arc::new(Recordings {
            store: store.games(),
            player_store: store.players(),
            clock: clock(),
            games: games.clone(),
            workers: workers.clone(),
            reports: self.reports.clone(),
        });
        App {
            contests: Contests {
                store: store.contests(),
                clock: clock(),
                games: games.clone(),
                has_public_tables,
            },
            players: Players {
                store: store.players(),
                clock: clock(),
                games: games.clone(),
                recordings: recordings.clone(),
                languages: self.languages.clone(),
                has_public_tables,
            },
            puzzles: Puzzles {
                store: store.puzzles(),
                clock: clock(),
                games: games.clone(),
                workers: workers.clone(),
            },
            records: Records {
                store: store.records(),
                game_store: store.games(),
                clock: clock(),
                games: games.clone(),
                workers: workers.clone(),
                risks: self.risks.clone(),
                has_public_tables,
            },
            rooms: Rooms {
                store: store.rooms(),
                clock: clock(),
                games: games.clone(),
                unmetered_games: self.games(None),
                live: self.live_rooms.clone(),
            },
            clock: clock(),
            has_public_tables,
            coach,
            games,
            recordings,
            workers,
        }
    }

    fn games(&self, quota: Option<Arc<WorkQuota>>) -> Arc<Games> {
        let workers = Arc::new(Workers { pools: self.pools.clone(), quota });
        Arc::new(Games {
            store: self.store.games(),
            contest_store: self.store.contests(),
            player_store: self.store.players(),
            record_store: self.store.records(),
            room_store: self.store.rooms(),
            clock: self.clock.clone(),
            coach: Arc::new(Coach { workers: workers.clone() }),
            workers,
            cache: self.game_cache.clone(),
            previews: self.previews.clone(),
            progress: self.progress.clone(),
            has_public_tables: self.has_public_tables,
        })
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;
    use tempfile::TempDir;

    use super::*;
    use crate::app::{Batch, Error, MoveInput, Replaces, Source};
    use crate::engine::rules::testing::layout;
    use crate::engine::rules::{Kind, Outcome, Status, Variant};
    use crate::model::Ending;

    /// Returns a `Games` service with no quota, one whose solver quota is used up, and a new player.
    async fn apps(folder: &TempDir) -> (Arc<Games>, Arc<Games>, PlayerId) {
        let store = Store::open(&folder.path().join("minesweeper.db")).await.unwrap();
        let (wiring, _) = Wiring::start(store, Clock::new(TimeZone::UTC, || (0, 0)), true, None);
        let quota = Arc::<WorkQuota>::default();
        quota.steps.charge(1 << 40);
        (
            wiring.games(None),
            wiring.games(Some(quota)),
            wiring.app(None).players.create(None).await.unwrap(),
        )
    }

    fn batch(text: &str) -> Batch {
        Batch {
            inputs: vec![MoveInput::Text(text.into())],
            source: Source::Form { revision: None },
        }
    }

    #[tokio::test]
    async fn without_the_solver_a_fair_move_is_left_to_be_sent_again() {
        let folder = TempDir::new().unwrap();
        let (app, in_debt, player) = apps(&folder).await;
        let kind = Kind { variant: Variant::Fair, ..Kind::custom(layout("...* ....").size()) };
        let id = app.deal(player, kind, None, Replaces::All).await.unwrap();
        app.play(player, id, batch("open 1 2")).await.unwrap();
        let refused = in_debt.play(player, id, batch("open 1 4")).await;
        assert!(matches!(refused, Err(Error::TooMuchWork { .. })));
        let game = app.play(player, id, batch("open 1 4")).await.unwrap().game;
        assert_eq!((game.status, game.revision), (Status::Won, 2));
    }

    #[tokio::test]
    async fn without_the_solver_a_hint_costs_nothing_and_a_loss_is_judged_later() {
        let folder = TempDir::new().unwrap();
        let (app, in_debt, player) = apps(&folder).await;
        let mines = layout("..*.*.");
        let id = app.import(player, mines.clone(), mines.grid().square(1, 1)).await.unwrap();
        let play = async |text: &str| in_debt.play(player, id, batch(text)).await.unwrap().game;

        play("open 1 1").await;
        for help in ["hint", "odds on"] {
            let game = play(help).await;
            assert!(game.last_turn.unwrap().outcome == Outcome::NotHelped && !game.shows_odds);
        }
        play("open 1 3").await;
        let ending = async || app.load_game(id).await.unwrap().result.unwrap().finish.ending;
        assert_eq!(ending().await, Ending::Unjudged);
        app.judge_waiting().await.unwrap();
        assert_eq!(ending().await, Ending::Mistake);
        assert_eq!(app.record_store.awaiting_verdict().await.unwrap(), []);
    }
}
