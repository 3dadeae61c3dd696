//! The moves of one request, and which of them are new.

use std::collections::HashMap;

use crate::app::error::{Error, Result};
use crate::model::Token;
use crate::rules::{Game, Move};

#[derive(Clone, Debug)]
pub struct Batch {
    pub moves: Vec<Move>,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub enum Source {
    /// A plain form or a program, which may say what revision it was showing.
    Form { revision: Option<u32> },
    /// Our script, which repeats every move until it is answered.
    Script(Numbering),
}

#[derive(Clone, Debug)]
pub struct Numbering {
    /// Names this load of the page.
    pub sender: Token,
    /// How many moves the page made before the first of this batch.
    pub after: u32,
    /// The revision that the page shows.
    pub revision: u32,
}

impl Batch {
    /// The revision that a reply may build on, instead of sending the whole board.
    pub(in crate::app) fn shown_revision(&self) -> Option<u32> {
        match &self.source {
            Source::Form { .. } => None,
            Source::Script(numbering) => Some(numbering.revision),
        }
    }

    /// The moves that `game` has not had yet, given how far each page has got.
    pub(in crate::app) fn new_moves(
        &self,
        game: &Game,
        applied_by_sender: &HashMap<Token, u32>,
    ) -> Result<&[Move]> {
        match &self.source {
            Source::Script(numbering) if numbering.revision > game.revision() => {
                Err(Error::OutOfStep)
            }
            _ if game.status().is_over() => Ok(&[]),
            Source::Script(Numbering { sender, after, .. }) => {
                let applied = applied_by_sender.get(sender).copied().unwrap_or(0);
                let repeats = applied.checked_sub(*after).ok_or(Error::OutOfStep)?;
                Ok(self.moves.get(repeats as usize..).unwrap_or_default())
            }
            Source::Form { revision } => {
                // The same form sent twice: its one move is all that has happened since.
                let is_repeat = revision
                    .is_some_and(|shown| game.revision().checked_sub(shown) == Some(1))
                    && game.last_turn().is_some_and(|turn| self.moves == [turn.action]);
                Ok(if is_repeat { &[] } else { &self.moves })
            }
        }
    }
}
