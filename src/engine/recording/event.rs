//! What every format comes down to.

use std::time::Duration;

use strum::{Display, EnumString};

use super::error::{Cause, Result};
use crate::engine::rules::{Grid, Layout, Square, Variant};

/// An hour of a mouse that reports a hundred times a second, and room to spare.
const MAX_EVENTS: usize = 500_000;
/// The side of a square in pixels, unless a file says otherwise.
pub(super) const USUAL_SIDE: u8 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub layout: Layout,
    pub rules: Rules,
    /// Only a file from a site like this one says that its game was not classic.
    pub variant: Variant,
    /// When the game began.
    pub date: Option<Date>,
    pub(super) has_question_marks: bool,
    /// The side of a square, in pixels.
    pub(super) side: u8,
    /// The game's time, where the header is surer of it than the events.
    pub(super) time: Option<Duration>,
    pub(super) events: Vec<Event>,
}

/// A moment, as a file gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Date {
    /// Milliseconds since 1970.
    Unix(i64),
    /// The year, and then the month, day, hour, minute and second, in a zone that is not named.
    Local(u16, [u8; 5]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Rules {
    Standard,
    /// The player had seen the board before.
    KnownBoard,
    /// The program gave help.
    Helped,
    /// The board was chosen, or changed during play, to spare the player some guesses.
    Forgiving,
    /// Chords or flags do more than ours, so the events may not play out as they did.
    OtherMoves,
    /// A win that set no personal best on the site where it was played.
    Unranked,
    /// A race's game that the end of its round stopped.
    CutOff,
}

impl Rules {
    /// From the number that both EVF and RMV use.
    pub(super) fn of_mode(mode: u16) -> Self {
        match mode {
            0 | 3 | 4 => Self::Standard,
            1 => Self::KnownBoard,
            2 => Self::Helped,
            5..=10 => Self::Forgiving,
            _ => Self::OtherMoves,
        }
    }

    /// The moves that we write follow the ordinary rules, whatever their program's were.
    pub(super) fn mode(self) -> u8 {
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
    /// In pixels from the board's top left corner.
    pub x: i32,
    pub y: i32,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Move,
    Down(Button),
    Up(Button),
    /// It goes down if it is up, and up if it is down.
    Toggle(Button),
    /// Whichever of the left and right buttons is up goes down.
    BothDown,
    /// The left button goes down, and its release will chord.
    ShiftDown,
    /// A flag that was there before the recording began.
    EarlyFlag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    Right,
    Middle,
}

impl Input {
    /// In the order of the numbers, from 1, that both EVF and RMV use.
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

    /// An event in the middle of a square.
    pub(super) fn event_on(&self, square: Square, ms: u32, input: Input) -> Event {
        let middle = |count: u8| i32::from(self.side) * (2 * i32::from(count) - 1) / 2;
        Event { ms, x: middle(square.col()), y: middle(square.row()), input }
    }
}

pub(super) fn grid(rows: impl Into<usize>, cols: impl Into<usize>) -> Result<Grid> {
    Grid::new(rows.into(), cols.into()).ok_or(Cause::Sides)
}

/// From each mine's row and column, counted from 1.
pub(super) fn layout(grid: Grid, mines: impl Iterator<Item = (usize, usize)>) -> Result<Layout> {
    let squares: Option<Vec<Square>> = mines.map(|(row, col)| grid.square(row, col)).collect();
    let squares = squares.ok_or(Cause::Mines)?;
    let layout = Layout::new(grid, squares.iter().copied());
    (layout.size().mines() == squares.len()).then_some(layout).ok_or(Cause::Mines)
}
