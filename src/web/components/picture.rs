//! A step of a proof, drawn on the board.
//!
//! A picture is made of pieces, each an HTML element in one square's table cell. So the picture pans, zooms and
//! transposes with the board.

use std::collections::BTreeMap;

use crate::engine::coach::Part;
use crate::engine::proof::{Clue, Deduction, Group, Step};
use crate::engine::rules::Square;
use crate::text::proofs::letter;

#[derive(Clone, Default)]
pub struct Piece {
    pub picture: usize,
    /// The CSS class in `proofs.css` that styles this overlay on a square, such as `area` or `label`.
    pub kind: &'static str,
    pub letter: String,
    /// The sides of this square that lie on the outline of a group in a proof, as letters from `n`, `e`, `s` and `w`.
    pub edges: String,
    /// The mine count to print on a group of squares that a proof outlines. It is set on one square per group.
    pub mines: Option<usize>,
}

pub struct Picture<'a> {
    pub number: usize,
    pub pieces: &'a mut BTreeMap<Square, Vec<Piece>>,
}

impl Picture<'_> {
    pub fn draw(&mut self, part: &Part) {
        match part {
            Part::Remark(_) => {}
            Part::Area { squares, .. } => self.shape("area", "", squares, None),
            Part::Step(step) => self.step(step),
        }
    }

    fn step(&mut self, step: &Step) {
        match &step.argument {
            Deduction::Groups { .. } => {
                let (drawn, ringed) = step.drawn_and_ringed();
                self.groups(&drawn.iter().collect::<Vec<_>>(), step);
                self.ring(ringed.iter().map(|group| group.clue));
                // Outline the squares around each ringed number, to show that the groups lie among them.
                for group in ringed.iter().filter(|group| group.clue != Clue::Count) {
                    let squares: Vec<Square> =
                        group.squares.iter().copied().chain(group.clue.square()).collect();
                    self.shape("reach", "", &squares, None);
                }
            }
            Deduction::Suppose { square, trail, broken, .. } => {
                self.put(*square, Piece { kind: "supposed", ..Piece::default() });
                self.groups(&trail.iter().map(|link| &link.group).collect::<Vec<_>>(), step);
                self.ring([*broken]);
            }
            Deduction::Cases { clues, squares, ways, .. } => {
                self.ring(clues.iter().copied());
                for &square in squares {
                    let letters = (0..ways.len()).filter(|&way| ways[way].contains(&square));
                    self.put(
                        square,
                        Piece {
                            kind: "ways",
                            letter: letters.map(letter).collect(),
                            ..Piece::default()
                        },
                    );
                }
            }
        }
    }

    fn groups(&mut self, groups: &[&Group], step: &Step) {
        let is_shared =
            |at: &Square| groups.iter().filter(|group| group.squares.contains(at)).count() > 1;
        for (index, group) in groups.iter().enumerate() {
            let plain =
                group.squares.iter().min_by_key(|at| (step.safe.contains(at), is_shared(at)));
            let label = plain.map(|&at| (at, group.mines));
            self.shape("group", &letter(index), &group.squares, label);
            if let Some(number) = group.clue.square() {
                self.put(
                    number,
                    Piece { kind: "source", letter: letter(index), ..Piece::default() },
                );
            }
        }
    }

    fn ring(&mut self, clues: impl IntoIterator<Item = Clue>) {
        for number in clues.into_iter().filter_map(Clue::square) {
            self.put(number, Piece { kind: "ring", ..Piece::default() });
        }
    }

    fn shape(
        &mut self,
        kind: &'static str,
        letter: &str,
        squares: &[Square],
        label: Option<(Square, usize)>,
    ) {
        for &at in squares {
            let (row, col) = at.row_and_col();
            let sides = [
                ('n', (row - 1, col)),
                ('e', (row, col + 1)),
                ('s', (row + 1, col)),
                ('w', (row, col - 1)),
            ];
            let is_outside = |place| !squares.iter().any(|square| square.row_and_col() == place);
            let edges = sides
                .into_iter()
                .filter(|&(_, place)| is_outside(place))
                .map(|(side, _)| side)
                .collect();
            let mines = label.filter(|&(square, _)| square == at).map(|(_, mines)| mines);
            self.put(
                at,
                Piece { kind, letter: letter.to_owned(), edges, mines, ..Piece::default() },
            );
        }
    }

    fn put(&mut self, square: Square, piece: Piece) {
        let pieces = self.pieces.entry(square).or_default();
        let is_second = |first: &Piece| (first.picture, first.kind) == (self.number, piece.kind);
        let kind = if piece.kind == "group" && pieces.iter().any(is_second) {
            "group second"
        } else {
            piece.kind
        };
        pieces.push(Piece { picture: self.number, kind, ..piece });
    }
}
