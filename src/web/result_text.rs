//! The words that say what a game counts for.

use super::wording::{Seconds, title};
use crate::model::{Day, Ending, Finish, GameResult, Unranked};
use crate::rules::{Kind, Level, counted};

/// A reminder of what the game in play is for.
pub fn in_play(reason: Unranked, used_pause: bool) -> Option<&'static str> {
    Some(match reason {
        Unranked::Helped => "Unranked: this game has had help.",
        Unranked::Repeated => "Unranked: this board is being played again.",
        Unranked::Imported => "Unranked: this board was imported.",
        Unranked::Late => "Unranked: this daily board’s day is over.",
        Unranked::Daily if used_pause => {
            "Today’s daily, paused: a win keeps your streak, but is not ranked."
        }
        Unranked::Daily => "Today’s daily. It is ranked, unless you pause.",
        Unranked::Challenge if used_pause => {
            "A challenge, paused: it will come after the other wins."
        }
        Unranked::Challenge => "A challenge. This first attempt goes on its table.",
        _ => return None,
    })
}

/// What a win counts for, and how it stands against the player's record.
pub fn of_win(result: &GameResult, kind: Kind) -> String {
    let Finish { unranked, used_pause, bbbv, .. } = result.finish;
    let (level, floor) = (title(kind), kind.level.map_or(0, Level::least_bbbv));
    let Some(reason) = unranked else {
        let record = match result.previous_best {
            None => format!("That is your first {level} record. Now beat it."),
            Some(best) if result.is_new_best() => {
                format!("Your {level} record was {} seconds.", Seconds(best))
            }
            Some(best) => format!("Your {level} record of {} seconds stands.", Seconds(best)),
        };
        return record + if used_pause { " A paused game is on no leaderboard." } else { "" };
    };
    match reason {
        Unranked::Helped => "This sets no record, because it had a hint or the odds.",
        Unranked::Repeated => "A board that is played again sets no record.",
        Unranked::Imported => "An imported board sets no record.",
        Unranked::Custom => "Custom boards set no record.",
        Unranked::TooSimple => {
            return format!(
                "This sets no record: the board could be cleared in {} (its 3BV), and {level} needs {floor}.",
                counted(bbbv, "click"),
            );
        }
        Unranked::OneRequest => {
            "This sets no record: the game was opened and won in one request, so it could not be timed."
        }
        Unranked::Daily if used_pause => "This keeps your daily streak, but a paused game is not ranked.",
        Unranked::Daily => "This counts for your daily streak and the day’s own table.",
        Unranked::Challenge if used_pause => "A paused game comes after the other wins in its challenge.",
        Unranked::Challenge => "This counts on its challenge’s own table.",
        Unranked::Late => "This is not ranked, because it was finished after its day.",
        Unranked::Struck => "The host has struck out this result.",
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
    Some(match finish.unranked {
        _ if finish.is_fair => return None,
        Some(Unranked::Helped) => "helped",
        Some(Unranked::Repeated) => "played again",
        Some(Unranked::Imported) => "imported",
        Some(Unranked::Late) => "late",
        Some(Unranked::Struck) => "struck out",
        _ if finish.used_pause => "paused",
        _ if finish.ending == Ending::Won => "one request",
        _ => return None,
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
