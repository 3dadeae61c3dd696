//! The `.mbf` format: a mine layout, in binary or as the same bytes written in hex.

use super::{LayoutError, text};
use crate::engine::rules::{Grid, Layout, SquareMap};

pub fn read(bytes: &[u8]) -> Result<Layout, LayoutError> {
    let (&[width, height, high, low], pairs) =
        bytes.split_first_chunk().ok_or(LayoutError::NoHeader)?;
    let grid = Grid::new(height.into(), width.into()).ok_or(LayoutError::Sides)?;
    let mines = usize::from(u16::from_be_bytes([high, low]));
    if pairs.len() != 2 * mines {
        return Err(LayoutError::Length { mines, expected: 4 + 2 * mines, found: bytes.len() });
    }
    let mut is_mine = SquareMap::filled(grid, false);
    for &[x, y] in pairs.as_chunks().0 {
        let square = grid
            .square(usize::from(y) + 1, usize::from(x) + 1)
            .ok_or(LayoutError::OffBoard { x, y })?;
        if std::mem::replace(&mut is_mine[square], true) {
            return Err(LayoutError::Twice { x, y });
        }
    }
    Ok(Layout::new(grid, grid.squares().filter(|&square| is_mine[square])))
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let [low, high, ..] = layout.size().mines().to_le_bytes();
    let pairs = layout.mines().flat_map(|mine| [mine.col() - 1, mine.row() - 1]);
    [layout.grid().cols(), layout.grid().rows(), high, low].into_iter().chain(pairs).collect()
}

/// Whether `text` looks like a mine layout in hex: it starts with eight hex digits, and has no sign of another format.
pub(super) fn is_hex(text: &str) -> bool {
    // Later digits are not checked here, so a typo gets a hex error. An `x` or `H` suggests the `.mine` format.
    let mut start = text.chars().filter(|c| !c.is_whitespace()).take(8);
    start.all(|c| c.is_ascii_hexdigit())
        && !text.contains(['x', 'X', '×', char::REPLACEMENT_CHARACTER, 'H', 'h'])
}

pub(super) fn read_hex(text: &str) -> Result<Layout, LayoutError> {
    let mut bytes = Vec::new();
    for (line, word) in text::lines(text)
        .flat_map(|(line, text)| text.split_whitespace().map(move |word| (line, word)))
    {
        let mistake = || LayoutError::Hex { line, word: word.chars().take(20).collect() };
        for pair in word.as_bytes().chunks(2) {
            let digits = str::from_utf8(pair)
                .ok()
                .filter(|_| pair.len() == 2 && pair.iter().all(u8::is_ascii_hexdigit));
            bytes.push(
                digits
                    .and_then(|digits| u8::from_str_radix(digits, 16).ok())
                    .ok_or_else(mistake)?,
            );
        }
    }
    read(&bytes)
}
