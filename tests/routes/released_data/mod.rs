//! Databases that earlier releases wrote still open, whole.

mod fixture;
mod format_1;
mod format_13;
