//! The display names of levels, board sizes, kinds of game, skills and racers.

use super::message::{Message, message};
use crate::engine::puzzle::Topic;
use crate::engine::rules::{Kind, Level, Size};
use crate::model::{Category, Lesson, Racer, Room, RoundSetup};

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

pub fn lesson(lesson: Lesson) -> Message {
    message!("lesson-name", lesson = lesson.to_string())
}

/// Returns a few words on what a lesson teaches.
pub fn lesson_summary(lesson: Lesson) -> Message {
    message!("lesson-summary", lesson = lesson.to_string())
}

pub fn topic(topic: Topic) -> Message {
    match topic {
        Topic::OneOne | Topic::OneTwo | Topic::OneTwoOne | Topic::OneTwoTwoOne => {
            message!("topic-pattern", pattern = topic.to_string())
        }
        _ => message!("topic-name", topic = topic.to_string()),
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

/// Returns a room's heading, which names its host.
pub fn room(room: &Room) -> Message {
    room.seats
        .first()
        .map_or(message!("room-empty"), |host| message!("room-heading-html", host = host.name))
}

/// Returns a round's board and lives, such as "Beginner · 3 lives".
pub fn round_setup(RoundSetup { kind, lives, .. }: RoundSetup) -> Message {
    let board = if kind.level.is_some() { category(kind) } else { board(kind) };
    lives.count().map_or(message!("setup-unlimited", board = board.clone()), |lives| {
        message!("setup-summary", board, lives)
    })
}
