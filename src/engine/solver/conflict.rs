//! Explains why no arrangement of mines fits a board.

use super::position::{Knowledge, Position, Spot};
use super::tally::Tally;
use super::{Budget, Error, Result};
use crate::engine::rules::{Board, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// The numbers on these squares contradict each other. Without any one of them, the rest could be satisfied.
    Numbers(Vec<Square>),
    /// The numbers are consistent, but not with the board's mine total. They allow only totals within `least..=most`.
    Total { least: usize, most: usize },
}

/// Returns the reason that no arrangement of mines fits `board`. The caller must already know that none does.
pub fn conflict(board: &Board, budget: &mut Budget) -> Result<Conflict> {
    let position = Position::new(board);
    match position.possible_totals(budget) {
        Ok([least, most]) => return Ok(Conflict::Total { least, most }),
        Err(Error::Impossible) => {}
        Err(error) => return Err(error),
    }
    let is_number = |position: &Position, spot| position.state(spot).knowledge == Knowledge::Open;
    let numbers = position.spots().filter(|&spot| is_number(&position, spot));
    // One number that is wrong by itself is the plainest answer.
    if let Some(alone) = numbers.clone().find(|&spot| !position.state(spot).can_be_met()) {
        return Ok(Conflict::Numbers(position.squares([alone]).collect()));
    }
    let numbers: Vec<Spot> = numbers.collect();
    let needed = position.without_needless(numbers, budget, |fewer, budget| {
        match fewer.possible_totals(budget) {
            Err(Error::Impossible) => Ok(true),
            totals => totals.map(|_| false),
        }
    });
    Ok(Conflict::Numbers(
        needed.squares(needed.spots().filter(|&spot| is_number(&needed, spot))).collect(),
    ))
}

impl Position {
    /// Returns the lowest and the highest total of mines that the open numbers allow.
    fn possible_totals(&self, budget: &mut Budget) -> Result<[usize; 2]> {
        let mut position = self.clone();
        position.settle_locally();
        let (_, regions) = position.regions(budget)?;
        let known = position
            .spots()
            .filter(|&spot| position.state(spot).knowledge == Knowledge::Mine)
            .count();
        let least = known + regions.iter().map(Tally::least).sum::<usize>();
        let room = |region: &Tally| region.arrangements().len() - 1;
        Ok([least, least + regions.iter().map(room).sum::<usize>() + position.far_count(&regions)])
    }
}
