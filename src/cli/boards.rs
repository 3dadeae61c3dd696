//! The flags that choose which boards `generate` prints and `autoplay` plays, and the generation of those boards.

use anyhow::{Result, anyhow};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::board::parse_first;
use super::english;
use crate::engine::generator;
use crate::engine::rules::{Layout, Level, Size, Square, Variant};
use crate::engine::solver::Budget;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("size").required(true).args(["level", "rows"]))]
pub struct Boards {
    /// beginner, intermediate or expert
    #[arg(long, value_parser = parse_level, conflicts_with_all = ["cols", "mines"])]
    level: Option<Level>,
    /// The number of rows on a custom board
    #[arg(long, value_name = "R", requires_all = ["cols", "mines"])]
    rows: Option<String>,
    /// The number of columns on a custom board
    #[arg(long, value_name = "C")]
    cols: Option<String>,
    /// The number of mines on a custom board
    #[arg(long, value_name = "M")]
    mines: Option<String>,
    /// Generate only boards that can be cleared without guessing
    #[arg(long)]
    no_guess: bool,
    /// The type of board: classic (random), no-guess, or hard (no-guess, with harder logic)
    #[arg(long, value_parser = parse_variant, conflicts_with = "no_guess")]
    variant: Option<Variant>,
    /// The row and column of the square to open first, counted from 1 [default: the middle]
    #[arg(long, value_name = "ROW,COL")]
    first: Option<String>,
    /// How many boards to generate
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u32,
    /// The random seed; the same seed and options give the same boards [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.parse().map_err(|_| "choose beginner, intermediate or expert")
}

fn parse_variant(text: &str) -> Result<Variant, &'static str> {
    match text.parse() {
        Ok(variant) if Variant::moves_mines(variant) => {
            Err("a fair game has no one board, since its mines move")
        }
        variant => variant.map_err(|_| "choose classic, no-guess or hard"),
    }
}

impl Boards {
    /// Returns the square to open first, and an iterator that generates the mine layouts that these options ask for.
    pub fn deal(&self) -> Result<(Square, impl Iterator<Item = Result<Layout>> + use<>)> {
        let [rows, cols, mines] =
            [&self.rows, &self.cols, &self.mines].map(|text| text.as_deref().unwrap_or_default());
        let size = self
            .level
            .map_or_else(|| Size::parse(rows, cols, mines), |level| Ok(level.size()))
            .map_err(english::error)?;
        let first = self
            .first
            .as_deref()
            .map_or(Ok(size.grid().middle()), |text| parse_first(text, size.grid()))?;
        // A named algorithm, because `StdRng` may change and a seed must go on giving the same boards.
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(self.seed.unwrap_or_else(|| rand::rng().random()));

        let variant = self.variant.unwrap_or(Variant::from_no_guess(self.no_guess));
        let deal = move |_| {
            generator::deal(variant, size, first, &mut rng, &mut Budget::full()).map_err(|error| {
                match variant {
                    Variant::Hard => anyhow!("No hard board of that size was found in time. Ask for mines on about a fifth of the squares."),
                    _ => anyhow!("{} Ask for fewer mines, or leave out --no-guess.", english::error(error)),
                }
            })
        };
        Ok((first, (0..self.count).map(deal)))
    }
}
