//! The puzzle pages: rated puzzles, their themes, the sprint, and a player's own mistakes.

mod card;
pub mod mistakes;
pub mod rated;
pub mod sprint;
pub mod topics;
