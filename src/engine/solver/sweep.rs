//! Represents every arrangement of a region's mines as a path through a layered graph.
//!
//! The sweep takes the region's groups of squares in order, and tries each count of mines in each. Partial arrangements
//! that leave every number needing the same mines can be completed in the same ways, so they share a node. The work
//! therefore grows with a region's length, and exponentially only with its breadth.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::position::{LocalTechnique, Position, Spot};
use super::region::{Frontier, Needs, SquareClass};
use super::{Budget, Error, Result};

const STEPS_PER_EDGE: usize = 8;
const STEPS_PER_NODE: usize = 60;

/// One choice in the graph of mine arrangements: putting `mines` mines in the next set of squares leads to node `to`.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// All mine arrangements of one region (unknown squares linked by numbers), as paths through a layered graph. Each
/// layer chooses how many mines go in one set of squares that all touch the same numbers.
pub struct Sweep {
    groups: Vec<SquareClass>,
    /// For each set of interchangeable squares, the range of `edges` that holds its choices of mine count.
    layers: Vec<Range<usize>>,
    edges: Vec<Edge>,
    /// For each graph node (a partial placement of mines), whether it can be completed to satisfy every number.
    is_alive: Vec<bool>,
}

impl Sweep {
    pub fn new(groups: Vec<SquareClass>, budget: &mut Budget) -> Result<Self> {
        let mut edges = Vec::with_capacity(8 * groups.len());
        let mut layers = Vec::with_capacity(groups.len());
        let mut nodes: Vec<(Needs, u32)> = vec![(0, 0)];
        let mut next_nodes = FxHashMap::with_capacity_and_hasher(14, <_>::default());
        let mut last_node = 0;
        for group in &groups {
            let first_edge = edges.len();
            // A 1 in the slot of each number that the group touches, so that one subtraction
            // takes a mine from all their needs.
            let one_mine: Needs = group.touches().iter().map(|touch| 1 << touch.shift).sum();
            for &(needs, from) in &nodes {
                let needs = needs + group.introduces;
                budget.spend(STEPS_PER_NODE)?;
                for mines in fitting(group, needs) {
                    budget.spend(STEPS_PER_EDGE)?;
                    let to = *next_nodes
                        .entry(needs - one_mine * Needs::from(mines))
                        .or_insert_with(|| {
                            last_node += 1;
                            last_node
                        });
                    edges.push(Edge { from, to, mines });
                }
            }
            if next_nodes.is_empty() {
                return Err(Error::Impossible);
            }
            layers.push(first_edge..edges.len());
            budget.spend(next_nodes.capacity() / 8)?;
            nodes.clear();
            nodes.extend(next_nodes.drain());
        }

        // No number needs any more mines at the end, so the last layer has exactly one node.
        let mut is_alive = vec![false; last_node as usize];
        is_alive.push(true);
        for edge in edges.iter().rev() {
            is_alive[edge.from as usize] |= is_alive[edge.to as usize];
        }
        Ok(Self { groups, layers, edges, is_alive })
    }

    pub fn node_count(&self) -> usize {
        self.is_alive.len()
    }

    pub fn groups(&self) -> &[SquareClass] {
        &self.groups
    }

    /// Returns the graph edges (choices of mine count) for the `group`th set of squares, including dead ends.
    pub fn edges(&self, group: usize) -> &[Edge] {
        &self.edges[self.layers[group].clone()]
    }

    /// Returns the graph layer by layer: each set of interchangeable squares, with the edges (choices of how many mines
    /// it holds) that are part of a complete mine arrangement.
    pub fn layers(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&SquareClass, impl Iterator<Item = Edge>)> {
        self.groups.iter().zip(&self.layers).map(|(group, layer)| {
            (
                group,
                self.edges[layer.clone()]
                    .iter()
                    .copied()
                    .filter(|edge| self.is_alive[edge.to as usize]),
            )
        })
    }

    /// Returns the squares that are the same in every mine arrangement, each with whether it is a mine.
    pub fn settled(&self, position: &Position) -> Vec<(Spot, bool)> {
        let mut settled = Vec::new();
        for (group, edges) in self.layers() {
            // Bit `n` is set if some arrangement puts `n` mines in the group. The group's squares are certain if the
            // only possible count is zero, or the group's size.
            let counts = edges.fold(0u16, |counts, edge| counts | 1 << edge.mines);
            if counts == 1 || counts == 1 << group.size {
                settled.extend(
                    position.members(group.corner, group.block).map(|spot| (spot, counts != 1)),
                );
            }
        }
        settled
    }
}

/// Returns how many mines the squares of `group` may hold, given what the adjacent numbers still need (`needs`).
fn fitting(group: &SquareClass, needs: Needs) -> Range<u8> {
    let (mut least, mut most) = (0, group.size);
    for touch in group.touches() {
        let need = (needs >> touch.shift).to_le_bytes()[0] & 0xf;
        least = least.max(need.saturating_sub(touch.room_after));
        most = most.min(need);
    }
    least..most + 1
}

impl Position {
    /// Solves changed regions (unknown squares linked by numbers) until one proves a square. Returns whether any did.
    pub(super) fn advance_by_region(&mut self, budget: &mut Budget) -> Result<bool> {
        budget.spend(self.spots().len() / 64)?;
        let mut frontier = Frontier::new(self);
        while let Some(clue) = self.take_listed(LocalTechnique::Region) {
            if frontier.has_seen(clue) {
                continue;
            }
            let settled = Sweep::new(frontier.region(self, clue, budget)?, budget)?.settled(self);
            for &(spot, is_mine) in &settled {
                self.settle(spot, is_mine);
            }
            if !settled.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
