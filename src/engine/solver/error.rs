//! Why the solver has no answer.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// No arrangement of the mines fits all the numbers.
    Impossible,
    /// The budget ran out.
    TooHard,
}

pub type Result<T> = std::result::Result<T, Error>;
