//! The state of the analysis board's editor. It lives in the form or the URL, and not on the server.

use super::undo::Undo;
use crate::engine::formats::{self, Contents, Total, mine};
use crate::engine::rules::{Board, Cell, Grid, Level, Size, Square};
use crate::text::{Message, message};
use crate::web::Links;
use crate::web::fields::{Fields, place_in};
use crate::web::paths;

const MAX_UNDOS: usize = 50;
/// The most board editor changes (setting a square, or an undo) that one request may carry.
const MAX_EDITS: usize = 100;
/// The longest URL to redirect to. A longer URL would overflow a proxy's buffer for response headers.
pub const MAX_ADDRESS_BYTES: usize = 3000;

#[derive(Clone)]
pub struct Editor {
    pub board: Board,
    pub total: Total,
    /// The board editor's undo history, oldest first.
    pub undos: Vec<Undo>,
    /// The board editor's brush: the state, such as covered or a number, that a clicked square is given.
    pub tool: Cell,
    /// The square last clicked in the board editor, which gets the keyboard focus on the next page.
    pub focused: Option<Square>,
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(Board::covered(Level::Beginner.size()), Total::Given, &Fields::default())
    }
}

impl Editor {
    pub fn new(board: Board, total: Total, fields: &Fields) -> Self {
        let undos =
            fields.all("undo").filter_map(|undo| undo.parse().ok()).take(MAX_UNDOS).collect();
        let tool = fields.choice("tool").and_then(mine::cell).unwrap_or(Cell::Open(1));
        Self { focused: board.grid().parse_square(fields.text("at")), board, total, undos, tool }
    }

    /// Returns the editor for the board in the field `kept`, which the forms for pasting and opening a file send along.
    pub fn kept(fields: &Fields) -> Self {
        match formats::read(fields.text("kept").as_bytes()).ok().and_then(|mut all| all.pop()) {
            Some(Contents::Position(board, total)) => Self::new(board, total, &Fields::default()),
            _ => Self::default(),
        }
    }

    pub fn is_untouched(&self) -> bool {
        self.board == Self::default().board
    }

    /// Returns the board as text. A first line with its size and mine count is included only if the count was given.
    pub fn text(&self) -> String {
        let text = mine::write(&self.board);
        match text.split_once('\n') {
            Some((_, rows)) if self.total != Total::Given => rows.into(),
            _ => text,
        }
    }

    /// Applies a submitted form to the board being edited: a resize, then edits batched by JavaScript, then a click.
    pub fn edit(&mut self, fields: &Fields) -> Result<(), Message> {
        if fields.all("edit").count() > MAX_EDITS {
            return Err(message!("analyze-too-many-edits", limit = MAX_EDITS));
        }
        let resized = self.resize(fields);
        for edit in fields.all("edit") {
            match edit.split_once('=') {
                Some((name, glyph)) => self.set(name, glyph.parse().ok().and_then(mine::cell)),
                None => self.undo(),
            }
        }
        if let Some((name, _)) = fields.iter().find(|(name, _)| place_in(name).is_some()) {
            self.set(name, Some(self.tool));
        }
        resized
    }

    /// Returns a URL for sharing the board being edited, without its undo history. `None` if it would be too long.
    pub fn link(&self, links: &Links) -> Option<String> {
        address_of(links, vec![("position", self.text())])
    }

    /// Returns a URL that restores the board editor, with as much undo history as fits. `None` if it would be too long.
    pub fn address(&self, links: &Links) -> Option<String> {
        let mut pairs = vec![("position", self.text())];
        if !self.undos.is_empty() || self.focused.is_some() {
            pairs.push(("tool", mine::glyph(self.tool).into()));
        }
        pairs.extend(self.focused.map(|at| ("at", format!("{},{}", at.row(), at.col()))));
        let with_latest = |count: usize| {
            let undos = self.undos[self.undos.len() - count..]
                .iter()
                .map(|undo| ("undo", undo.to_string()));
            address_of(links, pairs.iter().cloned().chain(undos).collect())
        };
        (self.undos.len().min(1)..=self.undos.len()).map_while(with_latest).last()
    }

    fn resize(&mut self, fields: &Fields) -> Result<(), Message> {
        let (old, limit) = (self.board.size(), Grid::MAX_SIDE);
        let number = |name, old: usize| fields.get(name).map_or(Some(old), |_| fields.choice(name));
        let sides =
            number("rows", old.grid().rows().into()).zip(number("cols", old.grid().cols().into()));
        let grid = sides
            .and_then(|(rows, cols)| Grid::new(rows, cols))
            .ok_or(message!("analyze-bad-sides", limit))?;
        let is_unknown = self.total == Total::Unknown && fields.text("mines").trim().is_empty();
        let mines = if is_unknown { Some(0) } else { number("mines", old.mines()) };
        let size = mines.and_then(|mines| Size::new(grid, mines));
        let size = size.ok_or(message!("analyze-bad-total", squares = grid.area()))?;
        if size != old || (self.total == Total::Unknown && !is_unknown) {
            self.change(|editor| {
                editor.board = editor.board.resized(size);
                editor.total = if is_unknown { Total::Unknown } else { Total::Given };
            });
        }
        Ok(())
    }

    fn set(&mut self, name: &str, cell: Option<Cell>) {
        self.focused = place_in(name).and_then(|(row, col)| self.board.grid().square(row, col));
        if let Some((square, cell)) = self.focused.zip(cell) {
            self.change(|editor| editor.board[square] = cell);
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let old = self.text();
        change(self);
        self.undos.extend(Undo::between(&old, &self.text()));
        self.undos.drain(..self.undos.len().saturating_sub(MAX_UNDOS));
    }

    fn undo(&mut self) {
        let old = self.undos.pop().and_then(|undo| undo.apply(&self.text()));
        let old = old.and_then(|text| formats::read(text.as_bytes()).ok()?.pop());
        if let Some(Contents::Position(board, total)) = old {
            (self.board, self.total, self.focused) = (board, total, None);
        }
    }
}

/// Returns the URL of the analysis page with `query`, or `None` if it would be too long.
fn address_of(links: &Links, query: Vec<(&str, String)>) -> Option<String> {
    Some(links.with_query(paths::Analyze, query))
        .filter(|address| address.len() <= MAX_ADDRESS_BYTES)
}
