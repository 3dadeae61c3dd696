//! Our generator, solver and reader of recordings beside ms_toollib and Simon Tatham's Mines, on one thread.

#[path = "../../../support/recording.rs"]
mod recording;
mod recordings;
#[path = "../../../support/timing.rs"]
mod timing;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use minesweeper::unstable::{self as ours, Board, Budget, Cell, Figures, Grid, Level, Odds, Size};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use timing::{Timings, print_heading};

fn main() {
    let mut rng = Rng::seed_from_u64(1);
    print_heading();
    for (level, boards) in Level::ALL.into_iter().zip([5000, 3000, 1000]) {
        no_guess(&level.to_string(), level.size(), boards, &mut rng);
    }
    for (rows, cols, mines, boards) in
        [(16, 30, 170, 300), (16, 30, 240, 20), (100, 100, 2000, 100)]
    {
        let size = Size::new(Grid::new(rows, cols).unwrap(), mines).unwrap();
        no_guess(&format!("{rows}×{cols}/{mines}"), size, boards, &mut rng);
    }
    probabilities(&mut rng);
    recordings::compare(&mut Rng::seed_from_u64(1));
    println!();
    for level in Level::ALL {
        share_cleared(level, &mut rng);
    }
    for (rows, cols, counts) in
        [(9, 9, [20, 25, 30]), (16, 30, [100, 115, 130]), (100, 100, [1600, 1800, 2000])]
    {
        for mines in counts {
            share_repaired(Size::new(Grid::new(rows, cols).unwrap(), mines).unwrap(), &mut rng);
        }
    }
}

fn no_guess(name: &str, size: Size, boards: usize, rng: &mut Rng) {
    let work = format!("No-guess {name}");
    let (grid, first) = (size.grid(), size.grid().middle());
    let (timings, layouts) =
        Timings::of(0..boards, |_| ours::no_guess(size, first, rng, &mut Budget::full()).unwrap());
    let mean = |total: usize, count: usize| format!("mean 3BV {}", total / count);
    let bbbv = layouts.iter().map(|layout| usize::from(Figures::of(layout).bbbv)).sum();
    timings.print(&work, "ours", &mean(bbbv, boards));

    let [rows, cols, row, col] =
        [grid.rows(), grid.cols(), first.row() - 1, first.col() - 1].map(usize::from);
    let peer = |who: &str, boards: usize, deal: &dyn Fn() -> (Vec<Vec<i32>>, bool)| {
        let (timings, dealt) = Timings::of(0..boards, |_| deal());
        let bbbv = mean(dealt.iter().map(|(layout, _)| ms_toollib::cal_bbbv(layout)).sum(), boards);
        let failed = dealt.iter().filter(|(_, is_solvable)| !is_solvable).count();
        timings.print(&work, who, &format!("{bbbv}, {failed} of {boards} failed"));
    };
    if Level::with_size(size).is_some() {
        let draw = || ms_toollib::laymine_solvable(rows, cols, size.mines(), row, col, 1_000_000);
        peer("ms_toollib, drawing", boards, &draw);
    }
    if rows < 100 {
        let repair = || ms_toollib::laymine_solvable_adjust(rows, cols, size.mines(), row, col);
        peer("ms_toollib, repairing", boards.min(300), &repair);
    }
    tatham(size, boards).print(&work, "Tatham", "");
}

/// Times the gaps between the boards that one process prints, which leaves out its start-up.
/// It chooses its own first square.
fn tatham(size: Size, boards: usize) -> Timings {
    let kind = format!("{}x{}n{}", size.grid().cols(), size.grid().rows(), size.mines());
    let mut process = Command::new("stdbuf")
        .args(["-oL", "sgt-mines", "--generate", &(boards + 1).to_string(), &kind])
        .env("PATH", format!("{}:/usr/games", std::env::var("PATH").unwrap()))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    lines.next().expect("install sgt-puzzles").unwrap();
    let (timings, _) = Timings::of(0..boards, |_| lines.next().unwrap().unwrap());
    assert!(process.wait().unwrap().success());
    timings
}

fn probabilities(rng: &mut Rng) {
    const WORK: &str = "Expert probabilities";
    let positions: Vec<Board> =
        std::iter::repeat_with(|| mid_game(rng)).flatten().take(2000).collect();
    let (timings, odds) =
        Timings::of(&positions, |board| ours::odds(board, &mut Budget::full()).unwrap());
    timings.print(WORK, "ours", "");

    let as_theirs = |board: &Board| {
        let number =
            |square| if let Cell::Open(number) = board[square] { number.into() } else { 10 };
        let cells: Vec<i32> = board.grid().squares().map(number).collect();
        cells.chunks(30).map(Vec::from).collect::<Vec<_>>()
    };
    let inputs = || positions.iter().map(as_theirs).collect::<Vec<_>>();
    let (timings, theirs) = Timings::of(inputs(), |mut board| {
        ms_toollib::mark_board(&mut board, true).unwrap();
        ms_toollib::cal_probability_enum(&board, 99.0).unwrap().0
    });
    let grid = Level::Expert.size().grid();
    let gaps = odds.iter().zip(theirs).flat_map(|(ours, theirs)| {
        theirs.into_iter().map(|((row, col), risk)| {
            (ours[grid.square(row + 1, col + 1).unwrap()].unwrap().probability() - risk).abs()
        })
    });
    timings.print(
        WORK,
        "ms_toollib, enumerating",
        &format!("differs by at most {:.0e}", gaps.fold(0.0, f64::max)),
    );
    let (timings, _) =
        Timings::of(inputs(), |board| ms_toollib::cal_probability_csp(&board, 99.0).is_ok());
    timings.print(WORK, "ms_toollib, CSP", "");
}

/// The positions of one game in which a fifth to four fifths of the safe squares are open. Each
/// turn opens all that is proved safe, or else the safest square.
fn mid_game(rng: &mut Rng) -> Vec<Board> {
    let size = Level::Expert.size();
    let layout = ours::classic(size, size.grid().middle(), rng);
    let (mut board, mut positions) = (Board::covered(size), Vec::new());
    let (mut next, mut opened) = (vec![size.grid().middle()], 0);
    while next.iter().all(|&square| !layout.is_mine(square)) && opened < size.safe_squares() * 4 / 5
    {
        if opened > size.safe_squares() / 5 {
            positions.push(board.clone());
        }
        while let Some(square) = next.pop() {
            if board[square] == Cell::Covered {
                board[square] = Cell::Open(layout.number(square));
                opened += 1;
                next.extend(size.grid().neighbours(square).filter(|_| layout.number(square) == 0));
            }
        }
        let odds = ours::odds(&board, &mut Budget::full()).unwrap();
        let covered = || odds.iter().filter_map(|(square, odds)| Some((square, odds?)));
        next =
            covered().filter(|&(_, odds)| odds == Odds::Safe).map(|(square, _)| square).collect();
        if next.is_empty() {
            let safest = covered().min_by(|a, b| a.1.probability().total_cmp(&b.1.probability()));
            next.extend(safest.map(|(square, _)| square));
        }
    }
    positions
}

fn share_cleared(level: Level, rng: &mut Rng) {
    const BOARDS: u32 = 50_000;
    let (size, first) = (level.size(), level.size().grid().middle());
    let clears = |_| {
        u32::from(
            ours::clear(&ours::classic(size, first, rng), first, &mut Budget::full())
                .unwrap()
                .is_solved(),
        )
    };
    let share = 100.0 * f64::from((0..BOARDS).map(clears).sum::<u32>()) / f64::from(BOARDS);
    println!("{level}: the solver clears {share:.1}% of {BOARDS} random boards");
}

/// A board was repaired if it is none of the plain draws that its random source would give.
fn share_repaired(size: Size, rng: &mut Rng) {
    let (grid, first) = (size.grid(), size.grid().middle());
    let is_repaired = |_: &u32| {
        let mut copy = rng.clone();
        let dealt = ours::no_guess(size, first, rng, &mut Budget::full()).unwrap();
        (0..=1_000_000 / grid.area()).all(|_| ours::classic(size, first, &mut copy) != dealt)
    };
    let repaired = (0..100).filter(is_repaired).count();
    println!(
        "{}×{}/{}: {repaired} of 100 boards were repaired",
        grid.rows(),
        grid.cols(),
        size.mines()
    );
}
