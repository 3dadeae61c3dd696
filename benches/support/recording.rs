//! Made-up Expert recordings.

use std::time::Duration;

use minesweeper::unstable::{
    self as ours, Cell, Clicks, Game, Level, Move, Original, Point, Rules, TimedMove, Transcript,
    Variant,
};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;

const CLICK_EVERY: Duration = Duration::from_millis(250);
/// A desktop mouse reports about a hundred times a second.
const MOVE_EVERY_MS: usize = 10;

/// A game of opens, flags and chords, as the site would give it, with a mouse's moves put in.
pub fn recording(is_won: bool, rng: &mut Rng) -> Vec<u8> {
    let size = Level::Expert.size();
    let (grid, first) = (size.grid(), size.grid().middle());
    let layout = ours::classic(size, first, rng);
    let (mut game, mut log) = (Game::new(size), Vec::new());
    game.lay_mines(layout.clone(), Some(first));
    for square in [first].into_iter().chain(grid.squares()) {
        let action = match (game.board()[square], layout.is_mine(square)) {
            (Cell::Covered, true) if is_won || square.row() < 12 => Move::Flag(square),
            (Cell::Covered, _) => Move::Open(square),
            (Cell::Open(1..), _) if rng.random_bool(0.5) => Move::Chord(square),
            _ => continue,
        };
        let entry = TimedMove { at: CLICK_EVERY * game.revision(), action };
        log.extend((!game.status().is_over()).then_some(entry));
        game.apply(entry).unwrap();
    }

    let time = game.elapsed(Duration::ZERO);
    let point =
        |ms| Point { ms, x: u16::try_from(ms % 480).unwrap(), y: u16::try_from(ms % 256).unwrap() };
    let pointer =
        (0..u32::try_from(time.as_millis()).unwrap()).step_by(MOVE_EVERY_MS).map(point).collect();
    let original = Original { rules: Rules::Standard, clicks: Clicks::default(), pointer };
    ours::write_evf(
        &Transcript { layout, variant: Variant::Classic, first, log, time, original },
        None,
    )
}
