//! What the page shows beside a finished game: the verdict, how the game compares with others, and what to do next.

use super::panel::Panel;
use crate::app::{self, Standing};
use crate::engine::rules::{Move, Variant};
use crate::model::{ContestKind, Ending, GameResult, Switch};
use crate::text::{Message, contests, message, results};
use crate::web::{Visitor, paths};

/// The height of the tallest bar in the chart of personal bests, in the chart's own units.
const TALLEST_BAR: u64 = 48;

pub struct GameEnding {
    pub result: GameResult,
    /// Whether the game is the viewer's own, and set their personal best.
    pub is_best: bool,
    pub standing: Standing,
    /// For a first attempt at today's daily board: sentences on the streak, the place and the next board.
    pub daily: Vec<Message>,
    /// The text that Share passes on. There is one for the viewer's own win, and for any result on a daily board.
    pub share: Option<Message>,
    /// Whether the player's settings keep the game's figures open.
    pub shows_figures: bool,
}

impl GameEnding {
    /// Returns the ending of the game in `view`, or `None` if it has no result to show.
    pub async fn load(visitor: &Visitor, view: &Panel) -> Option<Self> {
        let (result, owner) = (view.game.result()?, visitor.player.filter(|_| view.is_own));
        // The move that ended the game is already stored, so an error here only leaves a part out.
        let profile = visitor.profile().await.ok().flatten().unwrap_or_default();
        let mut ending = Self {
            result,
            is_best: view.is_own && result.is_new_best(),
            standing: Standing::default(),
            daily: Vec::new(),
            share: owner.and_then(|_| share(visitor, view, &result)),
            shows_figures: profile.settings.figures == Switch::On,
        };
        if let Some(player) = owner {
            ending.standing =
                Box::pin(visitor.app.records.standing(player, result)).await.unwrap_or_default();
            ending.daily = Box::pin(daily_news(visitor, view)).await.unwrap_or_default();
        }
        Some(ending)
    }

    pub fn is_won(&self) -> bool {
        self.result.finish.ending == Ending::Won
    }

    pub fn heading(&self, view: &Panel) -> Message {
        let by_chord =
            view.game.last_turn.is_some_and(|turn| matches!(turn.action, Move::Chord(_)));
        match self.verdict(view) {
            Ending::Won if self.is_best => {
                message!("ending-best", is_first = self.result.previous_best.is_none())
            }
            // Another racer may have been faster.
            Ending::Won if view.game.is_race() => message!("ending-cleared"),
            Ending::Won => message!("ending-win", is_own = view.is_own),
            Ending::Abandoned | Ending::Restarted => message!("ending-left"),
            _ if by_chord => message!("ending-wrong-flag"),
            Ending::Forced => message!("ending-bad-luck"),
            Ending::Mistake | Ending::Unjudged => message!("ending-mine"),
        }
    }

    /// Whether to offer boards that need no guess, because the viewer has lost a classic one to a forced guess.
    pub fn offers_no_guess(&self, view: &Panel) -> bool {
        view.is_own
            && !view.game.is_race()
            && self.result.kind.variant == Variant::Classic
            && self.verdict(view) == Ending::Forced
    }

    /// Returns how the game ended. A loss may have been judged only after its result was read.
    fn verdict(&self, view: &Panel) -> Ending {
        view.coaching.verdict.unwrap_or(self.result.finish.ending)
    }

    /// Returns each of the player's last personal bests with the height of its bar. A lone best makes no chart.
    pub fn bars(&self) -> Vec<(GameResult, u64)> {
        let [slowest, _, ..] = self.standing.bests[..] else { return Vec::new() };
        let height =
            |best: &GameResult| TALLEST_BAR * best.finish.time_ms / slowest.finish.time_ms.max(1);
        self.standing.bests.iter().map(|best| (*best, height(best).max(2))).collect()
    }
}

fn share(visitor: &Visitor, view: &Panel, result: &GameResult) -> Option<Message> {
    // A contest's own page is shared, because the game's page would be refused as a spoiler.
    if let (Some(contest), Some(level)) = (view.game.contest(), result.kind.level)
        && let ContestKind::Daily(day) = contest.kind
    {
        return Some(results::share(
            day,
            result,
            &visitor.absolute(&view.links.todays_daily(level)),
        ));
    }
    let page = match view.challenge {
        app::Challengeable::Made(id) => view.links.to(paths::Challenge { id }),
        _ => view.links.to(paths::Game { id: result.id }),
    };
    (result.finish.ending == Ending::Won)
        .then(|| results::share_win(result, &visitor.absolute(&page)))
}

async fn daily_news(visitor: &Visitor, view: &Panel) -> app::Result<Vec<Message>> {
    let (app, today) = (&visitor.app, visitor.app.clock.today());
    let is_todays =
        view.game.contest().is_some_and(|contest| contest.kind == ContestKind::Daily(today));
    let Some(level) = view.game.kind.level.filter(|_| is_todays) else { return Ok(Vec::new()) };
    let daily = app.contests.daily(visitor.player, today, level).await?;
    let streak = match daily.streak.current {
        0 => message!("streak-none"),
        days => message!("ending-streak-html", days),
    };
    let place = daily.lobby.ranking.own.map(|own| {
        message!("ending-daily-place-html", place = own.number, is_listed = own.is_listed)
    });
    let next = contests::next_daily(daily.next_in, &app.clock.zone_name());
    Ok([Some(streak), place, Some(next)].into_iter().flatten().collect())
}
