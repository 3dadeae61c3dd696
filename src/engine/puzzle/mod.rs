//! Puzzles: positions with a question, how they are made, and how an answer is judged.

mod example;
mod make;
mod problem;
#[cfg(test)]
mod tests;
mod topic;
mod tutorial;

pub use make::{Draft, make};
pub use problem::{Problem, Solution, Task};
pub use topic::{Filter, Topic, Topics};
pub use tutorial::{Slip, Tutorial, TutorialStep};
