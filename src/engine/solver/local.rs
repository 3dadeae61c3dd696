//! The solver's two simplest techniques: deducing from one number, and from two numbers that share neighbours.

use super::position::{Block, LocalTechnique, Position, Spot};

/// The squares that one or two numbers prove safe or mines, as bitsets so that a deduction allocates nothing.
#[derive(Clone, Copy)]
pub struct LocalFinding {
    pub corner: Spot,
    pub safe: Block,
    pub mines: Block,
}

impl Position {
    /// Returns the neighbours that the number at `clue` proves safe or mines by itself, or `None` if it proves nothing.
    pub(super) fn single(&self, clue: Spot) -> Option<LocalFinding> {
        let (state, corner) = (self.state(clue), self.corner(clue));
        match state.missing {
            0 => Some(LocalFinding { corner, safe: state.unknown(), mines: 0 }),
            missing if missing == state.room => {
                Some(LocalFinding { corner, safe: 0, mines: state.unknown() })
            }
            _ => None,
        }
    }

    /// Returns each number that proves squares safe or mines when compared with the one at `clue`, and those squares.
    pub(super) fn pairs(&self, clue: Spot) -> impl Iterator<Item = (Spot, LocalFinding)> {
        // If A's extra mines over B fill the squares that only A touches, those that only B touches are safe.
        // Both neighbourhoods fit a 7 by 7 block with `clue` in the middle.
        let top_left = clue - 2 * self.stride() - 2;
        let corner = top_left.wrapping_sub(self.stride() + 1);
        let this = self.state(clue);
        // Shifted two rows down and two columns right, into the middle of that block.
        let ours = this.unknown() << (2 * 8 + 2);
        // Only the numbers within two squares can share a neighbour with this one.
        (0..25).filter_map(move |index| {
            let (down, right) = (index / 5, index % 5);
            let other = top_left + down * self.stride() + right;
            let that = self.state(other);
            let theirs = that.unknown() << (down * 8 + right);
            if !that.is_clue() || ours & theirs == 0 || ours == theirs {
                return None;
            }
            let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
            let surplus = i64::from(this.missing - that.missing);
            if surplus == i64::from(only_ours.count_ones()) {
                Some((other, LocalFinding { corner, safe: only_theirs, mines: only_ours }))
            } else if -surplus == i64::from(only_theirs.count_ones()) {
                Some((other, LocalFinding { corner, safe: only_ours, mines: only_theirs }))
            } else {
                None
            }
        })
    }

    /// Makes one deduction from one or two numbers, and returns whether it found one.
    pub(super) fn advance_locally(&mut self) -> bool {
        // Only changed numbers are queued. One that yields nothing moves on to the next technique's queue.
        while let Some(clue) = self.take_listed(LocalTechnique::Single) {
            match self.single(clue) {
                Some(finding) => return self.accept(finding),
                None => self.list(LocalTechnique::Pair, clue),
            }
        }
        while let Some(clue) = self.take_listed(LocalTechnique::Pair) {
            let found = self.pairs(clue).next();
            self.list(
                if found.is_some() { LocalTechnique::Pair } else { LocalTechnique::Region },
                clue,
            );
            if let Some((_, finding)) = found {
                return self.accept(finding);
            }
        }
        false
    }

    fn accept(&mut self, LocalFinding { corner, safe, mines }: LocalFinding) -> bool {
        self.members(corner, mines).for_each(|spot| self.settle(spot, true));
        self.members(corner, safe).for_each(|spot| self.settle(spot, false));
        true
    }
}
