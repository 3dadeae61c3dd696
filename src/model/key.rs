//! The secret key with which a player signs in on another device.

use std::fmt;

use rand::{CryptoRng, RngExt};
use sha2::{Digest, Sha256};

use super::ids::PlayerId;
use super::typing::in_ascii;

/// The characters used in a sign-in key. I, L, O and U are left out because they are easily misread.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 5;
/// The number of characters in a key. They give 100 bits, too many to brute-force, so a plain hash is safe to store.
const LENGTH: usize = 4 * GROUP;

/// A player's secret sign-in key. It does not implement `Debug`, so that it cannot end up in a log.
#[derive(PartialEq, Eq)]
pub struct Key([u8; LENGTH]);

impl Key {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(std::array::from_fn(|_| ALPHABET[rng.random_range(..ALPHABET.len())]))
    }

    /// Derives a sign-in key for `player`, using this key as the seed. The same inputs always give the same key.
    pub fn derive(&self, player: PlayerId) -> Self {
        let hash =
            Sha256::new().chain_update(self.0).chain_update(player.0.to_le_bytes()).finalize();
        Self(std::array::from_fn(|at| ALPHABET[usize::from(hash[at]) % ALPHABET.len()]))
    }

    /// Parses a sign-in key as a player typed it, in any letter case and with any separators.
    pub fn parse(text: &str) -> Option<Self> {
        let read = |c: char| match u8::try_from(c).ok()?.to_ascii_uppercase() {
            b'O' => Some(b'0'),
            b'I' | b'L' => Some(b'1'),
            byte => ALPHABET.contains(&byte).then_some(byte),
        };
        let bytes: Option<Vec<u8>> =
            in_ascii(text).chars().filter(|c| c.is_alphanumeric()).map(read).collect();
        bytes?.try_into().ok().map(Self)
    }

    pub fn hash(&self) -> [u8; 32] {
        Sha256::digest(self.0).into()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(GROUP).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_as_people_copy_it() {
        let key = "01ABC-DEFGH-JKMNP-QRSTV";
        for typed in [
            key,
            " o1abc defgh jkmnp qrstv\n",
            "“OlABC–DEFGH–JKMNP–QRSTV”.",
            "０１ＡＢＣ defgh jkmnp qrstv",
        ] {
            assert_eq!(Key::parse(typed).unwrap().to_string(), key);
        }
        for typed in ["", &key[1..], &format!("{key}0"), &key.replace('A', "Ä")] {
            assert!(Key::parse(typed).is_none(), "{typed}");
        }
    }
}
