//! ZiNi: an estimate of the fewest clicks that clear a layout with flags and chords.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Figures, Move, Square, SquareMap};

impl Figures<'_> {
    /// Returns the layout's ZiNi: a greedy estimate of the fewest clicks that clear it with flags and chords.
    pub fn zini(&self) -> usize {
        self.zini_route().len()
    }

    /// Returns the clicks that ZiNi counts, in order. Each step takes the chord that saves the most clicks. Ties go to
    /// the first in column order, as in other programs.
    pub fn zini_route(&self) -> Vec<Move> {
        let grid = self.layout.grid();
        let mut safe: Vec<Square> =
            grid.squares().filter(|&at| self.numbers[at].is_some()).collect();
        safe.sort_by_key(|at| at.col());
        let mut play = Greedy {
            figures: self,
            is_done: SquareMap::filled(grid, false),
            gains: SquareMap::filled(grid, i8::MIN),
            offers: BinaryHeap::new(),
            changed: safe.clone(),
            is_changed: SquareMap::filled(grid, true),
        };
        let mut plain_clicks = safe.into_iter().filter(|&at| self.parts[at].is_some());
        let mut route = Vec::new();
        loop {
            if let Some(best) = play.best_chord() {
                play.chord(best, &mut route);
            } else if let Some(square) = plain_clicks.find(|&at| !play.is_done[at]) {
                play.open(square);
                route.push(Move::Open(square));
            } else {
                return route;
            }
        }
    }
}

/// A simulated game that estimates a layout's fewest clicks (ZiNi) by chording greedily, with the mines known.
struct Greedy<'a> {
    figures: &'a Figures<'a>,
    /// Whether each square has been opened or flagged.
    is_done: SquareMap<bool>,
    gains: SquareMap<i8>,
    /// A max-heap of candidate chords, as (clicks saved, (column, square)). Ties go to the leftmost square.
    offers: BinaryHeap<(i8, Reverse<(u8, Square)>)>,
    /// The safe squares whose entry in `gains` (clicks saved by chording there) must be recomputed.
    changed: Vec<Square>,
    is_changed: SquareMap<bool>,
}

impl Greedy<'_> {
    /// Returns the square where a chord saves the most clicks, or `None` if every chord costs more than it saves.
    fn best_chord(&mut self) -> Option<Square> {
        for square in std::mem::take(&mut self.changed) {
            self.is_changed[square] = false;
            let (gain, place) = (self.gain(square), Reverse((square.col(), square)));
            if std::mem::replace(&mut self.gains[square], gain) != gain && gain >= 0 {
                self.offers.push((gain, place));
            }
        }
        // A heap entry is not removed when its square's gain changes, so stale entries are skipped here.
        std::iter::from_fn(|| self.offers.pop())
            .find(|&(gain, Reverse((_, square)))| self.gains[square] == gain)
            .map(|(_, Reverse((_, square)))| square)
    }

    /// Returns the clicks saved by flagging around `square` and chording on it, compared with opening squares singly.
    fn gain(&self, square: Square) -> i8 {
        let Figures { layout, parts, .. } = self.figures;
        let (mut gain, mut met) = (-1 - i8::from(!self.is_done[square]), [None; 9]);
        let block = layout.grid().neighbours(square).chain([square]);
        for (index, at) in block.filter(|&at| !self.is_done[at]).enumerate() {
            gain += i8::from(parts[at].is_some() && !met.contains(&parts[at]))
                - i8::from(layout.is_mine(at));
            met[index] = parts[at];
        }
        gain
    }

    /// Opens `square` if it is covered, flags the mines around it, and chords. It adds those clicks to `route`.
    fn chord(&mut self, square: Square, route: &mut Vec<Move>) {
        let layout = self.figures.layout;
        route.extend((!self.is_done[square]).then_some(Move::Open(square)));
        for at in layout.grid().neighbours(square).chain([square]) {
            route.extend((layout.is_mine(at) && !self.is_done[at]).then_some(Move::Flag(at)));
            self.open(at);
        }
        route.push(Move::Chord(square));
    }

    /// Opens `square` and flood-fills from any zero. If `square` is a mine, flags it instead.
    fn open(&mut self, square: Square) {
        let (grid, mut waiting) = (self.figures.layout.grid(), vec![square]);
        while let Some(at) = waiting.pop() {
            if !std::mem::replace(&mut self.is_done[at], true) {
                for near in grid.neighbours(at).chain([at]) {
                    let is_safe = self.figures.numbers[near].is_some();
                    if is_safe && !std::mem::replace(&mut self.is_changed[near], true) {
                        self.changed.push(near);
                    }
                }
                if self.figures.numbers[at] == Some(0) {
                    waiting.extend(grid.neighbours(at));
                }
            }
        }
    }
}
