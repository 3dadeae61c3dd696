//! Counts a region's arrangements, by how many mines they use.

use std::ops::Range;

use super::odds::Odds;
use super::region::SquareClass;
use super::sweep::{Edge, Sweep};
use super::weight::Weight;
use super::{Budget, Result};

/// Two weights of 16 bytes are kept for each count of mines at each node.
const STEPS_PER_WEIGHT: usize = 40;

/// The counts of mines with which a node can be reached, and where their weights are kept.
#[derive(Clone, Copy)]
struct Span {
    least: u16,
    most: u16,
    start: u32,
}

impl Span {
    fn weights(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.most - self.least) + 1
    }
}

/// A point on the way back through a region: the groups that are left hold `mines` and lead to `node`.
#[derive(Clone, Copy)]
pub struct Trace {
    groups: usize,
    node: usize,
    mines: usize,
}

pub struct Tally {
    sweep: Sweep,
    spans: Vec<Span>,
    /// For each node and count of mines, the partial arrangements that lead there.
    forward: Vec<Weight>,
}

impl Tally {
    pub fn new(sweep: Sweep, budget: &mut Budget) -> Result<Self> {
        let mut spans = vec![Span { least: u16::MAX, most: 0, start: 0 }; sweep.node_count()];
        spans[0].least = 0;
        for edge in sweep.layers().flat_map(|(_, edges)| edges) {
            let (from, to) = (spans[edge.from as usize], &mut spans[edge.to as usize]);
            to.least = to.least.min(from.least + u16::from(edge.mines));
            to.most = to.most.max(from.most + u16::from(edge.mines));
        }
        let mut total = 0;
        for span in spans.iter_mut().filter(|span| span.least <= span.most) {
            budget.spend(span.weights().len() * STEPS_PER_WEIGHT)?;
            span.start = total;
            total += u32::from(span.most - span.least) + 1;
        }

        let mut forward = vec![Weight::ZERO; total as usize];
        forward[0] = Weight::ONE;
        for (group, edges) in sweep.layers() {
            for edge in edges {
                let ways = choices(group, edge);
                for (from, to) in linked(&spans, edge) {
                    let arriving = forward[from] * ways;
                    forward[to] += arriving;
                }
            }
        }
        Ok(Self { sweep, spans, forward })
    }

    /// The fewest mines that the region can hold.
    pub fn least(&self) -> usize {
        self.end().least.into()
    }

    /// How many arrangements there are with the least mines, with one more, and so on.
    pub fn arrangements(&self) -> &[Weight] {
        &self.forward[self.end().weights()]
    }

    /// The odds in each group. For each count in [`Self::arrangements`], `outside` is the number
    /// of ways to place the other mines in the rest of the board.
    pub fn odds(&self, outside: &[Weight]) -> impl Iterator<Item = (&SquareClass, Odds)> {
        let mut backward = vec![Weight::ZERO; self.forward.len()];
        backward[self.end().weights()].copy_from_slice(outside);
        self.sweep.layers().rev().map(move |(group, edges)| {
            let (mut mined, mut clear) = (Weight::ZERO, Weight::ZERO);
            for edge in edges {
                let ways = choices(group, edge);
                let mut through = Weight::ZERO;
                for (from, to) in linked(&self.spans, edge) {
                    let leaving = backward[to] * ways;
                    backward[from] += leaving;
                    through += self.forward[from] * leaving;
                }
                mined += through * Weight::of(edge.mines.into());
                clear += through * Weight::of((group.size - edge.mines).into());
            }
            (group, Odds::of(mined, clear))
        })
    }

    pub fn groups(&self) -> std::slice::Iter<'_, SquareClass> {
        self.sweep.groups().iter()
    }

    /// The end of the arrangements that have `extra` more mines than the least.
    pub fn trace(&self, extra: usize) -> Trace {
        Trace {
            groups: self.groups().len(),
            node: self.spans.len() - 1,
            mines: self.least() + extra,
        }
    }

    pub fn group_before(&self, trace: Trace) -> Option<&SquareClass> {
        self.sweep.groups().get(trace.groups.checked_sub(1)?)
    }

    /// Each count of mines that the group before `trace` may hold, with where that leads back to
    /// and how many arrangements go that way.
    pub fn retrace(&self, trace: Trace) -> impl Iterator<Item = ((usize, Trace), Weight)> + Clone {
        let groups = trace.groups - 1;
        let arriving =
            self.sweep.edges(groups).iter().filter(move |edge| edge.to as usize == trace.node);
        arriving.filter_map(move |&edge| {
            let (count, node) = (usize::from(edge.mines), edge.from as usize);
            let (mines, span) = (trace.mines.checked_sub(count)?, self.spans[node]);
            let ways = *self.forward[span.weights()].get(mines.checked_sub(span.least.into())?)?;
            let ways = ways * choices(&self.sweep.groups()[groups], edge);
            (!ways.is_zero()).then_some(((count, Trace { groups, node, mines }), ways))
        })
    }

    fn end(&self) -> Span {
        self.spans[self.spans.len() - 1]
    }
}

/// The pairs of weights that an edge joins, one for each count of mines before it.
fn linked(spans: &[Span], edge: Edge) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (from, to) = (spans[edge.from as usize], spans[edge.to as usize]);
    let skipped = usize::from(from.least + u16::from(edge.mines) - to.least);
    from.weights().zip(to.weights().start + skipped..)
}

/// The ways to choose which squares of the group hold the edge's mines.
fn choices(group: &SquareClass, edge: Edge) -> Weight {
    Weight::of(
        (0..usize::from(edge.mines))
            .fold(1, |ways, chosen| ways * (usize::from(group.size) - chosen) / (chosen + 1)),
    )
}
