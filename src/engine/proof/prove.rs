//! Chooses the way to prove a square, trying the easiest to follow first.

use super::frame::{Clue, Method, Proof};
use super::narration::{Narration, number_that_shows};
use super::search::{Aim, MAX_FRAMES, Search};
use super::step::{Content, Finding, Step};
use super::{cases, counter};
use crate::engine::rules::{Board, Cell, Square};
use crate::engine::solver::{Budget, OddsMap, Position, Result};

/// The most squares that one proof tries a "what if" on, or tries to single out with the mine counter.
const MAX_TARGETS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// Asks for a proof that any one square is safe. Of equally short proofs, the nearest to this square is preferred.
    SafeNear(Square),
    /// Asks for a proof that this square is safe, or that it is a mine.
    Settle(Square),
}

/// The result of a proof search: the steps that it took, and the one that reached its aim.
type Found = (Vec<Step>, Step);

/// Returns a proof of `goal`, or `None` if the goal is not certain. Without `odds`, it finds only what numbers prove
/// directly.
pub fn prove(
    board: &Board,
    odds: Option<&OddsMap>,
    goal: Goal,
    budget: &mut Budget,
) -> Result<Option<Proof>> {
    let prover = Prover::new(board, odds, goal, budget)?;
    if matches!(goal, Goal::Settle(square) if prover.obvious.contains(&square)) {
        return Ok(prover.narrate(None));
    }
    if odds.is_some() && prover.targets().is_empty() {
        return Ok(None);
    }
    let mut found = prover.directly(budget)?;
    for uses_counter in [false, true] {
        if found.is_none() {
            found = prover.by_supposing(uses_counter, budget)?;
        }
    }
    match (found, prover.targets().first()) {
        (Some(found), _) => Ok(prover.narrate(Some(&found))),
        (None, Some(&(answer, _))) => {
            let frames = cases::list(board, &prover.start, answer, budget)?;
            let (board, obvious) = (board.clone(), prover.obvious);
            Ok(frames.map(|frames| Proof { board, obvious, frames, answer, method: Method::Cases }))
        }
        (None, None) => Ok(None),
    }
}

/// Returns the shortest proof by contradiction that some square is safe, even if a direct proof exists.
pub fn prove_by_supposing(
    board: &Board,
    odds: &OddsMap,
    budget: &mut Budget,
) -> Result<Option<Proof>> {
    let prover = Prover::new(board, Some(odds), Goal::SafeNear(board.grid().middle()), budget)?;
    let proof = prover.by_supposing(false, budget)?.and_then(|found| prover.narrate(Some(&found)));
    Ok(proof.filter(|proof| proof.method == Method::Suppose))
}

/// Returns the mines that need no proof, in reading order. Each touches a number that equals its count of covered neighbours.
pub fn obvious_mines(position: &Position) -> Vec<Square> {
    let full = position.clues().filter(|&at| position.needs(at) == position.room(at));
    let mut mines: Vec<Square> = full.flat_map(|at| position.unknown_around(at)).collect();
    mines.sort_unstable();
    mines.dedup();
    mines
}

struct Prover<'a> {
    board: &'a Board,
    odds: Option<&'a OddsMap>,
    goal: Goal,
    obvious: Vec<Square>,
    /// The board with its obvious mines known.
    start: Position,
}

impl<'a> Prover<'a> {
    fn new(
        board: &'a Board,
        odds: Option<&'a OddsMap>,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Self> {
        budget.spend(20 * board.grid().area())?;
        let mut start = Position::new(board);
        let obvious = obvious_mines(&start);
        for &mine in &obvious {
            start.assume(mine, true);
        }
        Ok(Self { board, odds, goal, obvious, start })
    }

    /// Returns the undecided squares that the solver knows to be certain, each with `true` for a mine. Those that would
    /// meet the goal come first, nearest first.
    fn certain(&self) -> Vec<(Square, bool)> {
        let (Goal::SafeNear(near) | Goal::Settle(near)) = self.goal;
        let odds = self.odds.into_iter().flat_map(OddsMap::iter);
        let certain = odds.filter_map(|(at, odds)| Some((at, odds?.is_mine()?)));
        let mut all: Vec<_> = certain.filter(|&(at, _)| self.start.is_mine(at).is_none()).collect();
        all.sort_by_key(|&found| (!self.goal.is_met_by(found), found.0.distance(near)));
        all
    }

    /// Returns the certain squares that would meet the goal, nearest first. Squares that touch no number are all alike,
    /// so only one of them is included.
    fn targets(&self) -> Vec<(Square, bool)> {
        let wanted = self.certain().into_iter().filter(|&found| self.goal.is_met_by(found));
        let touches_number =
            |at| self.board.grid().neighbours(at).any(|near| self.start.is_open(near));
        let (near, far): (Vec<_>, Vec<_>) = wanted.partition(|&(at, _)| touches_number(at));
        near.into_iter().take(MAX_TARGETS).chain(far.first().copied()).collect()
    }

    fn directly(&self, budget: &mut Budget) -> Result<Option<Found>> {
        let aim = match self.goal {
            Goal::SafeNear(near) => Aim::SafeNear(near),
            Goal::Settle(square) => Aim::Settle(square),
        };
        // A hint should teach the simplest way forward, so it compares only two numbers at a time if it can.
        if let Aim::SafeNear(_) = aim {
            let mut search = Search::new(self.board, &self.start, aim);
            search.max_numbers = 2;
            if let Some(last) = search.run(budget)? {
                return Ok(Some((search.taken, last)));
            }
        }
        self.finish(Search::new(self.board, &self.start, aim), self.odds.is_some(), budget)
    }

    /// Pretends of each target in turn that it is the opposite of what it is. Returns the shortest way to a contradiction.
    fn by_supposing(&self, uses_counter: bool, budget: &mut Budget) -> Result<Option<Found>> {
        let mut shortest: Option<Found> = None;
        for (square, is_mine) in self.targets() {
            let mut search =
                Search::new(self.board, &self.start, Aim::Refute(square, Content::of(!is_mine)));
            search.max_frames =
                shortest.as_ref().map_or(MAX_FRAMES, |(taken, last)| last.cost(taken)) - 1;
            shortest = self.finish(search, uses_counter, budget)?.or(shortest);
        }
        Ok(shortest)
    }

    /// Runs `search` to its end. If `uses_counter` is set, it turns to the mine counter whenever the numbers run dry.
    fn finish(
        &self,
        mut search: Search,
        uses_counter: bool,
        budget: &mut Budget,
    ) -> Result<Option<Found>> {
        let mut steps_at_last_count = None;
        loop {
            if let Some(last) = search.run(budget)? {
                return Ok(Some((search.taken, last)));
            }
            if !uses_counter
                || steps_at_last_count.replace(search.taken.len()) == Some(search.taken.len())
            {
                return Ok(None);
            }
            for counted in Content::BOTH {
                let wanted = self.certain().into_iter().filter(|&(at, is_mine)| {
                    Content::of(is_mine) != counted && search.settled[at].is_none()
                });
                let wanted: Vec<Square> = wanted.map(|(at, _)| at).take(MAX_TARGETS).collect();
                for step in counter::steps(&search, counted, &wanted, budget)? {
                    let is_empty =
                        matches!(&step.finding, Finding::Settled(squares) if squares.is_empty());
                    if !is_empty {
                        search.offer(step);
                    }
                }
            }
        }
    }

    /// Turns the result of a search into a proof. With no result, the goal must be an obvious mine.
    fn narrate(&self, found: Option<&Found>) -> Option<Proof> {
        // A beginner may not see an obvious mine. So a proof of one step also shows those that it uses and have no flag.
        let (Goal::SafeNear(near) | Goal::Settle(near)) = self.goal;
        let needs_showing = |mine: Square| match found {
            None => mine == near,
            Some((
                _,
                last @ Step { clue: Some(Clue::Number(at, _)), counted: Content::Mine, .. },
            )) => {
                last.premises().next().is_none()
                    && at.is_near(mine)
                    && self.board[mine] != Cell::Flag
            }
            Some(_) => false,
        };
        let (shown, mut obvious): (Vec<_>, Vec<_>) =
            self.obvious.iter().partition(|&&mine| needs_showing(mine));
        // A number shows all its mines at once. If one of them were known beforehand, the frame would argue in a circle.
        for (number, _) in shown.iter().filter_map(|&mine| number_that_shows(self.board, mine)) {
            obvious.retain(|&mine| !number.is_near(mine) || self.board[mine] == Cell::Flag);
        }
        let mut narration = Narration::new(self.board, &obvious);
        for mine in shown {
            narration.show_obvious(mine);
        }
        if let Some((taken, last)) = found {
            narration.tell(taken, last, |decided| self.goal.is_met_by(decided));
        }
        let Narration { frames, method, .. } = narration;
        let answers =
            frames.last()?.decided().into_iter().filter(|&decided| self.goal.is_met_by(decided));
        let (answer, _) = answers.min_by_key(|(at, _)| at.distance(near))?;
        Some(Proof { board: self.board.clone(), obvious, frames, answer, method })
    }
}

impl Goal {
    fn is_met_by(self, (square, is_mine): (Square, bool)) -> bool {
        match self {
            Self::SafeNear(_) => !is_mine,
            Self::Settle(wanted) => square == wanted,
        }
    }
}
