//! Rate limits, per address or per player, on actions that cost storage or solver time. Each limit allows for a school
//! of 200 fast players behind one address.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use quick_cache::sync::Cache;

use crate::model::PlayerId;

/// The most rate limiters kept, one per action and address or player. Evicting one resets its limit.
const ADDRESSES_REMEMBERED: usize = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    NewPlayer,
    NewGame,
    /// The rate-limited action of creating or changing a multiplayer race room.
    Room,
    /// Typing a room's code. Right codes count too, or a guesser at the limit could still tell them from wrong ones.
    CodeAttempt,
    KeyAttempt,
    Analysis,
    Moves,
    PlayerMoves,
}

/// The address or player that a rate limit applies to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum RateKey {
    Address(IpAddr),
    Player(PlayerId),
}

impl Action {
    fn quota(self) -> Quota {
        let (at_once, per_minute) = match self {
            Self::NewPlayer => (1000, 10),
            Self::NewGame => (2000, 6000),
            Self::Room => (2000, 200),
            Self::CodeAttempt => (1000, 20),
            Self::KeyAttempt => (400, 6),
            Self::Analysis => (1000, 6000),
            Self::Moves => (50_000, 3000 * 60),
            Self::PlayerMoves => (10_000, 200 * 60),
        };
        let count = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        Quota::per_minute(count(per_minute)).allow_burst(count(at_once))
    }
}

#[derive(Debug)]
pub struct TooOften {
    pub action: Action,
    pub seconds: u64,
}

pub struct RateLimits(Cache<(RateKey, Action), Arc<DefaultDirectRateLimiter>>);

impl Default for RateLimits {
    fn default() -> Self {
        Self(Cache::new(ADDRESSES_REMEMBERED))
    }
}

impl RateLimits {
    pub fn check_rate(
        &self,
        client: RateKey,
        action: Action,
        times: usize,
    ) -> Result<(), TooOften> {
        let Some(times) = u32::try_from(times).ok().and_then(NonZeroU32::new) else {
            return Ok(());
        };
        let fresh = || Ok(Arc::new(RateLimiter::direct(action.quota())));
        let limiter = self.0.get_or_insert_with(&(client, action), fresh)?;
        // A request for more than the burst size is charged the burst size, or it could never succeed.
        limiter.check_n(times.min(action.quota().burst_size())).unwrap_or(Ok(())).map_err(|until| {
            let wait = until.wait_time_from(limiter.clock().now());
            TooOften { action, seconds: (wait + Duration::from_secs(1)).as_secs() }
        })
    }
}

#[cfg(test)]
mod tests {
    use governor::clock::FakeRelativeClock;

    use super::*;

    #[test]
    fn a_school_can_make_ten_moves_a_second_each() {
        let interval = Action::Moves.quota().replenish_interval();
        assert!(interval * 200 * 10 < Duration::from_secs(1));
    }

    #[test]
    fn a_school_of_200_fast_players_stays_under_every_limit() {
        // Each pupil does the action `at_the_bell` times at once, and then repeats it for an hour.
        for (action, at_the_bell, seconds_between) in [
            (Action::NewPlayer, 2, 1200),
            (Action::NewGame, 5, 2),
            (Action::Room, 5, 60),
            (Action::CodeAttempt, 4, 900),
            (Action::KeyAttempt, 2, 2400),
            (Action::Analysis, 2, 2),
        ] {
            let clock = FakeRelativeClock::default();
            let limiter = RateLimiter::direct_with_clock(action.quota(), clock.clone());
            assert!((0..200 * at_the_bell).all(|_| limiter.check().is_ok()), "{action}");
            for _ in 0..3600 / seconds_between {
                clock.advance(Duration::from_secs(seconds_between));
                assert!((0..200).all(|_| limiter.check().is_ok()), "{action}");
            }
        }
    }
}
