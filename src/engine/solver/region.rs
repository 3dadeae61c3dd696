//! Splits the frontier into regions that share no number, each put in an order for sweeping.

use super::position::{Block, Position, Spot};
use super::{Budget, Error, Result};

/// The mines that each part-swept number still needs, four bits apiece.
pub type Needs = u128;
const SLOTS: u32 = Needs::BITS / 4;
const STEPS_PER_GROUP: usize = 40;

/// Unknown squares that touch exactly the same numbers, so only their count of mines matters.
pub struct SquareClass {
    pub corner: Spot,
    pub block: Block,
    pub size: u8,
    /// The needs of the numbers that this group is the first to touch.
    pub introduces: Needs,
    touches: [Touch; 8],
    touch_count: usize,
}

/// One number that a group touches.
#[derive(Clone, Copy, Default)]
pub struct Touch {
    /// Where its need lies in [`Needs`].
    pub shift: u8,
    /// How many of its unknown squares come later in the sweep.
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

/// Hands out each region of a position once.
pub struct Frontier {
    visits: Vec<NumberVisit>,
    /// The numbers that are part-swept, oldest first.
    active: Vec<Spot>,
    /// A bit for each four-bit slot of [`Needs`] that a part-swept number holds.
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

    /// Whether this number or unknown square is in a region that has been handed out.
    pub fn has_seen(&self, spot: Spot) -> bool {
        self.visits[spot].is_seen
    }

    /// The region of a clue that has not been seen yet.
    ///
    /// A sweep's cost grows exponentially with the numbers that are part-swept at once, so this
    /// always goes on with the one that is closest to finished.
    pub fn region(
        &mut self,
        position: &Position,
        start: Spot,
        budget: &mut Budget,
    ) -> Result<Vec<SquareClass>> {
        let mut groups = Vec::with_capacity(32);
        let mut next = Some(start);
        while let Some(clue) = next {
            let corner = position.corner(clue);
            let unknown = position.state(clue).unknown();
            // Squares with the same clues make one group. They all touch this clue, so comparing
            // its own neighbours finds the whole group.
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

    /// `clues` is a block whose corner is one further up and left than `corner`.
    fn place(
        &mut self,
        position: &Position,
        corner: Spot,
        block: Block,
        clues: Block,
    ) -> Result<SquareClass> {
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

    /// Gives a number a slot, and returns its need in that slot.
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

/// The clues around a square, as a 3 by 3 block with the square in its middle.
fn clues_around(position: &Position, square: Spot) -> Block {
    const BITS: [u8; 8] = [0, 1, 2, 8, 10, 16, 17, 18];
    let around = position.neighbours(square).into_iter().zip(BITS);
    around.map(|(near, bit)| Block::from(position.state(near).is_clue()) << bit).sum()
}
