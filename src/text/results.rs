//! Messages about how a game ended and which records it counts for. [`Eligibility::of`] decides what counts.

use std::time::Duration;

use super::message::{Argument, Message, ToArgument, message};
use super::names;
use crate::engine::rules::{Kind, Level};
use crate::model::{Day, Eligibility, Ending, Finish, GameResult, Origin, Reason};

/// Returns a notice that a game in progress is a daily board, a challenge or unranked. `None` for an ordinary game.
pub fn in_play(origin: Origin, eligibility: Eligibility) -> Option<Message> {
    let is_paused = eligibility.caveat == Some(Reason::Paused);
    Some(match (eligibility.unranked, origin) {
        (_, Origin::Race) => return None,
        (Some(Reason::Helped), _) => message!("playing-helped"),
        (Some(Reason::Repeated), _) => message!("playing-repeated"),
        (Some(Reason::Imported), _) => message!("playing-imported"),
        (Some(Reason::Late), _) => message!("playing-late"),
        (Some(Reason::Untimed), _) => message!("playing-untimed"),
        (None, Origin::Daily) => message!("playing-daily", is_paused),
        (None, Origin::Challenge) => message!("playing-challenge", is_paused),
        _ => return None,
    })
}

/// Returns the message shown after a win: how the time compares with the player's record, or why it sets no record.
pub fn of_win(result: &GameResult) -> Message {
    let Finish { origin, eligibility, bbbv, .. } = result.finish;
    let Kind { level, variant, .. } = result.kind;
    let is_paused = eligibility.caveat == Some(Reason::Paused);
    match eligibility.unranked {
        None | Some(Reason::Recorded) if origin == Origin::Recorded => message!("win-recorded"),
        None if eligibility.for_personal_best => match result.previous_best {
            None => message!("win-first-record", level, variant, is_paused),
            Some(before) if result.is_new_best() => {
                let seconds = gain(before, result.finish.time());
                message!("win-new-record", level, variant, seconds, is_paused)
            }
            Some(seconds) => message!("win-record-stands", level, variant, seconds, is_paused),
        },
        None | Some(Reason::Helped) if origin == Origin::Race => message!("win-race"),
        None if origin == Origin::Daily => message!("win-daily", is_paused),
        None | Some(Reason::Paused | Reason::Recorded) => message!("win-challenge", is_paused),
        Some(Reason::Helped) => message!("win-helped"),
        Some(Reason::Repeated) => message!("win-repeated"),
        Some(Reason::Imported) => message!("win-imported"),
        Some(Reason::Custom) => message!("win-custom"),
        Some(Reason::TooSimple) => {
            let floor = level.map_or(0, Level::least_bbbv);
            message!("win-too-simple", level, variant, bbbv, floor)
        }
        Some(Reason::OneRequest) => message!("win-one-request"),
        Some(Reason::Untimed) => message!("win-untimed"),
        Some(Reason::OtherRules) => message!("win-other-rules"),
        Some(Reason::UnrankedElsewhere) => message!("win-unranked-elsewhere"),
        Some(Reason::Late) => message!("win-late"),
        Some(Reason::Struck) => message!("win-struck"),
    }
}

/// Returns the seconds between two times, as they are shown. It uses thousandths only if their hundredths are the same.
fn gain(before: Duration, after: Duration) -> Argument {
    let shown = |time: Duration| {
        time.saturating_sub(Duration::from_nanos((time.subsec_nanos() % 10_000_000).into()))
    };
    match shown(before).saturating_sub(shown(after)) {
        Duration::ZERO => Argument::decimal(before.saturating_sub(after).as_secs_f64(), 3),
        gain => gain.to_argument(),
    }
}

/// Returns a few words on how a game ended, for a list of games.
pub fn outcome(finish: &Finish) -> Message {
    let percent = 100 * u32::from(finish.solved_bbbv) / u32::from(finish.bbbv.max(1));
    match finish.ending {
        Ending::Won => message!("outcome-won", seconds = finish.time()),
        Ending::Forced => message!("outcome-forced", percent),
        Ending::Mistake => message!("outcome-mistake", percent),
        Ending::Unjudged => message!("outcome-unjudged", percent),
        _ if finish.is_cut_off() || finish.origin == Origin::Recorded => {
            message!("outcome-cut-off", percent)
        }
        Ending::Abandoned | Ending::Restarted => message!("outcome-abandoned", percent),
    }
}

/// Returns a short label saying why a game's time cannot be compared with other players' times, if it cannot.
pub fn caveat(finish: &Finish) -> Option<Message> {
    shown_caveat(finish).map(|caveat| message!("caveat-label", caveat))
}

/// Returns the notes shown beside a game in the player's history, such as its custom size or why it set no record.
pub fn remarks(game: &GameResult) -> Vec<Message> {
    let finish = &game.finish;
    let size = (game.kind.level.map(Level::size) != Some(game.kind.size))
        .then(|| names::size(game.kind.size));
    let contest =
        finish.origin.is_contest().then(|| message!("origin-label", origin = finish.origin));
    let unranked = finish
        .eligibility
        .unranked
        .filter(|&reason| finish.ending == Ending::Won && reason != Reason::Custom);
    let reason = match (unranked, shown_caveat(finish)) {
        (Some(caveat), _) => Some(message!("history-no-record", caveat)),
        (None, None | Some(Reason::Recorded)) => None,
        (None, Some(_)) => caveat(finish),
    };
    let cleared = (!game.has_log).then(|| message!("history-cleared"));
    [size, contest, reason, cleared].into_iter().flatten().collect()
}

/// Returns the text with which a player shares a daily game's result. It reveals nothing about the board.
pub fn share(day: Day, &GameResult { kind, finish, .. }: &GameResult, link: &str) -> Message {
    let (is_won, seconds, level) = (finish.ending == Ending::Won, finish.time(), kind.level);
    match shown_caveat(&finish) {
        None => message!("share-plain", is_won, seconds, level, day, link),
        Some(caveat) => message!("share-with-caveat", is_won, seconds, caveat, level, day, link),
    }
}

/// Returns the text with which a player shares any other win.
pub fn share_win(&GameResult { kind, finish, .. }: &GameResult, link: &str) -> Message {
    let (seconds, board) = (finish.time(), names::board(kind));
    match shown_caveat(&finish) {
        None => message!("share-win", seconds, board, link),
        Some(caveat) => message!("share-win-with-caveat", seconds, caveat, board, link),
    }
}

/// Returns the reason, if there is one to show, that a game's time cannot be compared with other players' times.
fn shown_caveat(finish: &Finish) -> Option<Reason> {
    // Unreliable timing matters only for a win.
    let is_won = finish.ending == Ending::Won;
    finish
        .eligibility
        .caveat
        .filter(|&caveat| is_won || !matches!(caveat, Reason::OneRequest | Reason::Untimed))
}
