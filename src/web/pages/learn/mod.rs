//! The course, the tutorial, and the pages on the rules, controls and words.

pub mod course;
mod examples;
pub mod reference;
pub mod tutorial;
