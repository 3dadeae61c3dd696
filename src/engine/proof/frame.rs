//! A proof as data: a list of frames, each of which makes one inference.

use strum::Display;

use crate::engine::rules::{Board, Square};

/// A proof that a square is safe or is a mine. It never relies on a flag, because a flag may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The position that the proof is about.
    pub board: Board,
    /// The mines that are taken as known, because each touches a number that equals its count of covered neighbours.
    pub obvious: Vec<Square>,
    pub frames: Vec<Frame>,
    /// The square that the last frame proves safe or a mine. That frame may prove other squares too.
    pub answer: Square,
    /// The hardest kind of reasoning that the proof uses.
    pub method: Method,
}

/// One inference of a proof, which the player sees as one picture and one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    Sum(Sum),
    /// The `number` touches only some squares of the group `whole`. `part` is those squares, with a limit on their mines.
    Part {
        number: (Square, u8),
        whole: Group,
        part: Group,
    },
    /// Works out how many mines are still to be found: the mine counter's figure, plus the flags in `doubtful` that
    /// are not known to be mines, less the known mines in `unflagged`.
    MinesLeft {
        doubtful: Vec<Square>,
        unflagged: Vec<Square>,
    },
    /// Starts a proof by contradiction: pretends that `square` is a mine, or that it is safe if `is_mine` is false.
    WhatIf {
        square: Square,
        is_mine: bool,
    },
    /// Ends a proof by contradiction: what was pretended is impossible, so `square` really is as `is_mine` says.
    Refuted {
        square: Square,
        is_mine: bool,
    },
    /// One possible arrangement of mines on `squares` that satisfies `numbers`, in a proof by cases. It is number
    /// `index` (from 1) of `total`, which is `None` if there are too many to show.
    Way {
        numbers: Vec<Square>,
        squares: Vec<Square>,
        mines: Vec<Square>,
        index: usize,
        total: Option<usize>,
    },
    /// Shows that `square` is not certain, with one arrangement of mines around `numbers` that fits the whole board.
    /// The square is a mine in it if it is among `mines`.
    Example {
        square: Square,
        numbers: Vec<Square>,
        mines: Vec<Square>,
    },
    /// Ends a proof by cases: every arrangement leaves these squares safe, and has mines on those.
    Agreed {
        safe: Vec<Square>,
        mines: Vec<Square>,
    },
}

/// An inference from one number, or from the board's total of mines: subtract the mines that are accounted for, and see
/// what that leaves for its other squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub clue: Clue,
    /// The squares around the number (or on the whole board) that are already known, or pretended, to be mines.
    pub known: Vec<Square>,
    /// Groups of squares from earlier frames that lie wholly around the number. No two overlap.
    pub groups: Vec<Group>,
    /// The remaining covered squares around the number (or on the whole board), of which nothing is known yet.
    pub rest: Vec<Square>,
    pub outcome: Outcome,
}

/// What subtracting the known mines from a number shows about its remaining covered squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Safe,
    Mines,
    /// The remaining squares become a new group: how many mines they hold is known, but not where.
    Group(Group),
    /// A contradiction: the number would touch more mines than it shows.
    TooMany,
    /// A contradiction: the number would have no room for all its mines.
    TooFew,
}

/// Some covered squares that are known to hold exactly, at least or at most a number of mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// Tells the groups of one proof apart. A part of a group has the id of the whole.
    pub id: usize,
    /// Which of [`Self::FILLS`] patterns the group is drawn in. Groups that are shown together differ if they can.
    pub fill: usize,
    pub squares: Vec<Square>,
    pub bound: Bound,
    pub mines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Bound {
    Exactly,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Number(Square, u8),
    /// The board's total number of mines, which is a clue that covers every square.
    Counter,
}

/// The kind of reasoning that a proof or hint uses, ordered from simplest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    OneNumber,
    TwoNumbers,
    Groups,
    Count,
    Suppose,
    Cases,
    /// No proof exists, so the player has to guess.
    Guess,
}

impl Group {
    /// How many patterns there are to draw groups in, such as stripes and dots.
    pub const FILLS: usize = 4;
}

impl Clue {
    pub fn covers(self, square: Square) -> bool {
        match self {
            Self::Number(at, _) => at.is_near(square),
            Self::Counter => true,
        }
    }
}

impl Sum {
    /// Returns how many of the board's mines are not among the known ones, for an inference from the mine counter.
    pub fn mines_to_find(&self, board: &Board) -> isize {
        board.size().mines().cast_signed() - self.known.len().cast_signed()
    }

    /// Returns how many mines this inference's groups hold together, and whether that is exact, a minimum or a maximum.
    pub fn in_groups(&self) -> (Bound, usize) {
        let mut bounds = self.groups.iter().map(|group| group.bound);
        let bound = bounds.find(|&bound| bound != Bound::Exactly).unwrap_or(Bound::Exactly);
        (bound, self.groups.iter().map(|group| group.mines).sum())
    }
}

impl Frame {
    /// Returns the squares of the open numbers that this frame reasons from.
    pub fn numbers(&self) -> Vec<Square> {
        match self {
            Self::Sum(Sum { clue: Clue::Number(at, _), .. })
            | Self::Part { number: (at, _), .. } => vec![*at],
            Self::Way { numbers, .. } | Self::Example { numbers, .. } => numbers.clone(),
            _ => Vec::new(),
        }
    }

    /// Returns the squares that this frame decides or pretends, each with `true` for a mine.
    pub fn decided(&self) -> Vec<(Square, bool)> {
        let all = |squares: &[Square], is_mine| squares.iter().map(|&at| (at, is_mine)).collect();
        match self {
            Self::Sum(Sum { rest, outcome: Outcome::Safe, .. }) => all(rest, false),
            Self::Sum(Sum { rest, outcome: Outcome::Mines, .. }) => all(rest, true),
            Self::WhatIf { square, is_mine } | Self::Refuted { square, is_mine } => {
                vec![(*square, *is_mine)]
            }
            Self::Agreed { safe, mines } => [all(safe, false), all(mines, true)].concat(),
            _ => Vec::new(),
        }
    }
}

impl Proof {
    /// Returns each frame, with whether it only pretends, as part of a "what if".
    pub fn frames_with_pretence(&self) -> impl Iterator<Item = (&Frame, bool)> {
        self.frames.iter().scan(false, |is_pretend, frame| {
            match frame {
                Frame::WhatIf { .. } => *is_pretend = true,
                Frame::Refuted { .. } => *is_pretend = false,
                _ => {}
            }
            Some((frame, *is_pretend))
        })
    }

    /// Returns the squares that the frames prove for certain, each with `true` for a mine.
    pub fn settled(&self) -> impl Iterator<Item = (Square, bool)> {
        let sure = self.frames_with_pretence().filter(|&(_, is_pretend)| !is_pretend);
        sure.flat_map(|(frame, _)| frame.decided())
    }

    /// Returns the squares of the open numbers that the proof uses, each once, in reading order.
    pub fn numbers(&self) -> Vec<Square> {
        let mut all: Vec<Square> = self.frames.iter().flat_map(Frame::numbers).collect();
        all.sort_unstable();
        all.dedup();
        all
    }
}
