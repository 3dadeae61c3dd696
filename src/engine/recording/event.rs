//! The format-independent form of a recording: a mine layout and a list of mouse events.

use std::time::Duration;

use strum::{Display, EnumString};

use super::error::{Cause, Result};
use crate::engine::rules::{Grid, Layout, Square, Variant};

/// The most mouse events accepted in a recording: an hour at a hundred events a second, with room to spare.
const MAX_EVENTS: usize = 500_000;
/// The width and height of one board square in a recording, in pixels, unless the file says otherwise.
pub(super) const USUAL_SIDE: u8 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub layout: Layout,
    pub rules: Rules,
    /// The game's variant. It is classic unless the file was exported by this program and names another variant.
    pub variant: Variant,
    /// When the recorded game began, if the file says.
    pub date: Option<Date>,
    pub(super) has_question_marks: bool,
    /// The width and height of one board square in the recording, in pixels.
    pub(super) side: u8,
    /// The game's duration as stated in the file. `None` if the duration is to be taken from the mouse events instead.
    pub(super) time: Option<Duration>,
    pub(super) events: Vec<Event>,
}

/// A date and time, in the form that the recording file gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Date {
    /// A time in milliseconds since the Unix epoch.
    Unix(i64),
    /// The year, and then the month, day, hour, minute and second, in an unknown time zone.
    Local(u16, [u8; 5]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Rules {
    Standard,
    /// The player of the recorded game had seen the board before.
    KnownBoard,
    /// The program in which the game was played helped the player, for example by showing mine probabilities.
    Helped,
    /// The program that recorded the game chose or moved the mines so that the player had fewer guesses to make.
    Forgiving,
    /// The game was played with non-standard chording or flagging, so replaying it here may give a different result.
    OtherMoves,
    /// The game was a win that did not count towards personal bests on the site where it was played.
    Unranked,
    /// The game was part of a multiplayer race, and was stopped when the round ended.
    CutOff,
}

impl Rules {
    /// Returns the rules that a recorded game was played under, given the game mode number of an EVF or RMV file.
    pub(super) fn of_mode(mode: u16) -> Self {
        match mode {
            0 | 3 | 4 => Self::Standard,
            1 => Self::KnownBoard,
            2 => Self::Helped,
            5..=10 => Self::Forgiving,
            _ => Self::OtherMoves,
        }
    }

    /// Returns the value to write for these rules in the game mode field of an EVF recording.
    pub(super) fn mode(self) -> u8 {
        // `OtherMoves` shares the value of `Forgiving`, because the exported moves are always standard ones.
        match self {
            Self::Standard | Self::Unranked | Self::CutOff => 0,
            Self::KnownBoard => 1,
            Self::Helped => 2,
            Self::Forgiving | Self::OtherMoves => 5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Event {
    pub ms: u32,
    /// The pointer's horizontal position. Both `x` and `y` are in pixels from the board's top left corner.
    pub x: i32,
    pub y: i32,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Move,
    Down(Button),
    Up(Button),
    /// A mouse event that presses the button if it is up, and releases it if it is down.
    Toggle(Button),
    /// A mouse event after which the left and right buttons are both down, whichever of them was down before.
    BothDown,
    /// The left button is pressed with Shift held, so releasing it will chord.
    ShiftDown,
    /// A flag that was already on the board when the recording began, at the event's pointer position.
    EarlyFlag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    Right,
    Middle,
}

impl Input {
    /// The table for decoding mouse events in EVF and RMV recordings: event code `n` means the input at index `n - 1`.
    pub const NUMBERED: [Self; 12] = [
        Self::Move,
        Self::Down(Button::Left),
        Self::Up(Button::Left),
        Self::Down(Button::Right),
        Self::Up(Button::Right),
        Self::Down(Button::Middle),
        Self::Up(Button::Middle),
        Self::EarlyFlag,
        Self::BothDown,
        Self::Toggle(Button::Left),
        Self::Toggle(Button::Right),
        Self::Toggle(Button::Middle),
    ];

    pub fn numbered(number: u8) -> Result<Self> {
        let index = usize::from(number).wrapping_sub(1);
        Self::NUMBERED.get(index).copied().ok_or(Cause::UnknownEvent(number))
    }
}

impl Recording {
    pub(super) fn on(layout: Layout) -> Self {
        let (rules, side) = (Rules::Standard, USUAL_SIDE);
        Self {
            layout,
            rules,
            variant: Variant::Classic,
            date: None,
            has_question_marks: false,
            side,
            time: None,
            events: Vec::new(),
        }
    }

    pub(super) fn push(&mut self, event: Event) -> Result<()> {
        if self.events.len() == MAX_EVENTS {
            return Err(Cause::TooManyEvents { limit: MAX_EVENTS });
        }
        self.events.push(event);
        Ok(())
    }

    pub(super) fn square_under(&self, Event { x, y, .. }: Event) -> Option<Square> {
        let count = |pixels| Some(usize::try_from(pixels).ok()? / usize::from(self.side) + 1);
        self.layout.grid().square(count(y)?, count(x)?)
    }

    /// Returns a mouse event whose pointer position is the centre of `square`.
    pub(super) fn event_on(&self, square: Square, ms: u32, input: Input) -> Event {
        let middle = |count: u8| i32::from(self.side) * (2 * i32::from(count) - 1) / 2;
        Event { ms, x: middle(square.col()), y: middle(square.row()), input }
    }
}

pub(super) fn grid(rows: impl Into<usize>, cols: impl Into<usize>) -> Result<Grid> {
    Grid::new(rows.into(), cols.into()).ok_or(Cause::Sides)
}

/// Builds a layout from each mine's (row, column), counted from 1. Fails if a mine is off the board or repeated.
pub(super) fn layout(grid: Grid, mines: impl Iterator<Item = (usize, usize)>) -> Result<Layout> {
    let squares: Option<Vec<Square>> = mines.map(|(row, col)| grid.square(row, col)).collect();
    let squares = squares.ok_or(Cause::Mines)?;
    let layout = Layout::new(grid, squares.iter().copied());
    (layout.size().mines() == squares.len()).then_some(layout).ok_or(Cause::Mines)
}
