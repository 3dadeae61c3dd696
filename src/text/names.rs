//! The display names of levels, board sizes, kinds of game, skills and racers.

use super::message::{Message, message};
use crate::engine::coach::Skill;
use crate::engine::rules::{Kind, Level, Size};
use crate::model::{Category, Racer};

pub fn level(level: impl Into<Option<Level>>) -> Message {
    let level: Option<Level> = level.into();
    message!("level-name", level)
}

/// Returns the heading for a group of comparable games, such as all Expert no-guess games.
pub fn category(category: impl Into<Category>) -> Message {
    let category = category.into();
    message!("category-heading", level = category.level, variant = category.series())
}

pub fn size(size: Size) -> Message {
    message!(
        "board-size",
        rows = size.grid().rows(),
        cols = size.grid().cols(),
        mines = size.mines()
    )
}

pub fn skill(skill: Skill) -> Message {
    match skill {
        Skill::OneNumber => message!("one-number-heading"),
        Skill::Subtraction => message!("subtraction-heading"),
        Skill::Patterns => message!("patterns-heading"),
        Skill::Groups => message!("groups-heading"),
        Skill::Suppose => message!("suppose-heading"),
        Skill::Counting => message!("counting-heading"),
        Skill::Guessing => message!("guessing-heading"),
        Skill::Chording => message!("chording-heading"),
    }
}

/// Returns the display name of a player in a race, or a placeholder if the player was deleted or removed.
pub fn racer(racer: &Racer) -> Message {
    racer.name.as_ref().map_or(message!("ranking-no-name"), |name| message!("racer-name", name))
}

/// Returns a board's level and variant, followed by its size, such as "Beginner (9 by 9, 10 mines)".
pub fn board(kind: Kind) -> Message {
    message!("board-name", category = category(kind), size = size(kind.size))
}
