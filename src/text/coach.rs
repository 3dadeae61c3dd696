//! Turns the coach's hints, remarks and verdicts on moves into messages.

use super::message::{Argument, Message, message};
use super::proofs::{place, places};
use crate::engine::coach::{BestGuess, Guess, Need, Remark, ReviewStep, Verdict};
use crate::engine::solver::{Odds, Percent};
use crate::engine::strategy::Advantage;

/// The most decimal places shown to tell two risks apart. Any smaller difference means nothing to a player.
const MAX_DECIMALS: usize = 3;

/// Returns a remark's sentence, which relies on the marks on the board. It may come with a second sentence that gives
/// rows and columns, for those who cannot see the marks.
pub fn remark(remark: Remark) -> (Message, Option<Message>) {
    let (sentence, square) = match remark {
        Remark::Start { square, is_flagged } => (message!("coach-start", is_flagged), Some(square)),
        Remark::WrongFlag(square) => (message!("coach-wrong-flag"), Some(square)),
        Remark::Pattern(pattern) => {
            (message!("coach-pattern", pattern = pattern.to_string()), None)
        }
        Remark::BestGuess { guess, is_flagged } => {
            (best_guess(guess, is_flagged), Some(guess.square))
        }
        Remark::FreeGuess { square, is_flagged } => {
            (message!("coach-free-guess", is_flagged), Some(square))
        }
        Remark::NothingProvable => (message!("coach-nothing-certain"), None),
        Remark::Area(first, last) => {
            let place =
                message!("coach-area-place", first = places(&[first]), last = places(&[last]));
            return (message!("coach-area"), Some(place));
        }
        Remark::Fatal(guess) => (risk_taken(guess), None),
        Remark::Alternative(guess) => {
            (alternative(guess), Some(guess.best).filter(|&best| best != guess.square))
        }
        Remark::Uncertain(square, risk) => {
            (message!("answer-uncertain", risk = percent(risk)), Some(square))
        }
        Remark::Safest(square, risk) => {
            (message!("answer-safest", risk = percent(risk)), Some(square))
        }
        Remark::Chord { square, number, flags, covered } => {
            let sentence = match (usize::from(number) == flags, covered) {
                (false, _) => message!("answer-chord-early", number, flags),
                (true, 0) => message!("answer-chord-done", number),
                (true, _) => message!("answer-chord-ready", number),
            };
            (sentence, Some(square))
        }
    };
    (sentence, square.map(|square| place(&[square])))
}

/// Returns the coach's judgement of a move in a review, if it has one.
pub fn judgement(step: &ReviewStep) -> Option<Message> {
    match step.risk_taken().filter(|click| step.is_opening_click && click.need != Need::Spared) {
        Some(click) => Some(message!("verdict-opening-click", risk = percent(click.risk))),
        None => step.verdict.map(verdict),
    }
}

fn verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::First => message!("verdict-first"),
        Verdict::Proven => message!("verdict-proven"),
        Verdict::WrongFlag(_) => message!("verdict-wrong-flag"),
        Verdict::Unjudged => message!("verdict-unjudged"),
        Verdict::Guess(Guess { need: Need::Spared, .. }) => message!("verdict-spared"),
        Verdict::Guess(guess) => {
            let (sentence, place) = remark(Remark::Alternative(guess));
            let verdict =
                message!("verdict-guess", taken = risk_taken(guess), alternative = sentence);
            place.map_or(verdict.clone(), |place| {
                message!("verdict-guess", taken = verdict, alternative = place)
            })
        }
    }
}

fn best_guess(guess: BestGuess, is_flagged: bool) -> Message {
    let [risk, least] = told_apart([guess.risk, guess.least_risk]);
    let why = match guess.reason {
        None if guess.is_safest() => message!("guess-safest", ties = guess.ties),
        Some(Advantage::FiftyFifty) => message!("guess-fifty-fifty"),
        Some(Advantage::CutOff) => message!("guess-cut-off"),
        Some(Advantage::WinsMore { safest_worth }) => {
            message!("guess-wins-more", least, worth = chance(safest_worth))
        }
        Some(Advantage::SafestIsDead) => message!("guess-safest-is-dead", least),
        Some(Advantage::AvoidsFiftyFifty) => message!("guess-avoids-fifty-fifty", least),
        Some(Advantage::LeadsOn { chance: own, safest_chance }) => {
            message!(
                "guess-leads-on",
                least,
                chance = chance(own),
                safest_chance = chance(safest_chance)
            )
        }
        Some(Advantage::LeavesMore) | None => message!("guess-leaves-more", least),
    };
    let advice = message!("coach-best-guess", risk, why, is_flagged);
    match guess.win_chance {
        Some(win) => message!("coach-guess-and-chance", advice, chance = chance(win)),
        None => advice,
    }
}

/// Formats a probability as a percentage without the % sign. Only impossibility gives 0, and only certainty gives 100.
pub fn chance(chance: f64) -> Argument {
    Argument::Text(match chance {
        ..1e-12 => "0".into(),
        ..0.999_999_999 => Percent::of(chance).to_string(),
        _ => "100".into(),
    })
}

/// Formats a probability as a percentage with one decimal place, for a list in which close values are compared.
pub fn precise_chance(share: f64) -> Argument {
    if (0.001..0.999).contains(&share) {
        Argument::decimal(100.0 * share, 1)
    } else {
        chance(share)
    }
}

fn risk_taken(guess: Guess) -> Message {
    let [risk, _] = told_apart([guess.risk, guess.best_risk]);
    match guess.risk {
        Odds::Mine => message!("verdict-was-mine"),
        _ => message!("verdict-was-risk", risk, is_forced = guess.is_forced()),
    }
}

fn alternative(guess: Guess) -> Message {
    let [_, risk] = told_apart([guess.risk, guess.best_risk]);
    match guess.best_risk {
        Odds::Safe => message!("verdict-safe-instead"),
        _ if guess.need == Need::Unavoidable => message!("verdict-unavoidable"),
        _ if guess.best == guess.square && guess.worth.is_some() => message!("verdict-none-better"),
        _ if guess.best == guess.square => message!("verdict-none-safer"),
        _ => match guess.worth {
            Some(worth) => message!("verdict-best-instead", risk, worth = chance(worth)),
            None => message!("verdict-guess-instead", risk),
        },
    }
}

fn percent(odds: Odds) -> Argument {
    Argument::Text(Percent::of(odds.probability()).to_string())
}

/// Formats two mine probabilities as percentages, adding decimal places if they would otherwise look the same.
fn told_apart(risks: [Odds; 2]) -> [Argument; 2] {
    let with = |places| risks.map(|risk| Argument::decimal(100.0 * risk.probability(), places));
    let mut all = std::iter::once(risks.map(percent)).chain((1..=MAX_DECIMALS).map(with));
    all.find(|[taken, least]| taken != least).unwrap_or(risks.map(percent))
}
