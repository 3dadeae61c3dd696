//! Reading Expert recordings and working out their figures. Both programs must find the same.

use minesweeper::unstable::{self as ours, Figures, Status};
use ms_toollib::EvfVideo;
use ms_toollib::videos::NewSomeVideo2;
use rand::rngs::Xoshiro256PlusPlus as Rng;

use crate::recording::recording;
use crate::timing::Timings;

const GAMES: usize = 300;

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
