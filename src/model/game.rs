//! A game as it is stored.

use std::collections::HashMap;
use std::time::Duration;

use super::contest::Contest;
use super::ids::{PlayerId, RowId, Token};
use super::origin::{Origin, Policy};
use super::recorded::{NewRecording, Recorded};
use super::result::GameResult;
use super::round_setup::Lives;
use super::stopwatch::Timing;
use crate::engine::rules::{Kind, Layout, Rulings, Square, TimedMove};

/// A board whose mines are laid before the game begins, with the square to open first.
#[derive(Clone, Debug)]
pub struct FixedBoard {
    pub layout: Layout,
    pub first: Square,
}

#[derive(Clone, Debug)]
pub struct NewGame {
    pub kind: Kind,
    pub origin: Origin,
    /// A random token sent with the request to create this game, so that a retry does not create a second game.
    pub idempotency_key: Option<Token>,
    pub fixed: Option<FixedBoard>,
}

impl NewGame {
    pub fn dealt(kind: Kind) -> Self {
        Self { kind, origin: Origin::Dealt, idempotency_key: None, fixed: None }
    }
}

/// The facts about a game that no move changes, such as its id, owner, board size and variant.
#[derive(Clone, Copy, Debug)]
pub struct GameRecord {
    pub row_id: RowId,
    pub id: Token,
    pub owner: PlayerId,
    pub kind: Kind,
    pub origin: Origin,
    pub contest: Option<Contest>,
    /// The race round that the game belongs to. `None` if it is not a race, or the race's room has been deleted.
    pub race: Option<RaceEntry>,
}

impl GameRecord {
    pub fn policy(&self) -> Policy {
        Policy::of(self.origin, self.kind.variant)
    }

    /// Returns the lives with which the game began. Only a race can have more than one.
    pub fn lives(&self) -> Lives {
        self.race.map_or(Lives::ONE, |race| race.lives)
    }

    /// Returns the game's race room and round, if that round was still in progress when the game was loaded.
    pub fn open_race(&self) -> Option<RaceEntry> {
        self.race.filter(|race| race.was_open)
    }
}

/// The room and round of the race that a game belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceEntry {
    pub room: Token,
    pub round: u32,
    pub lives: Lives,
    /// How long the round goes on after its first win.
    pub last_call: Duration,
    /// Whether the round was still open when the game was loaded. The round may have ended since.
    pub was_open: bool,
    /// Whether moves arrived for this game after its round was over.
    pub had_late_moves: bool,
}

/// Everything that is stored about a game.
#[derive(Debug)]
pub struct SavedGame {
    pub record: GameRecord,
    /// The game's timer, or `None` until the first square is opened.
    pub timing: Option<Timing>,
    pub rulings: Rulings,
    pub layout: Option<Layout>,
    pub first: Option<Square>,
    pub log: Vec<TimedMove>,
    /// The number of moves applied so far from each page load, keyed by that load's id, for skipping resent moves.
    pub applied_by_client: HashMap<Token, u32>,
    pub result: Option<GameResult>,
    pub recorded: Option<Recorded>,
}

impl SavedGame {
    /// Wraps an uploaded recording as a game, to preview it without storing it. Its owner and row id are placeholders.
    pub fn unkept(id: Token, recording: NewRecording) -> Self {
        let NewRecording { kind, transcript, is_dated, finish, .. } = recording;
        let (row_id, owner) = (RowId(0), PlayerId::NOBODY);
        Self {
            record: GameRecord {
                row_id,
                id,
                owner,
                kind,
                origin: finish.origin,
                contest: None,
                race: None,
            },
            timing: None,
            rulings: Rulings::default(),
            layout: Some(transcript.layout),
            first: Some(transcript.first),
            log: transcript.log,
            applied_by_client: HashMap::new(),
            result: Some(GameResult {
                row_id,
                id,
                kind,
                finish,
                previous_best: None,
                has_log: true,
            }),
            recorded: Some(Recorded { original: transcript.original, is_dated }),
        }
    }
}

/// Enough about a game to describe it and link to it: its id, size and variant, and where its board came from.
#[derive(Clone, Copy, Debug)]
pub struct GameLabel {
    pub id: Token,
    pub kind: Kind,
    pub origin: Origin,
}

impl GameLabel {
    pub fn policy(&self) -> Policy {
        Policy::of(self.origin, self.kind.variant)
    }
}

/// A game's id, board size and variant, where its board came from, and whether it has begun or ended.
#[derive(Clone, Copy, Debug)]
pub struct NamedGame {
    pub label: GameLabel,
    pub has_begun: bool,
    pub is_over: bool,
}

impl NamedGame {
    pub fn is_in_play(self) -> bool {
        self.has_begun && !self.is_over
    }

    /// Whether a game can be replaced without losing anything: it is over, or is on a random board and has not begun.
    pub fn is_disposable(self) -> bool {
        self.is_over || (!self.has_begun && self.label.origin == Origin::Dealt)
    }
}
