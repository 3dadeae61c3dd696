//! The state of the game page's controls. Without JavaScript, it is carried in forms and query strings.

use strum::{Display, EnumString};

use crate::app::Mode;
use crate::engine::rules::{Grid, Move, Square};
use crate::web::Fields;

/// A control on the game page, other than a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    /// The button whose menu offers a nudge, a hint and the odds.
    Help,
    Pause,
    /// The smiley button, which starts a new game.
    New,
    /// The buttons that choose the game variant, such as classic or no-guess.
    Variant,
    /// The text field in which a player can type a move instead of clicking.
    Typed,
}

impl Tool {
    /// Returns the game page's button for `action`, which must be a move that has no square, such as a hint or a pause.
    pub fn for_move(action: Move) -> Self {
        match action {
            Move::Nudge | Move::Hint | Move::Odds(_) => Self::Help,
            _ => Self::Pause,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Focus the board: the square that must be opened first if there is one, or else the top left square.
    Board,
    Square(Square),
    Tool(Tool),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    pub mode: Mode,
    pub focus: Option<Focus>,
    /// The button whose dialog is open: the menu of Help, or the "are you sure?" of New game.
    pub asking: Option<Tool>,
}

impl Controls {
    pub fn from_query(query: &Fields, grid: Grid) -> Self {
        let (place, form) = (query.text("at"), Self::from_form(query));
        let focus = place.parse().ok().map(Focus::Tool).or(form.focus);
        Self {
            focus: focus.or(grid.parse_square(place).map(Focus::Square)),
            asking: query.choice("ask"),
            ..form
        }
    }

    /// Reads the game page's UI state from a form: whether a click opens or flags, and whether to focus the board.
    pub fn from_form(fields: &Fields) -> Self {
        let focus = (fields.text("at") == "board").then_some(Focus::Board);
        Self { mode: fields.mode(), focus, asking: None }
    }

    /// Returns the query parameters that carry the game page's click mode, focus and confirmation prompt to a new page.
    pub fn query(self) -> Vec<(&'static str, String)> {
        // The focus is not a `#fragment`, because that would scroll the page.
        let mode = (self.mode == Mode::Flag).then(|| ("mode", self.mode.to_string()));
        let focus = self.focus.map(|focus| match focus {
            Focus::Board => "board".to_owned(),
            Focus::Square(square) => format!("{},{}", square.row(), square.col()),
            Focus::Tool(tool) => tool.to_string(),
        });
        let asking = self.asking.map(|tool| ("ask", tool.to_string()));
        [mode, focus.map(|place| ("at", place)), asking].into_iter().flatten().collect()
    }

    pub fn is_on(self, tool: Tool) -> bool {
        self.focus == Some(Focus::Tool(tool))
    }
}
