//! The command-line interface: the server's settings and the subcommands.

mod analyze;
mod autoplay;
mod backup;
mod board;
mod boards;
mod commands;
mod data;
mod english;
mod generate;
mod healthcheck;
mod logging;
mod moderate;
mod progress;
mod restore;
mod serve;
mod settings;
mod words;

pub use commands::run;
