//! The `.mine` text format: a position, which is a board as the player sees it.

use super::contents::{Contents, Total};
use super::{Error, PositionError, text};
use crate::engine::rules::{Board, Cell, Grid, Level, Size};

/// Parses a `.mine` position that has a size header. Ignores a title above the header and notes below the last row.
pub fn read(text: &str) -> Result<Board, Error> {
    let lines: Vec<(usize, &str)> = text::lines(text).collect();
    let find = |header: fn(&str) -> Option<[usize; 3]>| {
        lines.iter().enumerate().find_map(|(at, &(_, text))| Some((at, header(text)?)))
    };
    let no_header = Error::Position { line: 1, cause: PositionError::NoHeader };
    if let Some((at, header)) = find(joined_header) {
        return read_under(header, &lines[at..]);
    }
    let (at, header) = find(spaced_header).ok_or(no_header.clone())?;
    // Three spaced digits could also be a board row, so if parsing fails, report that there is no header.
    let may_be_row = header.iter().all(|&number| number < 9);
    read_under(header, &lines[at..]).map_err(|error| if may_be_row { no_header } else { error })
}

/// Parses the board rows below a header with the given values. `lines[0]` is the header line itself.
fn read_under([width, height, mines]: [usize; 3], lines: &[(usize, &str)]) -> Result<Board, Error> {
    let fail = |at: usize, cause| Error::Position { line: lines[at].0, cause };
    let grid = Grid::new(height, width).ok_or(fail(0, PositionError::Sides))?;
    let size = Size::new(grid, mines)
        .ok_or(fail(0, PositionError::MoreMinesThan { squares: grid.area() }))?;
    let mut cells = Vec::with_capacity(grid.area());
    for at in 1..=height {
        let (_, text) = lines
            .get(at)
            .ok_or_else(|| fail(at - 1, PositionError::Height { found: at - 1, height }))?;
        let row = row(text).map_err(|cause| fail(at, cause))?;
        if row.len() != width {
            return Err(fail(at, PositionError::Width { found: row.len(), width }));
        }
        cells.extend(row);
    }
    let is_row = |(_, text): &&(usize, &str)| row(text).is_ok_and(|row| row.len() == width);
    match lines[height + 1..].iter().take_while(is_row).count() {
        0 => Ok(Board::of(size, cells)),
        more => Err(fail(height + 1, PositionError::Height { found: height + more, height })),
    }
}

/// Parses a position that has rows but no size header. Returns `None` if `text` does not look like board rows.
pub(super) fn read_headless(text: &str) -> Option<Result<Contents, Error>> {
    let lines: Vec<(usize, &str)> = text::lines(text).collect();
    let breadth = |text: &str| text.chars().filter(|c| !c.is_whitespace()).count();
    let is_row = |(_, text): &&(usize, &str)| row(text).is_ok();
    let width = lines.iter().filter(is_row).map(|(_, text)| breadth(text)).next()?;
    // A line of the right length counts as a row with a typo in it, rather than as a title or a note.
    let belongs = |line: &(usize, &str)| is_row(&line) || breadth(line.1) == width;
    let rows = &lines[lines.iter().position(belongs)?..=lines.iter().rposition(belongs)?];
    let is_drawn = rows.len() > 1 || row(rows[0].1).is_ok_and(|row| row.contains(&Cell::Covered));
    is_drawn.then(|| {
        let mut cells = Vec::new();
        for &(line, text) in rows {
            let row = row(text).map_err(|cause| Error::Position { line, cause })?;
            if row.len() != width {
                return Err(Error::Position {
                    line,
                    cause: PositionError::Ragged { found: row.len(), width },
                });
            }
            cells.extend(row);
        }
        let too_large = Error::Position { line: rows[0].0, cause: PositionError::Sides };
        let grid = Grid::new(rows.len(), width).ok_or(too_large.clone())?;
        let is_same = |other: Grid| {
            other == grid || (other.rows(), other.cols()) == (grid.cols(), grid.rows())
        };
        let standard = Level::ALL.map(Level::size).into_iter().find(|size| is_same(size.grid()));
        let size = Size::new(grid, standard.map_or(0, Size::mines)).ok_or(too_large)?;
        Ok(Contents::Position(
            Board::of(size, cells),
            standard.map_or(Total::Unknown, |_| Total::Assumed),
        ))
    })
}

pub fn write(board: &Board) -> String {
    let grid = board.grid();
    let mut text = format!("{}x{}x{}", grid.cols(), grid.rows(), board.size().mines());
    for square in grid.squares() {
        text.extend((square.col() == 1).then_some('\n'));
        text.push(glyph(board[square]));
    }
    text
}

pub fn glyph(cell: Cell) -> char {
    match cell {
        Cell::Open(number) => char::from(b'0' + number),
        Cell::Flag | Cell::WrongFlag => 'F',
        Cell::Covered | Cell::Exploded => 'H',
        Cell::Mine => '!',
        Cell::Safe => 'S',
    }
}

pub fn cell(glyph: char) -> Option<Cell> {
    Some(match u8::try_from(glyph.to_ascii_uppercase()).ok()? {
        digit @ b'0'..=b'8' => Cell::Open(digit - b'0'),
        b'.' => Cell::Open(0),
        b'F' => Cell::Flag,
        b'H' | b'M' | b'?' | b'#' => Cell::Covered,
        b'!' => Cell::Mine,
        b'S' => Cell::Safe,
        _ => return None,
    })
}

/// Parses a header such as `30x16x99` or `30x16/99` into width, height and mines.
fn joined_header(line: &str) -> Option<[usize; 3]> {
    // In a Latin-1 file, `×` has been decoded as the replacement character.
    let is_times = |c| matches!(c, 'x' | 'X' | '×' | char::REPLACEMENT_CHARACTER);
    numbers(line.split(|c| is_times(c) || c == '/')).filter(|_| line.contains(is_times))
}

/// Parses a header such as `30 16 99` or `30, 16, 99` into width, height and mines.
fn spaced_header(line: &str) -> Option<[usize; 3]> {
    numbers(line.split([' ', '\t', ',']).filter(|word| !word.is_empty()))
}

fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> Option<[usize; 3]> {
    let number = |text: &str| {
        let digits = text.trim();
        // A number that overflows becomes `usize::MAX`, so that it is reported as out of range.
        (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| digits.parse().unwrap_or(usize::MAX))
    };
    words.map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn row(line: &str) -> Result<Vec<Cell>, PositionError> {
    let glyphs = line.chars().filter(|c| !c.is_whitespace());
    glyphs.map(|glyph| cell(glyph).ok_or(PositionError::Character(glyph))).collect()
}
