//! The state of the game page's controls. Without script it travels in forms and addresses.

use strum::Display;

use crate::rules::{Grid, Size, Square};
use crate::web::fields::Fields;

/// What pressing a covered square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Open,
    Flag,
}

impl Mode {
    pub fn of(fields: &Fields) -> Self {
        if fields.text("mode") == "flag" { Self::Flag } else { Self::Open }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Square(Square),
    TypedMove,
    Pause,
}

#[derive(Clone, Copy, Debug)]
pub struct Controls {
    pub mode: Mode,
    pub focus: Option<Focus>,
}

impl Controls {
    pub fn from_query(query: &Fields, grid: Grid) -> Self {
        let focus = match query.text("at") {
            "typed" => Some(Focus::TypedMove),
            "pause" => Some(Focus::Pause),
            place => grid.parse_square(place).map(Focus::Square),
        };
        Self { mode: Mode::of(query), focus }
    }

    /// The address of `page` with these controls. A `#fragment` would make the board jump.
    pub fn address(self, page: String) -> String {
        let mode = (self.mode == Mode::Flag).then(|| "mode=flag".to_owned());
        let focus = self.focus.map(|focus| match focus {
            Focus::Square(square) => format!("at={},{}", square.row(), square.col()),
            Focus::TypedMove => "at=typed".to_owned(),
            Focus::Pause => "at=pause".to_owned(),
        });
        let query: Vec<String> = mode.into_iter().chain(focus).collect();
        if query.is_empty() { page } else { format!("{page}?{}", query.join("&")) }
    }

    pub fn focused_square(self) -> Option<Square> {
        match self.focus {
            Some(Focus::Square(square)) => Some(square),
            _ => None,
        }
    }
}

/// The form for a custom board.
pub struct SizeForm {
    pub rows: String,
    pub cols: String,
    pub mines: String,
    pub mistake: Option<String>,
}

impl SizeForm {
    pub fn showing(size: Size) -> Self {
        Self {
            rows: size.grid().rows().to_string(),
            cols: size.grid().cols().to_string(),
            mines: size.mines().to_string(),
            mistake: None,
        }
    }

    pub fn refused(fields: &Fields, mistake: String) -> Self {
        let [rows, cols, mines] =
            ["rows", "cols", "mines"].map(|name| fields.text(name).to_owned());
        Self { rows, cols, mines, mistake: Some(mistake) }
    }
}

#[derive(Default)]
pub struct TypedMove {
    pub text: String,
    pub mistake: Option<String>,
}
