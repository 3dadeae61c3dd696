//! Settings and commands.

mod analyze;
mod backup;
mod board;
mod commands;
mod data;
mod drawing;
mod english;
mod generate;
mod healthcheck;
mod logging;
mod moderate;
mod report;
mod serve;
mod settings;

pub use commands::run;
