//! Counts the mine arrangements of one region (unknown squares linked by numbers), by how many mines they use.

use std::ops::Range;

use super::odds::Odds;
use super::region::SquareClass;
use super::sweep::{Edge, Sweep};
use super::weight::Weight;
use super::{Budget, Result};

/// The budget cost of each (graph node, mine count) pair, for which two 16-byte weights are stored.
const STEPS_PER_WEIGHT: usize = 40;

/// The range of mine totals possible at one node of the graph of arrangements, and its offset in `Tally::forward`.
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

/// A place in a backward walk through the graph of mine arrangements: at `node`, with `mines` mines still to place in
/// the first `groups` groups of squares.
#[derive(Clone, Copy)]
pub struct Trace {
    groups: usize,
    node: usize,
    mines: usize,
}

pub struct Tally {
    sweep: Sweep,
    spans: Vec<Span>,
    /// For each graph node and each total of mines, the number of ways to reach that node having placed that total.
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

    /// Returns the fewest mines that this region of the board can hold.
    pub fn least(&self) -> usize {
        self.end().least.into()
    }

    /// Returns the region's number of arrangements for each mine count, starting from the count [`Self::least`].
    pub fn arrangements(&self) -> &[Weight] {
        &self.forward[self.end().weights()]
    }

    /// Returns each group of squares with the chance that a square in it is a mine. `outside[n]` is the number of ways
    /// to fill the rest of the board when this area holds `n` more mines than its minimum.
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

    /// Returns the starting point for listing this area's mine arrangements that have `self.least() + extra` mines.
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

    /// Returns the choices for the last group of squares that `trace` has yet to fill, each as `((mines in the group,
    /// trace after that choice), number of arrangements with that choice)`.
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

/// Returns index pairs `(from, to)` into `Tally::forward`: following `edge` adds the count at `from` to that at `to`.
fn linked(spans: &[Span], edge: Edge) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (from, to) = (spans[edge.from as usize], spans[edge.to as usize]);
    let skipped = usize::from(from.least + u16::from(edge.mines) - to.least);
    from.weights().zip(to.weights().start + skipped..)
}

/// Returns the number of ways to place `edge.mines` mines in the squares of `group`.
fn choices(group: &SquareClass, edge: Edge) -> Weight {
    Weight::of(
        (0..usize::from(edge.mines))
            .fold(1, |ways, chosen| ways * (usize::from(group.size) - chosen) / (chosen + 1)),
    )
}
