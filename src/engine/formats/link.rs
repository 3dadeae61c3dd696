//! Parses the URLs of ZiNi (fewest clicks) calculator sites, which encode a whole layout. The URLs are never fetched.

use super::{Error, LayoutError};
use crate::engine::rules::{Grid, Layout, Level};

const SQUARES_PER_DIGIT: usize = 5;

/// Decodes the mine layout in a URL's `b=` (size) and `m=` (mines) parameters. Returns `None` if either is missing.
pub(super) fn read(text: &str) -> Option<Result<Layout, Error>> {
    let pairs = text.split(|c: char| c.is_whitespace() || "?&#;<>()\"".contains(c));
    let field = |name| pairs.clone().find_map(|pair| pair.strip_prefix(name));
    let (size, digits) = (field("b=")?, field("m=")?);
    Some(decode(size, digits).map_err(Error::Layout))
}

fn decode(size: &str, digits: &str) -> Result<Layout, LayoutError> {
    let grid = grid(size).ok_or(LayoutError::Sides)?;
    let values: Option<Vec<u32>> = digits.chars().map(|digit| digit.to_digit(32)).collect();
    let expected = grid.area().div_ceil(SQUARES_PER_DIGIT);
    let values = values
        .filter(|values| values.len() == expected)
        .ok_or(LayoutError::LinkDigits { expected })?;
    let bits = values
        .into_iter()
        .flat_map(|value| (0..SQUARES_PER_DIGIT).rev().map(move |bit| value >> bit & 1 == 1));
    Ok(Layout::new(
        grid,
        grid.squares().zip(bits).filter(|&(_, is_mine)| is_mine).map(|(at, _)| at),
    ))
}

/// Parses a link's board size: `1` to `3` for a standard level, or width then height, such as `3016` for 30 by 16.
fn grid(size: &str) -> Option<Grid> {
    if let [digit @ b'1'..=b'3'] = size.as_bytes() {
        return Some(Level::ALL[usize::from(digit - b'1')].size().grid());
    }
    let (width, height) = size.split_at_checked(size.len() / 2)?;
    Grid::new(height.parse().ok()?, width.parse().ok()?)
}
