//! Decides which statistics and rankings a game counts for. `docs/records.md` has the rules.

use strum::{Display, EnumString};

use super::origin::Origin;
use crate::engine::recording::Rules;
use crate::engine::rules::{Effort, Level, Variant};

/// Which statistics and rankings a game counts for. The `for_` fields apply only if the game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is the answer to its own question")]
pub struct Eligibility {
    /// Why the game is unranked, or `None` if it can set a personal best or rank on a daily board, challenge or race.
    pub unranked: Option<Reason>,
    /// Why the game's time cannot be compared with other players' times, or `None` if it can.
    pub caveat: Option<Reason>,
    /// Whether the game is included in its player's counts of games, wins and losses.
    pub in_totals: bool,
    pub for_win_streak: bool,
    pub for_personal_best: bool,
    pub for_leaderboard: bool,
    pub for_daily_streak: bool,
}

/// Why a game is unranked, or why its time cannot be compared with other players' times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Repeated,
    Imported,
    /// The player asked for a hint or for the mine probabilities, or used a spare life in a race.
    Helped,
    Custom,
    /// The game was on a daily board, and was not finished on that board's day.
    Late,
    /// The board's 3BV (the clicks needed to clear it without chords) is below the minimum for its level.
    TooSimple,
    Paused,
    /// The whole game, from first click to last move, arrived in one request, so the server could not time it.
    OneRequest,
    /// The machine slept, rebooted or had its clock changed, so the game's time cannot be known.
    Untimed,
    /// The site's operator disqualified the game.
    Struck,
    /// The game is an uploaded recording, which another program timed.
    Recorded,
    /// The game is an uploaded recording from a program with non-standard rules.
    OtherRules,
    /// The game is an uploaded recording that could not set a personal best on the site where it was played.
    UnrankedElsewhere,
}

/// The facts about a game that decide which statistics and rankings it counts for.
#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    pub level: Option<Level>,
    pub variant: Variant,
    pub origin: Origin,
    pub effort: Effort,
    /// Whether the game is on a daily board, and the deadline for a ranked finish has passed.
    pub is_late: bool,
    pub is_untimed: bool,
    /// The facts known only once a game is over, such as its board's 3BV. `None` while it is still being played.
    pub end: Option<End>,
}

/// The facts that affect a game's eligibility and are known only once the game is over.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub bbbv: u16,
    pub in_one_request: bool,
    /// Whether the game was in a race, and was stopped by the round's end and not by its player.
    pub is_cut_off: bool,
}

impl Eligibility {
    pub fn of(
        Circumstances { level, variant, origin, effort, is_late, is_untimed, end }: Circumstances,
    ) -> Self {
        let is_dealt = origin == Origin::Dealt;
        let is_under_floor =
            level.zip(end).is_some_and(|(level, end)| end.bbbv < level.least_bbbv());

        let known_board = match origin {
            Origin::Repeated => Some(Reason::Repeated),
            Origin::Imported => Some(Reason::Imported),
            Origin::Dealt | Origin::Daily | Origin::Challenge | Origin::Race | Origin::Recorded => {
                None
            }
        };
        let helped = effort.used_help.then_some(Reason::Helped);
        let custom = (is_dealt && level.is_none()).then_some(Reason::Custom);
        let late = is_late.then_some(Reason::Late);
        let too_simple = (is_dealt && is_under_floor).then_some(Reason::TooSimple);
        let paused = effort.used_pause.then_some(Reason::Paused);
        let one_request = end.is_some_and(|end| end.in_one_request).then_some(Reason::OneRequest);
        let untimed = one_request.or(is_untimed.then_some(Reason::Untimed));

        let unranked = known_board.or(helped).or(custom).or(late).or(too_simple).or(untimed);
        let caveat = known_board.or(helped).or(late).or(paused).or(untimed);
        let is_cut_off = end.is_some_and(|end| end.is_cut_off);
        Self {
            unranked,
            caveat,
            in_totals: known_board.is_none() && !is_cut_off,
            for_win_streak: known_board.or(helped).is_none(),
            for_personal_best: is_dealt && unranked.is_none(),
            for_leaderboard: is_dealt && variant.has_leaderboard() && unranked.or(caveat).is_none(),
            // A streak counts days, so it does not need the game's time.
            for_daily_streak: origin == Origin::Daily
                && matches!(unranked, None | Some(Reason::Untimed)),
        }
    }

    /// Returns the eligibility of an uploaded game. It can count only in its player's separate statistics for uploads.
    pub fn recorded(level: Option<Level>, bbbv: u16, rules: Rules) -> Self {
        let unranked = match (rules, level) {
            (Rules::KnownBoard, _) => Some(Reason::Repeated),
            (Rules::Helped, _) => Some(Reason::Helped),
            (Rules::Forgiving | Rules::OtherMoves, _) => Some(Reason::OtherRules),
            (Rules::Unranked | Rules::CutOff, _) => Some(Reason::UnrankedElsewhere),
            (Rules::Standard, None) => Some(Reason::Custom),
            (Rules::Standard, Some(level)) => {
                (bbbv < level.least_bbbv()).then_some(Reason::TooSimple)
            }
        };
        Self {
            unranked,
            caveat: Some(Reason::Recorded),
            in_totals: !matches!(rules, Rules::KnownBoard | Rules::CutOff),
            for_win_streak: false,
            for_personal_best: unranked.is_none(),
            for_leaderboard: false,
            for_daily_streak: false,
        }
    }

    /// Returns the eligibility of a second attempt at the same board, which counts for no statistic or ranking.
    pub fn repeated() -> Self {
        let (origin, effort) = (Origin::Repeated, Effort::default());
        Self::of(Circumstances {
            level: None,
            variant: Variant::Classic,
            origin,
            effort,
            is_late: false,
            is_untimed: false,
            end: None,
        })
    }

    /// Returns the game's eligibility after the site's operator has disqualified it.
    pub fn struck(self) -> Self {
        Self {
            unranked: Some(Reason::Struck),
            caveat: Some(Reason::Struck),
            in_totals: self.in_totals,
            for_win_streak: false,
            for_personal_best: false,
            for_leaderboard: false,
            for_daily_streak: false,
        }
    }

    /// Returns a copy of a game's eligibility in which winning does not extend the player's win streak.
    pub fn beside_unfinished_game(self) -> Self {
        // Used when the player has a similar game unfinished, which they may have left to avoid a loss.
        Self { for_win_streak: false, ..self }
    }

    /// Whether a win counts as assisted: the player asked for help, or the site's operator disqualified the game.
    pub fn is_helped(self) -> bool {
        matches!(self.unranked, Some(Reason::Helped | Reason::Struck))
    }

    /// Whether a win is left out of its player's win streak only because they had another game unfinished.
    pub fn is_streak_held(self) -> bool {
        let could_count = self.in_totals && self.caveat != Some(Reason::Recorded);
        could_count && !self.for_win_streak && !self.is_helped()
    }

    pub fn is_ranked(self) -> bool {
        self.unranked.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(level: Level, bbbv: u16) -> Circumstances {
        Circumstances {
            level: Some(level),
            variant: Variant::Classic,
            origin: Origin::Dealt,
            effort: Effort::default(),
            is_late: false,
            is_untimed: false,
            end: Some(End { bbbv, in_one_request: false, is_cut_off: false }),
        }
    }

    /// Formats an eligibility as its reason for being unranked, its caveat, and everything that it counts for.
    fn describe(eligibility: Eligibility) -> String {
        let reasons = [eligibility.unranked, eligibility.caveat]
            .map(|reason| reason.map_or("-".into(), |reason| reason.to_string()));
        let counts_for = [
            (eligibility.in_totals, " totals"),
            (eligibility.for_win_streak, " streak"),
            (eligibility.for_personal_best, " best"),
            (eligibility.for_leaderboard, " leaderboard"),
            (eligibility.for_daily_streak, " daily"),
        ];
        let names = counts_for.into_iter().filter(|&(counts, _)| counts).map(|(_, name)| name);
        names.fold(reasons.join(" ") + ":", |text, name| text + name)
    }

    #[test]
    fn the_3bv_floor_is_the_least_that_counts() {
        for (level, floor) in Level::ALL.into_iter().zip([2, 30, 100]) {
            assert_eq!(Eligibility::of(win(level, floor)).unranked, None);
            assert_eq!(Eligibility::of(win(level, floor - 1)).unranked, Some(Reason::TooSimple));
        }
    }

    #[test]
    fn each_circumstance_has_its_consequence() {
        let plain = win(Level::Expert, 150);
        let from = |origin| Circumstances { origin, ..plain };
        let paused = Effort { used_pause: true, ..plain.effort };
        let helped = Effort { used_help: true, ..plain.effort };
        let at_once = Some(End { bbbv: 150, in_one_request: true, is_cut_off: false });
        for (game, expected) in [
            (plain, "- -: totals streak best leaderboard"),
            (Circumstances { effort: paused, ..plain }, "- paused: totals streak best"),
            (Circumstances { effort: helped, ..plain }, "helped helped: totals"),
            (Circumstances { end: at_once, ..plain }, "one-request one-request: totals streak"),
            (Circumstances { level: None, ..plain }, "custom -: totals streak"),
            (Circumstances { is_untimed: true, ..plain }, "untimed untimed: totals streak"),
            (from(Origin::Repeated), "repeated repeated:"),
            (from(Origin::Imported), "imported imported:"),
            (Circumstances { level: None, ..from(Origin::Challenge) }, "- -: totals streak"),
            (Circumstances { variant: Variant::Hard, ..plain }, "- -: totals streak best"),
            (Circumstances { variant: Variant::Fair, ..plain }, "- -: totals streak best"),
            (from(Origin::Race), "- -: totals streak"),
            (from(Origin::Daily), "- -: totals streak daily"),
            (
                Circumstances { effort: paused, ..from(Origin::Daily) },
                "- paused: totals streak daily",
            ),
            (
                Circumstances { is_untimed: true, ..from(Origin::Daily) },
                "untimed untimed: totals streak daily",
            ),
            (Circumstances { is_late: true, ..from(Origin::Daily) }, "late late: totals streak"),
        ] {
            assert_eq!(describe(Eligibility::of(game)), expected);
        }
        assert_eq!(describe(Eligibility::of(plain).struck()), "struck struck: totals");
        let recorded = |rules| describe(Eligibility::recorded(Some(Level::Expert), 150, rules));
        assert_eq!(recorded(Rules::Standard), "- recorded: totals best");
        assert_eq!(recorded(Rules::Forgiving), "other-rules recorded: totals");
        assert_eq!(recorded(Rules::KnownBoard), "repeated recorded:");
    }
}
