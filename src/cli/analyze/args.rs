//! The arguments of the `analyze` command.

use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// For a mine layout, report whether it can be cleared without guessing from this starting square
    #[arg(long, value_name = "ROW,COL")]
    pub first: Option<String>,
    /// The total number of mines, for a partly played board whose file does not give it
    #[arg(long, value_name = "M")]
    pub mines: Option<usize>,
    /// For a partly played board, add the suggested square and the chances of winning to the JSON
    #[arg(long)]
    pub advice: bool,
    /// Print one line of JSON for each board
    #[arg(long)]
    pub json: bool,
    /// Files of partly played boards, mine layouts or recorded games, or archives of them; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}
