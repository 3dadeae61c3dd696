//! The arguments of the `analyze` command.

use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// For a layout, say whether it can be cleared from this square without a guess
    #[arg(long, value_name = "ROW,COL")]
    pub first: Option<String>,
    /// For a position with no header, its total of mines
    #[arg(long, value_name = "M")]
    pub mines: Option<usize>,
    /// For a position, add to the JSON the square that a hint would open, and the chances to win
    #[arg(long)]
    pub advice: bool,
    /// Print one line of JSON for each board
    #[arg(long)]
    pub json: bool,
    /// Positions, layouts, recordings or archives of them; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}
