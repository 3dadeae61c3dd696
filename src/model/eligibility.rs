//! The one place that decides what a game counts for. `docs/records.md` has the rules as a table.

use strum::{Display, EnumString};

use super::origin::Origin;
use crate::engine::recording::Rules;
use crate::engine::rules::{Effort, Level, Variant};

/// What a game counts for. It is stored with the result, and queries and pages only read it.
///
/// Each `for_` field says what the game counts for if it is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is the answer to its own question")]
pub struct Eligibility {
    /// Why it is ranked nowhere. A ranked game can set a personal best, or if it is a first
    /// attempt at a contest, take a place there.
    pub unranked: Option<Reason>,
    /// Why its time cannot be set beside other players' times.
    pub caveat: Option<Reason>,
    /// Whether it is among its player's games, wins and losses.
    pub in_totals: bool,
    pub for_win_streak: bool,
    pub for_personal_best: bool,
    pub for_leaderboard: bool,
    pub for_daily_streak: bool,
}

/// Why a game counts for less than it might.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Repeated,
    Imported,
    /// It had a hint or the odds.
    Helped,
    Custom,
    /// A daily that was not finished on its day.
    Late,
    /// Its 3BV is below its level's floor.
    TooSimple,
    Paused,
    /// Its first open and its last move arrived together, so the clock saw none of the play.
    OneRequest,
    /// The machine slept, rebooted or had its clock changed, so the game's time cannot be known.
    Untimed,
    /// The host took it out.
    Struck,
    /// Another program timed it.
    Recorded,
    /// That program played it by rules of its own.
    OtherRules,
    /// It set no personal best on the site where it was played.
    UnrankedElsewhere,
}

/// All that eligibility depends on.
#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    /// `None` for a custom board.
    pub level: Option<Level>,
    pub variant: Variant,
    pub origin: Origin,
    pub effort: Effort,
    /// Its contest has closed.
    pub is_late: bool,
    pub is_untimed: bool,
    /// `None` for a game in play, which is judged on what is known so far.
    pub end: Option<End>,
}

/// What is known only once a game is over.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub bbbv: u16,
    pub in_one_request: bool,
    /// A race's round ended first, which is no choice of the racer's.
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

    /// A recording counts only among its player's other recordings, which have no streak.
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

    /// That of a game which turns out to have been a second attempt.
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

    /// What is left once the host has struck the game out.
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

    /// For a win while another game of its kind is unfinished. That one may have been left because it
    /// looked lost, so the streak stands still until it is settled.
    pub fn beside_unfinished_game(self) -> Self {
        Self { for_win_streak: false, ..self }
    }

    /// Whether a win was not the player's own work: it had help, or was struck out.
    pub fn is_helped(self) -> bool {
        matches!(self.unranked, Some(Reason::Helped | Reason::Struck))
    }

    /// Whether [`Self::beside_unfinished_game`] is why it adds nothing to the streak.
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

    /// Why it is unranked, its caveat, and then all that it counts for.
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
