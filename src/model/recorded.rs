//! A game that was played in another program.

use sha2::{Digest, Sha256};

use super::calendar::{Day, Timestamp};
use super::eligibility::Eligibility;
use super::ids::{RowId, Token};
use super::origin::Origin;
use super::result::{Ending, Finish};
use crate::engine::recording::{Original, Transcript};
use crate::engine::rules::{Figures, Game, Kind, Level};

/// What is stored of a recording beside its game.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub original: Original,
    /// Whether its file had a date. If not, it is dated by its upload.
    pub is_dated: bool,
}

#[derive(Clone, Debug)]
pub struct NewRecording {
    pub kind: Kind,
    pub transcript: Transcript,
    pub is_dated: bool,
    pub finish: Finish,
    /// The first is the same for the same game, whatever format it comes in. The second is that of the
    /// game with 0.01 s less, which is how an earlier release timed and stored some Arbiter files.
    pub digests: [Vec<u8>; 2],
}

/// The game that a player has for a recording.
#[derive(Clone, Copy, Debug)]
pub struct KeptGame {
    pub row_id: RowId,
    pub id: Token,
    /// `false` if they had it already.
    pub is_new: bool,
}

/// One of a player's uploads, as their list shows it.
#[derive(Clone, Copy, Debug)]
pub struct OwnUpload {
    pub id: Token,
    pub at: Timestamp,
    pub games: u32,
}

impl NewRecording {
    /// The most that one player's recordings may take: some 6,000 long Expert games.
    pub const BYTES_PER_PLAYER: u32 = 100 << 20;

    /// `end` is the game as its transcript leaves it.
    pub fn new(
        transcript: Transcript,
        end: &Game,
        (finished_at, day): (Timestamp, Day),
        is_dated: bool,
    ) -> Self {
        let (size, figures) = (transcript.layout.size(), Figures::of(&transcript.layout));
        // Desktop programs play Beginner on 8 by 8.
        let is_small_beginner =
            (size.grid().rows(), size.grid().cols(), size.mines()) == (8, 8, 10);
        let level = Level::with_size(size).or(is_small_beginner.then_some(Level::Beginner));
        let finish = Finish {
            origin: Origin::Recorded,
            ending: Ending::of(end),
            finished_at,
            day,
            time_ms: transcript.time.as_millis().try_into().unwrap_or(u64::MAX),
            bbbv: figures.bbbv,
            solved_bbbv: figures.solved(&end.board()),
            clicks: transcript.original.clicks.total(),
            used_flags: end.effort().used_flags,
            used_pause: false,
            eligibility: Eligibility::recorded(level, figures.bbbv, transcript.original.rules),
        };
        // The last board shows every mine, or a flag on it.
        let digest = |ms: u64| {
            Sha256::digest(format!("{} {ms} {}", size.grid().cols(), end.board().glyphs()))[..16]
                .to_vec()
        };
        let digests = [finish.time_ms, finish.time_ms.saturating_sub(10)].map(digest);
        let kind = Kind { level, size, variant: transcript.variant };
        Self { kind, transcript, is_dated, finish, digests }
    }

    /// Roughly how much memory it holds.
    pub fn bytes(&self) -> usize {
        let Transcript { layout, log, original, .. } = &self.transcript;
        size_of::<Self>()
            + layout.grid().area()
            + size_of_val(&log[..])
            + size_of_val(&original.pointer[..])
    }
}
