//! Random names for games and pages.

use std::fmt;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

const ALPHABET: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
/// About 82 bits.
const LENGTH: usize = 16;

/// Sixteen digits and small letters, so it is safe in an address or a header as it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, sqlx::Type)]
#[sqlx(transparent)]
pub struct Token(String);

impl Token {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(
            (0..LENGTH).map(|_| char::from(ALPHABET[rng.random_range(..ALPHABET.len())])).collect(),
        )
    }

    pub fn parse(text: &str) -> Option<Self> {
        let is_token = text.len() == LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte));
        is_token.then(|| Self(text.to_owned()))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct PlayerId(pub i64);
