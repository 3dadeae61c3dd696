//! Reading Expert recordings and working out their figures. Both programs must find the same.

use std::time::Duration;

use minesweeper::unstable::{
    self as ours, Cell, Clicks, Figures, Game, Level, Move, Original, Point, Rules, Status,
    TimedMove, Transcript,
};
use ms_toollib::EvfVideo;
use ms_toollib::videos::NewSomeVideo2;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;

use crate::timing::Timings;

const GAMES: usize = 300;
const CLICK_EVERY: Duration = Duration::from_millis(250);
/// A desktop mouse reports about a hundred times a second.
const MOVE_EVERY_MS: usize = 10;

/// Whether it was won, and then milliseconds, 3BV, solved 3BV, openings, islands, ZiNi and the clicks.
type Found = (bool, [usize; 9]);

pub fn compare(rng: &mut Rng) {
    let files: Vec<Vec<u8>> = (0..GAMES).map(|game| recording(game % 4 != 0, rng)).collect();
    let size = files.iter().map(Vec::len).sum::<usize>() / GAMES / 1000;
    let (timings, found) = Timings::of(&files, |file| by_us(file));
    timings.print("An Expert recording", "ours", &format!("{size} KB on average"));
    let (timings, theirs) = Timings::of(files.clone(), by_the_peer);
    assert_eq!(found, theirs);
    timings.print("An Expert recording", "ms_toollib", "the same figures");
}

fn by_us(file: &[u8]) -> Found {
    let recording = ours::read_recording(file).unwrap().unwrap();
    let (played, figures) = (recording.play(), Figures::of(&recording.layout));
    let [left, right, chords] =
        [played.clicks.left, played.clicks.right, played.clicks.chords].map(|count| count as usize);
    let (ms, solved) = (played.time.as_millis() as usize, figures.solved(&played.game.board()));
    let all = [
        ms,
        figures.bbbv.into(),
        solved.into(),
        figures.openings,
        figures.islands,
        figures.zini(),
        left,
        right,
        chords,
    ];
    (played.game.status() == Status::Won, all)
}

fn by_the_peer(file: Vec<u8>) -> Found {
    let mut video = EvfVideo::new(file, "game.evf");
    video.parse().unwrap();
    let game = &mut video.data;
    game.analyse();
    game.set_current_time(f64::MAX);
    let (ms, solved) =
        ((1000.0 * game.get_rtime().unwrap()).round() as usize, game.get_bbbv_solved().unwrap());
    let board = &game.static_params;
    let all = [
        ms,
        board.bbbv,
        solved,
        board.op,
        board.isl,
        board.zini,
        game.get_left(),
        game.get_right(),
        game.get_double(),
    ];
    (game.is_completed, all)
}

/// A game of opens, flags and chords, as the site would give it, with a mouse's moves put in.
fn recording(is_won: bool, rng: &mut Rng) -> Vec<u8> {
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
    let point = |ms| Point { ms, x: (ms % 480) as u16, y: (ms % 256) as u16 };
    let pointer = (0..time.as_millis() as u32).step_by(MOVE_EVERY_MS).map(point).collect();
    let original = Original { rules: Rules::Standard, clicks: Clicks::default(), pointer };
    ours::write_evf(&Transcript { layout, first, log, time, original }, None)
}
