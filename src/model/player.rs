//! A player, as their own pages and the host see them.

use super::calendar::Timestamp;
use super::ids::PlayerId;
use super::settings::Settings;
use crate::engine::rules::Variant;

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub name: Option<String>,
    /// The first hex digits of their key's hash, by which a form says which key it means to
    /// replace. Empty if they have no key.
    pub key_tag: String,
    pub settings: Settings,
    /// The tag of the language that they have picked.
    pub language: Option<String>,
    /// That of their next game.
    pub variant: Variant,
}

/// A player, and how much they have played.
#[derive(Clone, Debug)]
pub struct PlayerSummary {
    pub id: PlayerId,
    pub name: Option<String>,
    pub has_key: bool,
    /// Games that were started, finished or not, apart from restarts.
    pub games: u32,
    pub last_played: Option<Timestamp>,
}
