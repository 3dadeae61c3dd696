//! Counts the mine arrangements of one region (unknown squares linked by numbers), by how many mines they use.

use std::ops::Range;

use super::odds::Odds;
use super::region::SquareClass;
use super::sweep::{Edge, Sweep};
use super::weight::Weight;
use super::{Budget, Result};

/// The solver work charged for each arrangement count that is stored. It covers the 32 bytes of memory that one takes.
const STEPS_PER_WEIGHT: usize = 40;

/// The fewest and most mines in the partial placements that reach one graph node, and where their counts are stored.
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

/// A cursor for listing a region's mine arrangements by walking their graph backwards. It is at `node`, with `mines`
/// mines still to place in the first `groups` sets of interchangeable squares.
#[derive(Clone, Copy)]
pub struct Trace {
    groups: usize,
    node: usize,
    mines: usize,
}

pub struct Tally {
    sweep: Sweep,
    spans: Vec<Span>,
    /// For each graph node and mine total, how many partial mine placements reach that node with that total.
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

    /// Returns the mine probability of this region's squares, one for each set that touches the same numbers.
    /// `outside[n]` counts the ways to fill the rest of the board when the region holds `n` mines above its minimum.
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

    /// Returns a cursor for listing this region's mine arrangements that have `extra` mines more than its minimum.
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

    /// Takes one step in listing mine arrangements: returns each mine count that the next set of squares at the cursor
    /// `trace` can hold, as `((mine count, advanced cursor), number of arrangements with that choice)`.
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

/// Returns the `(from, to)` index pairs along which `edge` carries counts of partial mine placements between its nodes.
fn linked(spans: &[Span], edge: Edge) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (from, to) = (spans[edge.from as usize], spans[edge.to as usize]);
    let skipped = usize::from(from.least + u16::from(edge.mines) - to.least);
    from.weights().zip(to.weights().start + skipped..)
}

/// Returns the binomial coefficient: the ways to choose `edge.mines` of the squares in `group` to be mines.
fn choices(group: &SquareClass, edge: Edge) -> Weight {
    Weight::of(
        (0..usize::from(edge.mines))
            .fold(1, |ways, chosen| ways * (usize::from(group.size) - chosen) / (chosen + 1)),
    )
}
