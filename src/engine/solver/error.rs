//! The solver's error type.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// No arrangement of the mines fits all the numbers.
    Impossible,
    /// The position is too hard: the solver used up its step budget, or had to track too many numbers at once.
    TooHard,
}

pub type Result<T> = std::result::Result<T, Error>;
