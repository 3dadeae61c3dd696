//! A game that was played in another program.

use sha2::{Digest, Sha256};

use super::calendar::{Day, Timestamp};
use super::eligibility::Eligibility;
use super::ids::{RowId, Token};
use super::origin::Origin;
use super::result::{Ending, Finish};
use crate::engine::recording::{Original, Transcript};
use crate::engine::rules::{Figures, Game, Kind, Level};

/// The extra data that is stored for a game that was uploaded as a recording.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub original: Original,
    /// Whether the uploaded file said when the game was played. If not, the time of the upload is used.
    pub is_dated: bool,
}

#[derive(Clone, Debug)]
pub struct NewRecording {
    pub kind: Kind,
    pub transcript: Transcript,
    pub is_dated: bool,
    pub finish: Finish,
    /// Two hashes for detecting a game that is uploaded twice. The second hashes the game with its time 0.01 s shorter,
    /// to match how some recordings from the program Minesweeper Arbiter were hashed when they were stored.
    pub digests: [Vec<u8>; 2],
}

/// The ids under which an uploaded game recording is stored, and whether it was stored just now.
#[derive(Clone, Copy, Debug)]
pub struct KeptGame {
    pub row_id: RowId,
    pub id: Token,
    /// Whether this upload added the game. It is `false` if the player already had the game.
    pub is_new: bool,
}

/// A summary of one batch of game recordings that a player uploaded, for their list of uploads.
#[derive(Clone, Copy, Debug)]
pub struct OwnUpload {
    pub id: Token,
    pub at: Timestamp,
    pub games: u32,
}

impl NewRecording {
    /// The storage quota for one player's recordings. It holds about 6,000 long Expert games.
    pub const BYTES_PER_PLAYER: u32 = 100 << 20;

    /// Prepares an uploaded game recording for storage. `end` is the game after all the moves in `transcript`.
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
        // The final board shows every mine, or a flag on it, so its glyphs identify the layout.
        let digest = |ms: u64| {
            Sha256::digest(format!("{} {ms} {}", size.grid().cols(), end.board().glyphs()))[..16]
                .to_vec()
        };
        let digests = [finish.time_ms, finish.time_ms.saturating_sub(10)].map(digest);
        let kind = Kind { level, size, variant: transcript.variant };
        Self { kind, transcript, is_dated, finish, digests }
    }

    /// Returns roughly how many bytes of memory the recording takes.
    pub fn bytes(&self) -> usize {
        let Transcript { layout, log, original, .. } = &self.transcript;
        size_of::<Self>()
            + layout.grid().area()
            + size_of_val(&log[..])
            + size_of_val(&original.pointer[..])
    }
}
