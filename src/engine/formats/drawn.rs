//! Parses a mine layout that is drawn in characters or in emoji, with or without its numbers.

use super::{Error, LayoutError, text};
use crate::engine::rules::{Grid, Layout};

/// The replacements that turn emoji, and their chat shortcodes such as `:bomb:`, into plain board characters.
const EMOJI: [(&str, &str); 24] = [
    ("💣", "*"),
    ("💥", "*"),
    (":bomb:", "*"),
    (":boom:", "*"),
    (":collision:", "*"),
    (":zero:", "0"),
    (":one:", "1"),
    (":two:", "2"),
    (":three:", "3"),
    (":four:", "4"),
    (":five:", "5"),
    (":six:", "6"),
    (":seven:", "7"),
    (":eight:", "8"),
    ("⬜", "0"),
    ("⬛", "0"),
    ("🟦", "0"),
    (":white_large_square:", "0"),
    (":black_large_square:", "0"),
    (":blue_square:", "0"),
    // Spoiler bars, a code fence, and the two marks that make a digit a keycap.
    ("||", ""),
    ("```", ""),
    ("\u{fe0f}", ""),
    ("\u{20e3}", ""),
];

/// Parses a mine layout drawn as rows of characters, ignoring text above and below. Returns `None` if no mine is drawn.
pub(super) fn read(text: &str) -> Option<Result<Layout, Error>> {
    let text =
        EMOJI.iter().fold(text.to_owned(), |text, (emoji, plain)| text.replace(emoji, plain));
    let glyphs = |(line, text): (usize, &str)| (line, text.split_whitespace().collect());
    let lines: Vec<(usize, String)> = text::lines(&text).map(glyphs).collect();
    let is_row = |(_, row): &(usize, String)| row.chars().all(is_square);
    let (_, mined) = lines.iter().find(|line| is_row(line) && line.1.contains('*'))?;
    // A line of the right length counts as a row, even with a typo in it. A shorter line of digits is a header.
    let belongs = |line: &(usize, String)| {
        line.1.chars().count() == mined.len() && line.1.contains(is_square) && !line.1.contains('x')
            || is_row(line) && line.1.contains(['*', '.'])
    };
    Some(from_rows(&lines[lines.iter().position(belongs)?..=lines.iter().rposition(belongs)?]))
}

/// Parses a mine layout from `(line number, row text)` pairs, and checks any digits against the mines.
pub(super) fn from_rows(rows: &[(usize, String)]) -> Result<Layout, Error> {
    let width = rows.first().map_or(0, |(_, row)| row.chars().count());
    for &(line, ref row) in rows {
        if let Some(character) = row.chars().find(|&c| !is_square(c)) {
            return Err(Error::Layout(LayoutError::Character { line, character }));
        } else if row.len() != width {
            return Err(Error::Layout(LayoutError::Ragged { line, found: row.len(), width }));
        }
    }
    let grid = Grid::new(rows.len(), width).ok_or(Error::Layout(LayoutError::Sides))?;
    let squares = || grid.squares().zip(rows.iter().flat_map(|(_, row)| row.chars()));
    let layout = Layout::new(grid, squares().filter(|&(_, glyph)| glyph == '*').map(|(at, _)| at));
    let is_wrong = |&(at, glyph): &(_, char)| {
        glyph.to_digit(10).is_some_and(|shown| shown != u32::from(layout.number(at)))
    };
    match squares().find(is_wrong) {
        Some((square, _)) => {
            Err(Error::Layout(LayoutError::Number { square, mines: layout.number(square) }))
        }
        None => Ok(layout),
    }
}

fn is_square(glyph: char) -> bool {
    matches!(glyph, '*' | '.' | '0'..='8')
}
