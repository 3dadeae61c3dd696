//! A set of squares near one centre, held as bits, so that the proof search can compare sets quickly.

use std::ops::{BitAnd, BitOr, Sub};

use crate::engine::rules::{Grid, Square};

/// A set of squares at most three rows and columns from a centre square, which the set does not itself record.
///
/// The bits are an 8 by 8 block in reading order, with the centre in the fourth row and column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nearby(u64);

/// Returns how many bits the bit of `square` lies after that of `centre`.
fn offset(centre: Square, square: Square) -> i32 {
    let position = |at: Square| 8 * i32::from(at.row()) + i32::from(at.col());
    position(square) - position(centre)
}

impl Nearby {
    pub fn of(centre: Square, squares: impl IntoIterator<Item = Square>) -> Self {
        Self(squares.into_iter().fold(0, |bits, at| bits | 1 << (27 + offset(centre, at))))
    }

    /// Returns the same squares, which must be neighbours of `centre`, as a set around another square at most two away.
    pub fn recentred(self, centre: Square, new_centre: Square) -> Self {
        Self(self.0.rotate_left(offset(new_centre, centre).rem_euclid(64).unsigned_abs()))
    }

    /// Returns the squares of the set that are neighbours of `centre`.
    pub fn squares(self, centre: Square, grid: Grid) -> impl Iterator<Item = Square> {
        grid.neighbours(centre).filter(move |&at| !(self & Self::of(centre, [at])).is_empty())
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl BitAnd for Nearby {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Nearby {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Nearby {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
