//! What each view of a review draws on the board, and the sentences that explain it.

use std::time::Duration;

use super::steps::Steps;
use crate::engine::coach::{Guess, ReviewStep};
use crate::engine::solver::Percent;
use crate::text::coach::chance;
use crate::text::{Argument, Message, message};
use crate::web::components::{Diagram, Label};

/// The waits, as multiples of the player's pace, at which a square's tint deepens.
const WAIT_SHADES: [f64; 4] = [1.75, 2.5, 4.0, 7.0];
/// The chances of a mine at which a guess's tint deepens.
const RISK_SHADES: [f64; 4] = [0.0, 0.1, 0.2, 0.35];
/// The tint of a square that the player clicked on, beside ZiNi's route.
const OWN_CLICK_SHADE: usize = 2;
/// Guesses that keep this much of the best guesses' chance to win are called as good as those.
const AS_GOOD: f64 = 0.95;

/// Tints each square by the longest wait before a move on it.
pub fn draw_time(diagram: &mut Diagram, steps: &Steps, pace: Duration) -> Vec<Message> {
    for played in steps.effective() {
        let shade = WAIT_SHADES.partition_point(|&paces| pace.mul_f64(paces) <= played.gap);
        let deepest = diagram.shades.entry(played.square).or_default();
        *deepest = shade.max(*deepest);
    }
    vec![message!("review-legend-time")]
}

/// Tints each guessed square by its risk. On the finished board, it also labels them.
pub fn draw_risks(diagram: &mut Diagram, steps: &Steps, is_finished: bool) -> Vec<Message> {
    let review = &steps.review;
    let risks = || review.steps.iter().filter_map(ReviewStep::risk_taken);
    for Guess { square, risk, .. } in risks() {
        let risk = risk.probability();
        diagram.shades.insert(square, RISK_SHADES.partition_point(|&least| least <= risk));
        diagram
            .labels
            .extend((is_finished && risk < 1.0).then(|| (square, Label::Risk(Percent::of(risk)))));
    }
    if risks().next().is_none() {
        return vec![message!("review-no-guess")];
    }
    let forced = review.guesses().filter(|guess| guess.is_forced()).count();
    let (needless, opening) = (review.guesses().count() - forced, review.opening_clicks().count());
    let mut legend =
        vec![message!("review-legend-risks"), message!("review-tally", opening, forced, needless)];
    // Neither skill nor luck decides a guess in a fair game.
    if !review.variant.moves_mines() {
        let survival = chance(risks().map(|guess| 1.0 - guess.risk.probability()).product());
        legend.push(message!("review-luck-html", survival));
        legend.extend(match review.guesses().map(Guess::skill).reduce(|all, next| all * next) {
            Some(AS_GOOD..) => Some(message!("review-good-guesses")),
            Some(skill @ 0.01..) => {
                Some(message!("review-better-guesses", times = Argument::decimal(1.0 / skill, 1)))
            }
            _ => None,
        });
    }
    legend
}

/// Marks the squares that `route` clicks on, and tints those that the player clicked on in their `game`.
pub fn draw_route(
    diagram: &mut Diagram,
    route: &Steps,
    game: &Steps,
    own_clicks: u32,
) -> Vec<Message> {
    diagram.route.extend(route.numbers().filter_map(|number| route.played(number)));
    let own = game.numbers().filter_map(|number| game.played(number));
    diagram.shades.extend(own.map(|square| (square, OWN_CLICK_SHADE)));
    vec![message!("review-legend-route-html", clicks = route.last(), own_clicks)]
}
