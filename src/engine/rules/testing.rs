//! Test helpers: boards drawn in ASCII, and proptest strategies. In an ASCII picture, any white space ends a row.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Board, Cell, Game, Grid, Layout, Move, Size, Square, TimedMove};

/// Returns a proptest configuration with a fixed seed, so that every run tests the same cases.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn words(picture: &str) -> Vec<&str> {
    picture.split_whitespace().collect()
}

fn read(picture: &str) -> (Grid, impl Iterator<Item = (Square, char)>) {
    let rows = words(picture);
    let grid = Grid::new(rows.len(), rows[0].len()).unwrap();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "a ragged picture");
    (grid, grid.squares().zip(rows.into_iter().flat_map(str::chars)))
}

/// Parses a mine layout from an ASCII picture, in which `*` is a mine.
pub fn layout(picture: &str) -> Layout {
    let (grid, glyphs) = read(picture);
    Layout::new(grid, glyphs.filter(|&(_, glyph)| glyph == '*').map(|(square, _)| square))
}

/// Parses a visible board from an ASCII picture that uses the characters of [`Cell::glyph`].
pub fn board(picture: &str, mines: usize) -> Board {
    let (grid, glyphs) = read(picture);
    let mut board = Board::covered(Size::new(grid, mines).unwrap());
    for (square, glyph) in glyphs {
        board[square] = Cell::from_glyph(glyph).unwrap();
    }
    board
}

pub fn draw(board: &Board) -> Vec<String> {
    let glyphs: Vec<char> = board.glyphs().chars().collect();
    glyphs.chunks(board.grid().cols().into()).map(String::from_iter).collect()
}

/// Returns the game after playing `moves`, separated by `;` and one second apart, on the layout in `picture`.
pub fn play(picture: &str, moves: &str) -> Game {
    let mines = layout(picture);
    let mut game = Game::new(mines.size());
    game.lay_mines(mines, None);
    for (second, text) in (0..).zip(moves.split_terminator(';')) {
        let action = Move::parse(text, game.board().grid()).unwrap();
        game.apply(TimedMove { at: Duration::from_secs(second), action }).unwrap();
    }
    game
}

pub fn any_grid(side: usize) -> impl Strategy<Value = Grid> {
    (1..=side, 1..=side).prop_map(|(rows, cols)| Grid::new(rows, cols).unwrap())
}

pub fn any_square(grid: Grid) -> impl Strategy<Value = Square> {
    select(grid.squares().collect::<Vec<_>>())
}

pub fn grid_and_square(side: usize) -> impl Strategy<Value = (Grid, Square)> {
    any_grid(side).prop_flat_map(|grid| (Just(grid), any_square(grid)))
}

pub fn any_layout(side: usize) -> impl Strategy<Value = Layout> {
    any_grid(side).prop_flat_map(|grid| {
        prop::collection::vec(any_square(grid), 0..=grid.area() / 3)
            .prop_map(move |mines| Layout::new(grid, mines))
    })
}

pub fn any_move(grid: Grid) -> impl Strategy<Value = Move> {
    let verbs: [fn(Square) -> Move; 4] = [Move::Open, Move::Flag, Move::Unflag, Move::Chord];
    let on_square =
        (select(verbs.to_vec()), any_square(grid)).prop_map(|(verb, square)| verb(square));
    prop_oneof![20 => on_square, 1 => Just(Move::Pause), 3 => Just(Move::Resume), 1 => Just(Move::Hint)]
}

pub fn any_layout_and_moves() -> impl Strategy<Value = (Layout, Vec<Move>)> {
    any_layout(7).prop_flat_map(|mines| {
        let moves = prop::collection::vec(any_move(mines.grid()), 0..40);
        (Just(mines), moves)
    })
}
