//! What a hint, a guess and a review cost on Expert.

#![allow(clippy::unwrap_used, clippy::cast_precision_loss, reason = "a benchmark")]

#[path = "support/timing.rs"]
mod timing;

use std::time::Duration;

use minesweeper::unstable::{
    Board, Budget, Cell, Game, Goal, Layout, Level, Mark, Method, Move, Odds, Square, Status,
    TimedMove, Timing, Variant, classic, first_hint, hint, odds, prove, review,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use timing::{Timings, print_heading};

const GAMES: u32 = 2500;
const REVIEWS: usize = 1000;

fn main() {
    let size = Level::Expert.size();
    let first = first_hint(&Board::covered(size), None).marked(Mark::Safe).next().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut won, mut stuck) = (Vec::new(), Vec::new());
    for _ in 0..GAMES {
        let layout = classic(size, first, &mut rng);
        if let (Status::Won, log) = follow_the_coach(&layout, first, &mut stuck) {
            won.push((layout, log));
        }
    }

    print_heading();
    time_guesses(&stuck);
    time_hints(&won[..REVIEWS]);
    let games = || won.iter().take(REVIEWS);
    let (baseline, _) = Timings::of(games(), |(layout, log)| replay(layout, log).status());
    baseline.print("A won Expert game", "replaying it", "");
    let (reviews, _) = Timings::of(games(), |(layout, log)| {
        let mut review = review(layout, None, log, Variant::Classic, &mut Budget::full());
        review.rate_guesses(&mut Budget::full());
        review.steps.len()
    });
    let (timings, _) = Timings::of(games(), |(layout, log)| {
        let review = review(layout, None, log, Variant::Classic, &mut Budget::full());
        Timing::of(&review, Duration::from_mins(1), &mut Budget::full()).pace
    });
    timings.print("A won Expert game", "judging and dividing its time", "");
    reviews.print(
        "A won Expert game",
        "reviewing it",
        &format!("slowest {:.1} ms", reviews.percentile(100)),
    );
}

/// A whole hint, with its reason and its chance to win, in each position where nothing was safe.
fn time_guesses(boards: &[Board]) {
    let (baseline, _) = Timings::of(boards, |board| odds(board, &mut Budget::full()).is_ok());
    baseline.print("A guess", "its odds", &format!("{} positions", boards.len()));
    let (hints, _) = Timings::of(boards, |board| {
        hint(board, board.grid().middle(), &mut Budget::full()).unwrap()
    });
    hints.print("A guess", "a hint", &format!("slowest {:.0} ms", hints.percentile(100)));
}

/// A hint, with its odds and its proof, before every proven open of 100 games and in each hard position.
fn time_hints(games: &[(Layout, Vec<TimedMove>)]) {
    let (mut every, mut hard) = (Vec::new(), Vec::new());
    for (number, (layout, log)) in games.iter().enumerate() {
        let mut game = replay(layout, &log[..1]);
        for &entry in &log[1..] {
            if let Move::Open(near) = entry.action
                && game.board()[near] == Cell::Covered
            {
                let advice = hint(&game.board(), near, &mut Budget::full()).unwrap().unwrap();
                if let Some(
                    method @ (Method::Groups | Method::Count | Method::Suppose | Method::Cases),
                ) = advice.method
                {
                    hard.push((game.board().into_owned(), near, method));
                }
                every.extend(
                    (number < 100 && advice.method != Some(Method::Guess))
                        .then(|| (game.board().into_owned(), near, Method::Guess)),
                );
            }
            game.apply(entry).unwrap();
        }
    }
    let share = |wanted| {
        100.0 * hard.iter().filter(|found| found.2 == wanted).count() as f64 / hard.len() as f64
    };
    let shares = [Method::Groups, Method::Count, Method::Suppose, Method::Cases]
        .map(|method| format!("{method} {:.1}%", share(method)));
    for (name, positions, note) in
        [("Any position", &every, String::new()), ("A hard position", &hard, shares.join(", "))]
    {
        let (baseline, _) =
            Timings::of(positions.iter(), |(board, ..)| odds(board, &mut Budget::full()).is_ok());
        baseline.print(name, "its odds", &format!("{} positions", positions.len()));
        let (hints, _) = Timings::of(positions.iter(), |(board, near, _)| {
            hint(board, *near, &mut Budget::full()).is_ok()
        });
        hints.print(name, "a hint", &note);
    }
    time_proofs(&hard);
}

/// Finding the proof alone, with the odds already known.
fn time_proofs(positions: &[(Board, Square, Method)]) {
    let known: Vec<_> = positions
        .iter()
        .map(|(board, near, _)| (board, odds(board, &mut Budget::full()).unwrap(), *near))
        .collect();
    let (proofs, mut frames) = Timings::of(&known, |(board, odds, near)| {
        prove(board, Some(odds), Goal::SafeNear(*near), &mut Budget::full())
            .unwrap()
            .unwrap()
            .frames
            .len()
    });
    frames.sort_unstable();
    let [median, p90, most] =
        [50, 90, 100].map(|percent| frames[(frames.len() - 1) * percent / 100]);
    proofs.print(
        "A hard position",
        "its proof",
        &format!("frames: median {median}, p90 {p90}, most {most}"),
    );
}

fn replay(layout: &Layout, log: &[TimedMove]) -> Game {
    let mut game = Game::new(layout.size());
    game.lay_mines(layout.clone(), None);
    for &entry in log {
        game.apply(entry).unwrap();
    }
    game
}

/// The order of certain moves cannot change where they run out, so they are made many at a time
/// and the coach is asked only for the guesses. Their positions are added to `stuck`.
fn follow_the_coach(
    layout: &Layout,
    first: Square,
    stuck: &mut Vec<Board>,
) -> (Status, Vec<TimedMove>) {
    let (mut game, mut log) = (replay(layout, &[]), Vec::new());
    let mut moves = vec![Move::Open(first)];
    loop {
        for action in moves {
            let entry = TimedMove { at: Duration::ZERO, action };
            game.apply(entry).unwrap();
            log.push(entry);
        }
        if game.status().is_over() {
            return (game.status(), log);
        }
        let board = game.board();
        let odds = odds(&board, &mut Budget::full()).unwrap();
        let certain = |square| match odds[square]? {
            Odds::Safe => Some(Move::Open(square)),
            Odds::Mine => Some(Move::Flag(square)),
            Odds::Risk(_) => None,
        };
        moves = board.showing(Cell::Covered).filter_map(certain).collect();
        if moves.is_empty() {
            let advice = hint(&board, first, &mut Budget::full()).unwrap().unwrap();
            stuck.push(board.into_owned());
            moves = vec![Move::Open(advice.marked(Mark::Guess).next().unwrap())];
        }
    }
}
