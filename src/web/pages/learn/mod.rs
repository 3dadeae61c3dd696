//! The course and its drills.

pub mod course;
pub mod drill;
