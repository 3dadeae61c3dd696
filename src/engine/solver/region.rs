//! Splits the frontier (unknown squares next to numbers) into regions that share no number, and orders each region's
//! squares for the pass that enumerates its mine arrangements, which is called a sweep.

use super::position::{Block, Position, Spot};
use super::{Budget, Error, Result};

/// The solver's state partway through placing mines: how many more each open number needs, packed as 4-bit counters.
pub type Needs = u128;
const SLOTS: u32 = Needs::BITS / 4;
const STEPS_PER_GROUP: usize = 40;

/// A group of unknown squares that touch exactly the same numbers, so only the group's total of mines matters.
pub struct SquareClass {
    pub corner: Spot,
    pub block: Block,
    pub size: u8,
    /// The mines needed by each open number that the solver first meets at these squares, packed as 4-bit counters.
    pub introduces: Needs,
    touches: [Touch; 8],
    touch_count: usize,
}

/// The bookkeeping for one open number while the solver tries mines in its neighbours, a few squares at a time.
#[derive(Clone, Copy, Default)]
pub struct Touch {
    /// The bit offset of this open number's 4-bit count of missing mines, in the `u128` that packs all such counts.
    pub shift: u8,
    /// How many of this number's unknown neighbours come after the squares now being assigned mines.
    pub room_after: u8,
}

impl SquareClass {
    pub fn touches(&self) -> &[Touch] {
        &self.touches[..self.touch_count]
    }
}

#[derive(Clone, Copy, Default)]
struct NumberVisit {
    is_seen: bool,
    touch: Touch,
}

/// Splits a position into regions (unknown squares linked by shared numbers), and tracks which it has returned.
pub struct Frontier {
    visits: Vec<NumberVisit>,
    /// The open numbers that have only some of their unknown neighbours visited so far, oldest first.
    active: Vec<Spot>,
    /// A bitmask of which 4-bit counters, each holding the mines that one open number still needs, are in use.
    used_slots: u32,
}

impl Frontier {
    pub fn new(position: &Position) -> Self {
        Self {
            visits: vec![NumberVisit::default(); position.spots().len()],
            active: Vec::new(),
            used_slots: 0,
        }
    }

    /// Whether the number or unknown square at `spot` is in a region that [`Self::region`] has already returned.
    pub fn has_seen(&self, spot: Spot) -> bool {
        self.visits[spot].is_seen
    }

    /// Returns the region of unknown squares linked to the open number at `start` through shared numbers, split into
    /// sets of squares that touch the same numbers. `start` must not be in a region that was returned earlier.
    pub fn region(
        &mut self,
        position: &Position,
        start: Spot,
        budget: &mut Budget,
    ) -> Result<Vec<SquareClass>> {
        // Counting takes time exponential in the half-done numbers, so go on with the one that has fewest squares left.
        let mut groups = Vec::with_capacity(32);
        let mut next = Some(start);
        while let Some(clue) = next {
            let corner = position.corner(clue);
            let unknown = position.state(clue).unknown();
            // Squares with the same clues make one group. They all touch this clue, so its neighbours hold the whole
            // group.
            let mut waiting: Vec<(Block, Block)> = Vec::new();
            // A 3 by 3 block, at 8 bits to a row, ends at bit 18.
            for bit in (0..19).filter(|bit| unknown >> bit & 1 == 1) {
                let square = corner + bit / 8 * position.stride() + bit % 8;
                if std::mem::replace(&mut self.visits[square].is_seen, true) {
                    continue;
                }
                let clues = clues_around(position, square) << bit;
                match waiting.iter_mut().find(|(others, _)| *others == clues) {
                    Some((_, block)) => *block |= 1 << bit,
                    None => waiting.push((clues, 1 << bit)),
                }
            }
            for (clues, block) in waiting {
                budget.spend(STEPS_PER_GROUP)?;
                groups.push(self.place(position, corner, block, clues)?);
            }
            next =
                self.active.iter().copied().min_by_key(|&clue| self.visits[clue].touch.room_after);
        }
        Ok(groups)
    }

    /// Bundles the squares in the bitset `block`, which all touch the same open numbers, and deducts them from each of
    /// those numbers' count of unvisited neighbours.
    fn place(
        &mut self,
        position: &Position,
        corner: Spot,
        block: Block,
        clues: Block,
    ) -> Result<SquareClass> {
        // `clues` holds those numbers. Bit 0 of `block` is `corner`, and bit 0 of `clues` is one up and left of that.
        let size = block.count_ones().to_le_bytes()[0];
        let mut group = SquareClass {
            corner,
            block,
            size,
            introduces: 0,
            touches: Default::default(),
            touch_count: 0,
        };
        for clue in position.members(position.corner(corner), clues) {
            if !self.has_seen(clue) {
                group.introduces += self.activate(position, clue)?;
            }
            let touch = &mut self.visits[clue].touch;
            touch.room_after -= size;
            group.touches[group.touch_count] = *touch;
            group.touch_count += 1;
        }
        for touch in group.touches().iter().filter(|touch| touch.room_after == 0) {
            self.used_slots &= !(1 << (touch.shift / 4));
        }
        self.active.retain(|&clue| self.visits[clue].touch.room_after > 0);
        Ok(group)
    }

    /// Starts tracking the open number at `clue`: gives it a free 4-bit counter in a packed integer, and returns the
    /// mines that it still needs, shifted to that counter's position.
    fn activate(&mut self, position: &Position, clue: Spot) -> Result<Needs> {
        let state = position.state(clue);
        let missing = Needs::try_from(state.missing).map_err(|_| Error::Impossible)?;
        let slot = self.used_slots.trailing_ones();
        if slot == SLOTS {
            return Err(Error::TooHard);
        }
        self.used_slots |= 1 << slot;
        let touch =
            Touch { shift: slot.to_le_bytes()[0] * 4, room_after: state.room.cast_unsigned() };
        self.visits[clue] = NumberVisit { is_seen: true, touch };
        self.active.push(clue);
        Ok(missing << touch.shift)
    }
}

/// Returns a 3 by 3 bitset, centred on `square`, of the neighbouring open numbers that touch an unknown square.
fn clues_around(position: &Position, square: Spot) -> Block {
    const BITS: [u8; 8] = [0, 1, 2, 8, 10, 16, 17, 18];
    let around = position.neighbours(square).into_iter().zip(BITS);
    around.map(|(near, bit)| Block::from(position.state(near).is_clue()) << bit).sum()
}
