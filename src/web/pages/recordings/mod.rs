//! Importing recorded games from desktop programs and other sites.

pub mod own;
pub mod page;
pub mod upload;
