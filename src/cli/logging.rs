//! The server's log, on standard error.

use std::io::{self, IsTerminal};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

const LEVELS: [&str; 5] = ["off", "error", "warn", "info", "debug"];

#[derive(clap::Args)]
pub struct Logging {
    /// The format of log lines
    #[arg(long, env = "MINESWEEPER_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    #[arg(ignore_case = true)]
    log_format: LogFormat,
    /// The lowest severity to log; debug also logs every request
    #[arg(long, env = "MINESWEEPER_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(LEVELS).try_map(|level| level.parse::<LevelFilter>()))]
    log_level: LevelFilter,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

pub fn start(&Logging { log_format, log_level }: &Logging) {
    // Libraries log only errors, because at other levels they may print a cookie or a query's values.
    let filter = Targets::new()
        .with_default(log_level.min(LevelFilter::ERROR))
        .with_target("minesweeper", log_level);
    // A failure to write the log, as on a full disk, must not crash the server.
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let lines = match log_format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(filter).with(lines).init();
}
