//! Form fields that many pages share: the player that a form was rendered for, and a text input with its error.

use std::fmt;

use askama::filters::HtmlSafe;

use crate::app;
use crate::model::{PlayerId, Token};
use crate::text::Message;

#[derive(Clone, Copy)]
pub enum Identity {
    Player(PlayerId),
    /// A visitor with no player record yet. The token is an idempotency key, so a resent form creates only one player.
    Newcomer(Token),
}

impl Identity {
    pub fn of(player: Option<PlayerId>) -> Self {
        player.map_or_else(|| Self::Newcomer(app::new_token()), Self::Player)
    }

    pub fn player(self) -> Option<PlayerId> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }

    pub fn idempotency_key(self) -> Option<Token> {
        if let Self::Newcomer(idempotency_key) = self { Some(idempotency_key) } else { None }
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, value): (_, &dyn fmt::Display) = match self {
            Self::Player(player) => ("player", &player.0),
            Self::Newcomer(idempotency_key) => ("newcomer", idempotency_key),
        };
        write!(f, r#"<input type="hidden" name="{name}" value="{value}">"#)
    }
}

impl HtmlSafe for Identity {}

#[derive(Default)]
pub struct Typed {
    pub text: String,
    pub error: Option<Message>,
}
