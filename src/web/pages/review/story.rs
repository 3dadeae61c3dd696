//! The story of a game: its progress over time, its key moments, and where its time went.

use std::time::Duration;

use askama::Template;
use askama::filters::HtmlSafe;

use super::place::{Place, View};
use super::steps::Steps;
use crate::engine::coach::{Demand, EffectiveMove, ReviewStep, Timing};
use crate::engine::rules::{Outcome, Part};
use crate::text::coach::chance;
use crate::text::{Message, message, timing};
use crate::web::components::{Chart, Dot};
use crate::web::{Links, filters};

const MAX_MOMENTS: usize = 3;
/// A wait is a key moment only if it lasts this many times the player's pace.
const PACES_TO_MENTION: u32 = 2;

/// Wasted clicks are a key moment only if they take this share of the game's time.
const WASTE_TO_MENTION: f64 = 0.15;

#[derive(Template)]
#[template(path = "pages/review/story.html")]
pub struct Story {
    chart: Chart,
    moments: Vec<KeyMoment>,
    /// The parts that took some of the time, in the order of the bar.
    slices: Vec<Slice>,
}

struct KeyMoment {
    step: usize,
    /// The CSS class that colours the moment's marker.
    class: &'static str,
    title: Message,
    detail: Message,
    at: Duration,
    address: String,
}

/// One part of the bar that shows where the time went. `start` and `width` are percentages of the bar.
struct Slice {
    part: Part,
    seconds: f64,
    start: f64,
    width: f64,
}

impl Story {
    /// Tells the story of the game in `steps`, whose board has a 3BV of `bbbv`. Its links lead on from `place`.
    pub fn new(steps: &Steps, timing: &Timing, bbbv: u16, place: Place, links: &Links) -> Self {
        let view = if place.view == View::Route { View::Moves } else { place.view };
        let moment = |(step, class, title, detail)| KeyMoment {
            step,
            class,
            title,
            detail,
            at: steps.time(step),
            address: Place { view, step: Some(step), ..place }.address(links),
        };
        let moments: Vec<KeyMoment> = key_moments(steps, timing).into_iter().map(moment).collect();
        Self { chart: chart(steps, &moments, bbbv), moments, slices: slices(timing) }
    }
}

impl HtmlSafe for Story {}

/// Returns the few moves that say most about the game, in order, each as its step, class, title and detail.
fn key_moments(steps: &Steps, timing: &Timing) -> Vec<(usize, &'static str, Message, Message)> {
    let numbered = || steps.numbers().zip(&steps.review.steps);
    let risk = |step: &ReviewStep| step.risk_taken().map_or(0.0, |guess| guess.risk.probability());
    let is_fatal = |step: &ReviewStep| matches!(step.turn.outcome, Outcome::Lost { .. });
    let judged = |(number, step): (usize, &ReviewStep), title| {
        let kind = steps.class(number);
        let class = if step.is_mistake() { "needless" } else { "forced" };
        (number, class, title, message!("moment-risk", kind, risk = chance(risk(step))))
    };
    let slowest = |wanted: fn(Demand) -> bool, title| {
        let long = steps
            .effective()
            .iter()
            .filter(|played| wanted(played.demand) && played.gap >= timing.pace * PACES_TO_MENTION);
        let &EffectiveMove { step, gap, demand, .. } = long.max_by_key(|played| played.gap)?;
        Some((
            step,
            "wait",
            title,
            message!("moment-wait", seconds = gap, demand = demand.to_string()),
        ))
    };
    let riskiest = |is_mistake| {
        let survived = numbered().filter(|(_, step)| {
            step.guess().is_some() && step.is_mistake() == is_mistake && !is_fatal(step)
        });
        survived.max_by(|(_, a), (_, b)| risk(a).total_cmp(&risk(b)))
    };
    let fatal_flag =
        steps.flag_behind(steps.last()).and_then(|number| Some((number, steps.get(number)?)));
    let (wasted, worst) = (timing.spent.parts[Part::Wasted], timing.spent.peaks[Part::Wasted]);
    let is_wasteful =
        !worst.time.is_zero() && wasted >= timing.spent.total().mul_f64(WASTE_TO_MENTION);
    let by_importance = [
        numbered()
            .last()
            .filter(|(_, step)| is_fatal(step))
            .map(|step| judged(step, message!("moment-loss"))),
        fatal_flag.map(|step| judged(step, message!("moment-wrong-flag"))),
        riskiest(true).map(|step| judged(step, message!("moment-needless"))),
        is_wasteful.then(|| {
            (
                worst.step,
                "wait",
                timing::name(Part::Wasted),
                message!("moment-waste", seconds = wasted),
            )
        }),
        slowest(|_| true, message!("moment-longest-stop")),
        slowest(|demand| demand == Demand::SeveralNumbers, message!("moment-hard-spot")),
        riskiest(false).map(|step| judged(step, message!("moment-forced"))),
    ];
    let mut moments = Vec::<(usize, _, _, _)>::new();
    for moment in by_importance.into_iter().flatten() {
        if moments.len() < MAX_MOMENTS && moments.iter().all(|other| other.0 != moment.0) {
            moments.push(moment);
        }
    }
    moments.sort_by_key(|moment| moment.0);
    moments
}

/// Returns the chart of solved 3BV (the fewest left clicks that clear a board) against time.
fn chart(steps: &Steps, moments: &[KeyMoment], bbbv: u16) -> Chart {
    let seconds = |step| steps.time(step).as_secs_f64();
    let solved = |step| steps.get(step).map_or(0.0, |step| step.solved.into());
    let stair = |step| [(seconds(step), solved(step - 1)), (seconds(step), solved(step))];
    let dot = |(number, moment): (usize, &KeyMoment)| Dot {
        at: (seconds(moment.step), solved(moment.step)),
        class: moment.class,
        number: Some(number),
        link: moment.address.clone(),
        title: moment.title.clone(),
    };
    Chart {
        size: (300.0, 70.0),
        line: steps.numbers().flat_map(stair).collect(),
        dots: (1..).zip(moments).map(dot).collect(),
        top: (bbbv.into(), message!("review-chart-top")),
        ends: [
            message!("review-chart-note"),
            message!("figure-seconds", seconds = steps.time(steps.last())),
        ],
    }
}

fn slices(timing: &Timing) -> Vec<Slice> {
    let (total, mut end) = (timing.spent.total().as_secs_f64(), 0.0);
    let taken = Part::ALL.map(|part| (part, timing.spent.parts[part].as_secs_f64()));
    // Times are shown to a tenth of a second.
    let slices =
        taken.into_iter().filter(|&(_, seconds)| seconds >= 0.05).map(|(part, seconds)| {
            let (start, width) = (end, 100.0 * seconds / total);
            end += width;
            Slice { part, seconds, start, width }
        });
    slices.collect()
}
