//! ZiNi: an estimate of the fewest clicks that clear a layout with flags and chords.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Figures, Square, SquareMap};

impl Figures<'_> {
    /// It always takes the chord that saves most, and the first in column order of those that tie,
    /// as other programs do.
    pub fn zini(&self) -> usize {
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
        let mut clicks = 0;
        loop {
            if let Some(best) = play.best_chord() {
                clicks += play.chord(best);
            } else if let Some(square) = plain_clicks.find(|&at| !play.is_done[at]) {
                play.open(square);
                clicks += 1;
            } else {
                return clicks;
            }
        }
    }
}

/// A game that is played with the mines known.
struct Greedy<'a> {
    figures: &'a Figures<'a>,
    /// Whether each square is open, or flagged.
    is_done: SquareMap<bool>,
    gains: SquareMap<i8>,
    /// Each gain that is not negative, with its square's place in column order.
    offers: BinaryHeap<(i8, Reverse<(u8, Square)>)>,
    /// The safe squares whose gain may have changed.
    changed: Vec<Square>,
    is_changed: SquareMap<bool>,
}

impl Greedy<'_> {
    /// The square whose chord saves most, if any chord pays for itself.
    fn best_chord(&mut self) -> Option<Square> {
        for square in std::mem::take(&mut self.changed) {
            self.is_changed[square] = false;
            let (gain, place) = (self.gain(square), Reverse((square.col(), square)));
            if std::mem::replace(&mut self.gains[square], gain) != gain && gain >= 0 {
                self.offers.push((gain, place));
            }
        }
        // An offer stays in the heap when its gain changes, and is passed over here.
        std::iter::from_fn(|| self.offers.pop())
            .find(|&(gain, Reverse((_, square)))| self.gains[square] == gain)
            .map(|(_, Reverse((_, square)))| square)
    }

    /// The 3BV that chording here would clear, less the clicks that it would take.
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

    /// Opens a square if need be, flags its mines and chords. Returns how many clicks that is.
    fn chord(&mut self, square: Square) -> usize {
        let layout = self.figures.layout;
        let mut clicks = 1 + usize::from(!self.is_done[square]);
        for at in layout.grid().neighbours(square).chain([square]) {
            clicks += usize::from(layout.is_mine(at) && !self.is_done[at]);
            self.open(at);
        }
        clicks
    }

    /// On a mine, it plants a flag.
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
