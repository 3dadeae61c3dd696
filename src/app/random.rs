//! Fresh secrets, from the system's randomness.

use crate::model::{Key, Token};

pub fn new_key() -> Key {
    Key::random(&mut rand::rng())
}

pub fn new_token() -> Token {
    Token::random(&mut rand::rng())
}
