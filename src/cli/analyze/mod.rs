//! The `analyze` command.

mod args;
mod command;
mod drawing;
mod layout;
mod position;
mod recording;
mod timing;

pub use args::Args;
pub use command::run;
