//! A player's profile, and the summary of a player that the site's operator sees.

use super::calendar::Timestamp;
use super::ids::PlayerId;
use super::settings::Settings;
use crate::engine::rules::{Size, Variant};

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub name: Option<String>,
    /// A short fingerprint of the player's sign-in key, or empty if they have none. It lets the server refuse an
    /// outdated "replace my key" form.
    pub key_tag: String,
    pub settings: Settings,
    /// The language tag that the player has picked, if any.
    pub language: Option<String>,
    /// The variant that the player has chosen for their next game.
    pub variant: Variant,
    /// The size of the player's last custom board.
    pub custom_size: Option<Size>,
}

/// A player, and how much they have played.
#[derive(Clone, Debug)]
pub struct PlayerSummary {
    pub id: PlayerId,
    pub name: Option<String>,
    pub has_key: bool,
    /// The number of games that the player has started, finished or not. Restarts are not counted.
    pub games: u32,
    /// How many puzzles the player has answered.
    pub puzzles: u32,
    pub last_played: Option<Timestamp>,
}
