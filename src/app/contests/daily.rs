//! The daily board.

use std::time::Duration;

use super::service::{Contests, Lobby};
use crate::app::{Error, Result, new_token};
use crate::engine::rules::{Kind, Level, Variant};
use crate::model::{Attempt, ContestKind, Day, Moment, PlayerId, Ranking, Streak, Token};

#[derive(Clone, Debug)]
pub struct Daily {
    pub day: Day,
    pub today: Day,
    pub attempts: Vec<(Level, Attempt)>,
    /// The ranking and the viewer's attempt, for the level that was asked for.
    pub lobby: Lobby,
    pub days_won: Vec<Day>,
    pub streak: Streak,
    pub next_in: Duration,
}

impl Contests {
    pub async fn daily(&self, viewer: Option<PlayerId>, day: Day, shown: Level) -> Result<Daily> {
        let Moment { at: now, day: today, .. } = self.clock.moment();
        if !(Day::FIRST..=today).contains(&day) {
            return Err(Error::NoSuchDay);
        }
        let mut lobby = Lobby {
            kind: daily_kind(shown),
            attempt: Attempt::None,
            ranking: Ranking::default(),
            shows_games: false,
        };
        let mut attempts = Vec::new();
        for level in Level::ALL {
            let attempt = match self.store.daily(day, level).await? {
                Some(contest) if level == shown => {
                    lobby = self.lobby(viewer, contest).await?;
                    lobby.attempt
                }
                Some(contest) => self.store.attempt(viewer, contest).await?,
                None => Attempt::None,
            };
            attempts.push((level, attempt));
        }
        let days_won = self.store.days_won(viewer).await?;
        let streak = Streak::of_days(&days_won, today);
        Ok(Daily {
            day,
            today,
            attempts,
            lobby,
            days_won,
            streak,
            next_in: self.clock.start_of(today.plus(1)).since(now),
        })
    }

    pub async fn play_daily(&self, player: PlayerId, day: Day, level: Level) -> Result<Token> {
        if !ContestKind::Daily(day).can_be_played(self.clock.today()) {
            return Err(Error::NoSuchDay);
        }
        let contest = if let Some(contest) = self.store.daily(day, level).await? {
            contest
        } else {
            let fixed = self
                .games
                .draw_board(Kind { variant: Variant::NoGuess, ..Kind::standard(level) })
                .await?;
            self.store.create_daily(new_token(), day, daily_kind(level), &fixed).await?
        };
        self.enter(player, contest).await
    }
}

fn daily_kind(level: Level) -> Kind {
    Kind { variant: Variant::NoGuess, ..Kind::standard(level) }
}
