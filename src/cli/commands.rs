//! Defines the subcommands, and runs the one that the command line names.

use std::ffi::OsStr;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::english::report;
use super::{analyze, autoplay, backup, generate, healthcheck, moderate, restore, serve, settings};

/// Minesweeper for any browser. With no command, it serves the game.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: settings::ServeArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game
    Serve(Box<settings::ServeArgs>),
    /// Generate boards in the same way as the server
    Generate(generate::Args),
    /// Find the best move on a partly played board, or print statistics for a mine layout or a recorded game
    Analyze(analyze::Args),
    /// Let the solver play the boards that `generate` makes, and report how many it wins
    Autoplay(autoplay::Args),
    /// Write a consistent copy of the database, even while the server runs
    Backup(backup::Args),
    /// Check a backup and restore the database from it
    ///
    /// Stop the server first. The old database is kept for a week, and then the server deletes it.
    Restore(restore::Args),
    /// Exit with 0 if the server is healthy
    Healthcheck(settings::Listen),
    /// List, rename or remove players
    Players(moderate::Players),
    /// Remove one game's result from all records and leaderboards
    Strike(moderate::Strike),
}

/// Runs the command that the process's arguments name.
#[must_use]
pub fn run() -> ExitCode {
    let matches = ignore_empty_variables(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let success = |()| ExitCode::SUCCESS;
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve.into())) {
        Command::Serve(args) => serve::run(*args).map(success),
        Command::Generate(args) => generate::run(&args).map(success),
        Command::Analyze(args) => analyze::run(&args),
        Command::Autoplay(args) => autoplay::run(&args).map(success),
        Command::Backup(args) => backup::run(args).map(success),
        Command::Restore(args) => restore::run(args).map(success),
        Command::Healthcheck(listen) => healthcheck::run(listen.address).map(success),
        Command::Players(args) => moderate::players(args).map(success),
        Command::Strike(args) => moderate::strike(&args).map(success),
    };
    outcome.unwrap_or_else(|error| report(&error))
}

/// Makes `command` treat an empty environment variable (`NAME=`) as unset. Otherwise clap would take it as a value.
fn ignore_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |name| std::env::var_os(name).is_some_and(|value| value.is_empty());
    command
        .mut_args(|flag| {
            if flag.get_env().map(OsStr::to_owned).is_some_and(is_empty) {
                flag.env(None)
            } else {
                flag
            }
        })
        .mut_subcommands(ignore_empty_variables)
}
