//! The ranked list of players on a leaderboard or in a contest.

use super::result::GameResult;

#[derive(Clone, Debug, Default)]
pub struct Ranking {
    pub top: Vec<Place>,
    /// The viewing player's entry in the ranking. If they are unlisted for lack of a name, it is where they would be.
    pub own: Option<Place>,
}

impl Ranking {
    /// How many of the best players a ranking lists.
    pub const LENGTH: u32 = 50;

    /// Returns the rows to show: the top places, and then the viewer's place if it is further down.
    pub fn shown(&self) -> impl Iterator<Item = &Place> {
        let is_further_down = |own: &&Place| own.is_listed && own.number as usize > self.top.len();
        self.top.iter().chain(self.own.iter().filter(is_further_down))
    }

    pub fn is_own(&self, place: &Place) -> bool {
        self.own.as_ref().is_some_and(|own| own.game.id == place.game.id)
    }
}

#[derive(Clone, Debug)]
pub struct Place {
    /// A player's position in a ranking, counted from 1.
    pub number: u32,
    pub name: Option<String>,
    /// Whether other players see this entry in the ranking. Only a challenge's ranking lists players with no name.
    pub is_listed: bool,
    pub game: GameResult,
    /// Whether the viewer may open the game's review. They may not if it would spoil a contest, or its moves are gone.
    pub has_review: bool,
}
