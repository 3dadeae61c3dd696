//! The state of the game page's controls. Without script it travels in forms and addresses.

use strum::{Display, EnumString};

use crate::app::Mode;
use crate::rules::{Grid, Move, Size, Square};
use crate::text::Message;
use crate::web::fields::Fields;

/// The buttons under the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    Hint,
    Odds,
    Pause,
}

impl Tool {
    /// The button that makes a move which has no square.
    pub fn for_move(action: Move) -> Self {
        match action {
            Move::Hint => Self::Hint,
            Move::Odds(_) => Self::Odds,
            _ => Self::Pause,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Square(Square),
    TypedMove,
    Tool(Tool),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    pub mode: Mode,
    pub focus: Option<Focus>,
    /// The help that the player is being asked to confirm.
    pub asking: Option<Tool>,
}

impl Controls {
    pub fn from_query(query: &Fields, grid: Grid) -> Self {
        let focus = match query.text("at") {
            "typed" => Some(Focus::TypedMove),
            place => {
                place.parse().ok().map(Focus::Tool).or(grid.parse_square(place).map(Focus::Square))
            }
        };
        Self { mode: query.mode(), focus, asking: query.text("ask").parse().ok() }
    }

    /// The address of `page` with these controls. A `#fragment` would make the board jump.
    pub fn address(self, page: String) -> String {
        let mode = (self.mode == Mode::Flag).then(|| "mode=flag".to_owned());
        let focus = self.focus.map(|focus| match focus {
            Focus::Square(square) => format!("at={},{}", square.row(), square.col()),
            Focus::TypedMove => "at=typed".to_owned(),
            Focus::Tool(tool) => format!("at={tool}"),
        });
        let asking = self.asking.map(|tool| format!("ask={tool}"));
        let query: Vec<String> = [mode, focus, asking].into_iter().flatten().collect();
        if query.is_empty() { page } else { format!("{page}?{}", query.join("&")) }
    }

    pub fn is_on(self, tool: Tool) -> bool {
        self.focus == Some(Focus::Tool(tool))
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
    pub error: Option<Message>,
}

impl SizeForm {
    pub fn showing(size: Size) -> Self {
        Self {
            rows: size.grid().rows().to_string(),
            cols: size.grid().cols().to_string(),
            mines: size.mines().to_string(),
            error: None,
        }
    }

    pub fn refused(fields: &Fields, error: Message) -> Self {
        let [rows, cols, mines] =
            ["rows", "cols", "mines"].map(|name| fields.text(name).to_owned());
        Self { rows, cols, mines, error: Some(error) }
    }
}

#[derive(Default)]
pub struct TypedMove {
    pub text: String,
    pub error: Option<Message>,
}
