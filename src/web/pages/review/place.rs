//! A place in a review: one view of the board, at one move. The address holds it.

use strum::{Display, EnumString};

use crate::model::Token;
use crate::text::{Message, message};
use crate::web::{Fields, Links, paths};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum View {
    #[default]
    Moves,
    /// Each square is tinted by how long the player waited before playing it.
    Time,
    /// Each guess is marked with its risk, and a move is shown with the odds of its position.
    Risks,
    /// The steps are those of ZiNi's route, and not the player's.
    Route,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Moves, Self::Time, Self::Risks, Self::Route];

    pub fn of(query: &Fields) -> Self {
        if query.is_on("odds") { Self::Risks } else { query.choice("view").unwrap_or_default() }
    }

    /// Returns the query parameter that chooses this view, if it needs one.
    pub fn field(self) -> Option<(&'static str, String)> {
        match self {
            Self::Moves => None,
            Self::Risks => Some(("odds", "on".into())),
            Self::Time | Self::Route => Some(("view", self.to_string())),
        }
    }

    pub fn name(self) -> Message {
        message!("review-view", view = self.to_string())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub game: Token,
    pub view: View,
    /// The number of the move that is about to be made, from 1. `None` is the finished board.
    pub step: Option<usize>,
}

impl Place {
    /// Returns the place before move `step` of `last` moves. Any step past the last is the finished board.
    pub fn at(self, step: usize, last: usize) -> Self {
        Self { step: Some(step.max(1)).filter(|&step| step <= last), ..self }
    }

    /// Returns the same move in another view. The route has steps of its own, so it shares no move with the others.
    pub fn in_view(self, view: View) -> Self {
        let has_same_steps = (view == View::Route) == (self.view == View::Route);
        Self { view, step: self.step.filter(|_| has_same_steps), ..self }
    }

    pub fn address(self, links: &Links) -> String {
        self.address_with(links, None)
    }

    /// Returns the place's URL. `pressed` names the control that leads to it, which then keeps the keyboard focus.
    pub fn address_with(self, links: &Links, pressed: Option<&str>) -> String {
        let step = self.step.map(|step| ("step", step.to_string()));
        let query = [step, self.view.field(), pressed.map(|name| ("by", name.into()))];
        links.with_query(paths::Review { id: self.game }, query.into_iter().flatten().collect())
    }
}
