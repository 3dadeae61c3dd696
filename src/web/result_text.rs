//! The words that say what a game counts for.

use super::wording::{Seconds, title};
use crate::model::{ContestKind, Day, Eligibility, Ending, Finish, GameResult, Origin, Reason};
use crate::rules::{Kind, Level, counted};

/// A reminder of what the game in play is for.
pub fn in_play(eligibility: Eligibility, contest: Option<ContestKind>) -> Option<&'static str> {
    let is_paused = eligibility.caveat == Some(Reason::Paused);
    Some(match (eligibility.unranked, contest) {
        (Some(Reason::Helped), _) => "Unranked: this game has had help.",
        (Some(Reason::Repeated), _) => "Unranked: this board is being played again.",
        (Some(Reason::Imported), _) => "Unranked: this board was imported.",
        (Some(Reason::Late), _) => "Unranked: this daily board’s day is over.",
        (None, Some(ContestKind::Daily(_))) if is_paused => {
            "Today’s daily, paused: a win keeps your streak, but is not ranked."
        }
        (None, Some(ContestKind::Daily(_))) => "Today’s daily. It is ranked, unless you pause.",
        (None, Some(ContestKind::Challenge)) if is_paused => {
            "A challenge, paused: it will come after the other wins."
        }
        (None, Some(ContestKind::Challenge)) => {
            "A challenge. This first attempt goes on its table."
        }
        _ => return None,
    })
}

/// What a win counts for, and how it stands against the player's record.
pub fn of_win(result: &GameResult, kind: Kind) -> String {
    let Finish { origin, eligibility, bbbv, .. } = result.finish;
    let is_paused = eligibility.caveat == Some(Reason::Paused);
    let (level, floor) = (title(kind), kind.level.map_or(0, Level::least_bbbv));
    if eligibility.for_personal_best {
        let record = match result.previous_best {
            None => format!("That is your first {level} record. Now beat it."),
            Some(best) if result.is_new_best() => {
                format!("Your {level} record was {} seconds.", Seconds(best))
            }
            Some(best) => format!("Your {level} record of {} seconds stands.", Seconds(best)),
        };
        return record + if is_paused { " A paused game is on no leaderboard." } else { "" };
    }
    match eligibility.unranked {
        Some(Reason::Helped) => "This sets no record, because it had a hint or the odds.",
        Some(Reason::Repeated) => "A board that is played again sets no record.",
        Some(Reason::Imported) => "An imported board sets no record.",
        Some(Reason::Custom) => "Custom boards set no record.",
        Some(Reason::TooSimple) => {
            return format!(
                "This sets no record: the board could be cleared in {} (its 3BV), and {level} needs {floor}.",
                counted(bbbv, "click"),
            );
        }
        Some(Reason::OneRequest) => {
            "This sets no record: the game was opened and won in one request, so it could not be timed."
        }
        None if origin == Origin::Daily && is_paused => "This keeps your daily streak, but a paused game is not ranked.",
        None if origin == Origin::Daily => "This counts for your daily streak and the day’s own table.",
        None if is_paused => "A paused game comes after the other wins in its challenge.",
        None | Some(Reason::Paused) => "This counts on its challenge’s own table.",
        Some(Reason::Late) => "This is not ranked, because it was finished after its day.",
        Some(Reason::Struck) => "The host has struck out this result.",
    }
    .into()
}

/// A few words for a list: `Won in 9.31 s`.
pub fn outcome(finish: &Finish) -> String {
    let share = 100 * u32::from(finish.solved_bbbv) / u32::from(finish.bbbv.max(1));
    match finish.ending {
        Ending::Won => format!("Won in {} s", Seconds(finish.time())),
        Ending::Forced => format!("Forced guess, {share}% cleared"),
        Ending::Mistake => format!("Mistake, {share}% cleared"),
        Ending::Unjudged => format!("Lost, {share}% cleared"),
        Ending::Abandoned => format!("Abandoned, {share}% cleared"),
    }
}

/// Why a time cannot be set beside others, in a word or two.
pub fn caveat(finish: &Finish) -> Option<&'static str> {
    Some(match finish.eligibility.caveat? {
        Reason::Helped => "helped",
        Reason::Repeated => "played again",
        Reason::Imported => "imported",
        Reason::Late => "late",
        Reason::Struck => "struck out",
        Reason::Paused => "paused",
        Reason::OneRequest if finish.ending == Ending::Won => "one request",
        Reason::OneRequest | Reason::Custom | Reason::TooSimple => return None,
    })
}

/// A daily result to send to others. It says nothing about the board.
pub fn share(day: Day, kind: Kind, finish: &Finish, link: &str) -> String {
    let (sign, words) = match finish.ending {
        Ending::Won => ('🚩', outcome(finish)),
        _ => ('💥', format!("Lost after {} s", Seconds(finish.time()))),
    };
    let caveat = caveat(finish).map(|caveat| format!(" ({caveat})")).unwrap_or_default();
    let level = kind.level.map_or("Custom", Level::title);
    format!("{sign} {words}{caveat}: {level} Minesweeper daily, {day}. {link}")
}
