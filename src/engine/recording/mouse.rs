//! Turns a recording's mouse events into moves, as the desktop programs do.
//!
//! A click acts where the button comes up, except that a flag is planted where the right button goes down. Both buttons,
//! the middle one, or the left with Shift chord. Clicks before the first open count only while the board bears a mark. A
//! question mark opens like any covered square. The clock runs from the first open to the last move, unless the file
//! gives its own time.

use std::time::Duration;

use super::event::{Button, Input, Recording};
use crate::engine::rules::{Cell, Clicks, Game, Move, Square, SquareMap, Status, TimedMove};

/// The result of replaying a recording's mouse events: the game, its moves, its clicks and its time.
#[derive(Clone, Debug)]
pub struct Playback {
    /// The game after the last mouse event. It is still unfinished if the recording stops early.
    pub game: Game,
    pub log: Vec<TimedMove>,
    /// The click counts. Unlike the counts in `game`, they include clicks off the board and on question marks.
    pub clicks: Clicks,
    pub time: Duration,
    /// When the first square was opened, in milliseconds from the start of the recording. `None` if none was opened.
    pub(super) started_ms: Option<u32>,
}

struct Mouse<'a> {
    recording: &'a Recording,
    playback: Playback,
    held: [bool; 3],
    /// Whether the left button has been part of a chord since it was pressed. If so, releasing it opens nothing.
    has_chorded: bool,
    /// Whether the right button's current press changed no square. If it becomes a chord, it counts only as a chord.
    is_right_idle: bool,
    is_shifted: bool,
    is_questioned: SquareMap<bool>,
    /// The number of flags and question marks now on the board.
    marks: usize,
    /// The time of the latest mouse event, in milliseconds from the start of the recording.
    ms: u32,
}

impl Recording {
    pub fn play(&self) -> Playback {
        let mut mouse = Mouse {
            recording: self,
            playback: self.untouched(),
            held: [false; 3],
            has_chorded: false,
            is_right_idle: false,
            is_shifted: false,
            is_questioned: SquareMap::filled(self.layout.grid(), false),
            marks: 0,
            ms: 0,
        };
        for &event in self.events.iter().filter(|event| event.input != Input::Move) {
            if mouse.playback.game.status().is_over() {
                break;
            }
            // Keep time monotonic once the game starts. Before that, Arbiter may timestamp a press after its release.
            let has_begun = mouse.playback.started_ms.is_some();
            mouse.ms = if has_begun { mouse.ms.max(event.ms) } else { event.ms };
            mouse.take(event.input, self.square_under(event));
            // Clicks are not counted while the board is still fully covered and unmarked.
            if mouse.playback.started_ms.is_none() && mouse.marks == 0 {
                mouse.playback.clicks = Clicks::default();
            }
        }
        let time = self.time.unwrap_or(mouse.playback.game.elapsed(Duration::ZERO));
        Playback { time, ..mouse.playback }
    }

    fn untouched(&self) -> Playback {
        let game = Game::on(self.layout.clone(), None);
        Playback {
            game,
            log: Vec::new(),
            clicks: Clicks::default(),
            time: Duration::ZERO,
            started_ms: None,
        }
    }
}

impl Mouse<'_> {
    /// Handles one mouse input. `square` is the square under the pointer now, not where the button was pressed.
    fn take(&mut self, input: Input, square: Option<Square>) {
        let is_held = |button| self.held[button as usize];
        match input {
            Input::Down(button) | Input::Toggle(button) if !is_held(button) => {
                self.press(button, square);
            }
            Input::Up(button) | Input::Toggle(button) if is_held(button) => {
                self.release(button, square);
            }
            Input::BothDown => {
                self.take(Input::Down(Button::Left), square);
                self.take(Input::Down(Button::Right), square);
            }
            Input::ShiftDown if !is_held(Button::Left) => {
                self.press(Button::Left, square);
                self.is_shifted = true;
            }
            Input::EarlyFlag => _ = self.mark(square),
            _ => {}
        }
    }

    fn press(&mut self, button: Button, square: Option<Square>) {
        self.held[button as usize] = true;
        match button {
            Button::Left => (self.has_chorded, self.is_shifted) = (false, false),
            Button::Right if !self.held[Button::Left as usize] => {
                self.is_right_idle = !self.mark(square);
            }
            Button::Right | Button::Middle => {}
        }
    }

    fn release(&mut self, button: Button, square: Option<Square>) {
        let are_both_held = self.held[Button::Left as usize] && self.held[Button::Right as usize];
        self.held[button as usize] = false;
        match button {
            Button::Middle => self.chord(square),
            _ if are_both_held => {
                let clicks = &mut self.playback.clicks;
                clicks.right =
                    clicks.right.saturating_sub(std::mem::take(&mut self.is_right_idle).into());
                self.has_chorded = true;
                self.chord(square);
            }
            Button::Right => self.is_right_idle = false,
            Button::Left if self.has_chorded => {}
            Button::Left if self.is_shifted => self.chord(square),
            Button::Left => {
                self.playback.clicks.left += 1;
                if let Some(square) = square {
                    self.play(Move::Open(square));
                }
            }
        }
    }

    /// Handles a right click, which cycles a square's flag or question mark. Returns whether it changed the square.
    fn mark(&mut self, square: Option<Square>) -> bool {
        self.playback.clicks.right += 1;
        let Some(square) = square else { return false };
        match (self.playback.game.board()[square], self.is_questioned[square]) {
            (Cell::Covered, false) => {
                self.marks += 1;
                self.play(Move::Flag(square));
            }
            (Cell::Flag, _) => {
                self.is_questioned[square] = self.recording.has_question_marks;
                self.marks -= usize::from(!self.is_questioned[square]);
                self.play(Move::Unflag(square));
            }
            (Cell::Covered, true) => {
                self.is_questioned[square] = false;
                self.marks -= 1;
            }
            _ => return false,
        }
        true
    }

    fn chord(&mut self, square: Option<Square>) {
        if let Some(square) = square {
            self.playback.clicks.chords += 1;
            self.play(Move::Chord(square));
        }
    }

    fn play(&mut self, action: Move) {
        let Playback { game, log, started_ms, .. } = &mut self.playback;
        let at = Duration::from_millis((self.ms - started_ms.unwrap_or(self.ms)).into());
        log.extend(game.apply(TimedMove { at, action }).map(|()| TimedMove { at, action }));
        if game.status() != Status::Ready {
            started_ms.get_or_insert(self.ms);
        }
    }
}
