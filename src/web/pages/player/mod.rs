//! A player's account pages: their name, their sign-in key, and exporting or deleting their data.

pub mod archive;
pub mod export;
pub mod key;
pub mod page;
pub mod sign_in;
