use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::engine::coach::{review, shorter_way};
use crate::engine::rules::testing::{any_layout, any_layout_and_moves, layout, seeded};
use crate::engine::rules::{Figures, Grid, Layout, TimedMove, Variant};

/// Plays `moves` on the mines in `picture`. Each move is the milliseconds since the one before, and then the move.
fn played(picture: &str, moves: &str) -> (Review, Timing) {
    let (layout, mut at) = (layout(picture), Duration::ZERO);
    let timed = |text: &str| {
        let (wait, action) = text.trim().split_once(' ').unwrap();
        at += Duration::from_millis(wait.parse().unwrap());
        TimedMove { at, action: Move::parse(action, layout.grid()).unwrap() }
    };
    let log: Vec<TimedMove> = moves.split(';').map(timed).collect();
    measure(&layout, &log)
}

fn measure(layout: &Layout, log: &[TimedMove]) -> (Review, Timing) {
    let review = review(layout, None, log, Variant::Classic, &mut Budget::full());
    let total = review.steps.last().map_or(Duration::ZERO, |step| step.at);
    let timing = Timing::of(&review, total, &mut Budget::full());
    (review, timing)
}

/// Returns the milliseconds of each part that took any.
fn parts(timing: &Timing) -> Vec<(Part, u128)> {
    let all = Part::ALL.map(|part| (part, timing.spent.parts[part].as_millis()));
    all.into_iter().filter(|&(_, time)| time > 0).collect()
}

fn demands(timing: &Timing) -> Vec<Demand> {
    timing.moves.iter().map(|played| played.demand).collect()
}

/// After `open 1 1`, the wall reads 1 2 1 1 1 1, where no single number shows anything.
const WALL: &str = "...... ...... *.*..* ..**.. ......";

#[test]
fn the_first_move_that_needs_a_proof_pays_for_it() {
    let (_, timing) =
        played(WALL, "0 open 1 1; 900 flag 3 1; 200 open 3 2; 200 flag 3 3; 200 open 3 4");
    assert_eq!(
        demands(&timing),
        [Demand::SeveralNumbers, Demand::OneNumber, Demand::OneNumber, Demand::OneNumber]
    );
}

#[test]
fn one_number_may_use_a_mine_that_another_shows_but_not_a_wrong_flag() {
    let (_, timing) =
        played("..*..*..*", "0 open 1 1; 100 open 1 4; 100 open 1 5; 100 flag 1 8; 100 open 1 7");
    assert_eq!(demands(&timing), [Demand::Guess, Demand::OneNumber, Demand::Guess]);
}

#[test]
fn a_gap_is_spent_in_order_and_a_pause_is_in_no_part() {
    let moves = "0 open 1 1; 200 open 3 2; 200 flag 3 1; 200 flag 3 3; 0 pause; 9000 resume;
                 100 open 1 1; 500 chord 2 3; 3000 open 3 5; 200 flag 3 6";
    let (_, timing) = played(WALL, moves);
    assert_eq!(timing.pace, Duration::from_millis(200));
    assert_eq!(
        parts(&timing),
        [
            (Part::Base, 800),
            (Part::OneNumber, 2000),
            (Part::Stalls, 1000),
            (Part::Wasted, 200),
            (Part::UnusedFlags, 400)
        ]
    );
    assert_eq!(timing.spent.stops[0], Delay { time: Duration::from_secs(3), step: 6 });
    assert_eq!(timing.spent.peaks[Part::Wasted].step, 5);
}

#[test]
fn travel_is_measured_from_easy_moves_that_are_far_apart() {
    let easy = |distance, gap| EffectiveMove {
        step: 1,
        square: Grid::new(1, 1).unwrap().middle(),
        gap: Duration::from_millis(gap),
        demand: Demand::OneNumber,
        distance,
        wasted_clicks: 0,
        is_opening_click: false,
        is_unused_flag: false,
    };
    let moves = [[easy(1.0, 250); 5], [easy(4.0, 500); 5]].concat();
    let pace = pace_of(&moves);
    assert_eq!((pace.as_millis(), travel_cost(&moves, pace).as_millis()), (250, 125));
    assert_eq!(travel_cost(&moves[..9], pace), Duration::ZERO);
    assert!(
        easy(8.0, 1000)
            .spend(pace, travel_cost(&moves, pace))
            .contains(&(Part::Travel, Duration::from_millis(375)))
    );
}

#[test]
fn opening_clicks_are_no_mistakes_and_end_at_the_first_considered_move() {
    let (blind, timing) =
        played(WALL, "0 open 1 1; 300 open 4 1; 300 open 4 6; 100 open 3 2; 100 open 4 5");
    let is_opening: Vec<bool> = blind.steps.iter().map(|step| step.is_opening_click).collect();
    assert_eq!(is_opening[..4], [false, true, true, false]);
    assert!(!blind.steps[1].is_mistake());
    assert_eq!(timing.spent.parts[Part::Opening], Duration::from_millis(600));

    for moves in ["0 open 1 1; 300 open 3 1", "0 open 1 1; 100 flag 3 1; 300 open 4 6"] {
        let (review, _) = played(WALL, moves);
        assert!(
            review.opening_clicks().next().is_none() && review.steps.last().unwrap().is_mistake()
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_parts_add_up_to_the_time((layout, moves) in any_layout_and_moves(), waits in vec(0..2000u64, 1..20)) {
        let times = waits.iter().cycle().scan(Duration::ZERO, |at, &wait| {
            *at += Duration::from_millis(wait);
            Some(*at)
        });
        let log: Vec<TimedMove> = times.zip(moves).map(|(at, action)| TimedMove { at, action }).collect();
        let (review, timing) = measure(&layout, &log);
        prop_assert_eq!(timing.spent.total(), review.steps.last().map_or(Duration::ZERO, |step| step.at));
    }

    #[test]
    fn the_shorter_way_wins_and_wastes_no_click(layout in any_layout(8)) {
        prop_assume!(layout.size().safe_squares() > 0);
        let route = shorter_way(&layout);
        prop_assert_eq!(route.steps.len(), Figures::of(&layout).zini());
        prop_assert_eq!(route.steps.last().unwrap().turn.outcome, Outcome::Won);
    }
}
