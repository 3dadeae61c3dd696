//! Lays out the picture of one frame of a proof, as the shapes of an SVG image.

use std::collections::BTreeMap;

use super::scene::{Scene, Sign};
use crate::engine::proof::{Bound, Crop, Frame, Group};
use crate::engine::rules::Square;
use crate::text::{Language, Message, proofs};

/// The distance from one square to the next, in the picture's units.
const PITCH: i32 = 40;
/// The room between a square's edge and its tile. Boxes and the joins of a group are drawn there.
const INSET: i32 = 2;
/// The extra room where rows or columns have been cut out.
const CUT: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// One square of the picture.
pub struct Tile {
    pub rect: Rect,
    /// The CSS class that colours the tile.
    pub class: String,
    /// The pattern of the group that the square belongs to, if any.
    pub fill: Option<usize>,
    /// The name of the SVG symbol on the tile, such as a digit or a mine, and where it goes.
    pub symbol: Option<(String, Rect)>,
    /// The name of the SVG symbol behind the digit of a number in use: a ring, or a stop sign.
    pub backing: Option<&'static str>,
    /// Where the question mark goes, on the square that a "what if" began on.
    pub badge: Option<Rect>,
    pub is_faded: bool,
}

/// The label that says how many mines a group holds. It lies on the group's own empty squares, so it hides nothing.
pub struct Tag {
    pub rect: Rect,
    pub words: Message,
}

/// One line of a group's label, with the height of its baseline and its font size.
pub struct Line {
    pub text: String,
    pub y: i32,
    pub size: i32,
}

pub struct Picture {
    pub width: i32,
    pub height: i32,
    /// Whether rows and columns are swapped, to match a board that a phone shows that way.
    pub is_turned: bool,
    /// The bars that join the neighbouring squares of each group, as SVG path data.
    pub joins: String,
    /// The lines that show where rows or columns have been cut out, as SVG path data.
    pub cuts: String,
    pub tiles: Vec<Tile>,
    /// The box around the squares that the number in use touches.
    pub reach: Option<Rect>,
    pub tags: Vec<Tag>,
}

impl Rect {
    fn inset(self, by: i32) -> Self {
        Self {
            x: self.x + by,
            y: self.y + by,
            width: self.width - 2 * by,
            height: self.height - 2 * by,
        }
    }

    fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, width: right - x, height: bottom - y }
    }

    pub fn middle(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Returns a rectangle of this size with the same middle.
    fn resized(self, width: i32, height: i32) -> Self {
        let (x, y) = self.middle();
        Self { x: x - width / 2, y: y - height / 2, width, height }
    }
}

/// Returns where each of these rows (or columns) starts in the picture, and the length of them all.
fn positions(lines: &[u8]) -> (Vec<(u8, i32)>, i32) {
    let (mut starts, mut end) = (Vec::<(u8, i32)>::new(), INSET);
    for &line in lines {
        let is_after_cut = starts.last().is_some_and(|&(before, _)| before + 1 < line);
        let start = end + if is_after_cut { CUT } else { 0 };
        starts.push((line, start));
        end = start + PITCH;
    }
    (starts, end + INSET)
}

impl Picture {
    pub fn new(scene: &Scene, crop: &Crop, is_turned: bool) -> Self {
        let (down, across) =
            if is_turned { (&crop.cols, &crop.rows) } else { (&crop.rows, &crop.cols) };
        let ((tops, height), (lefts, width)) = (positions(down), positions(across));
        let mut cells = BTreeMap::new();
        for (&(first, y), &(second, x)) in
            tops.iter().flat_map(|top| lefts.iter().map(move |left| (top, left)))
        {
            let (row, col) = if is_turned { (second, first) } else { (first, second) };
            let square = scene.board.grid().square(row.into(), col.into());
            cells.extend(square.map(|at| (at, Rect { x, y, width: PITCH, height: PITCH })));
        }
        let cuts = |starts: &[(u8, i32)]| -> Vec<i32> {
            starts
                .windows(2)
                .filter(|pair| pair[0].0 + 1 < pair[1].0)
                .map(|pair| pair[1].1 - CUT / 2)
                .collect()
        };
        let level = cuts(&tops).into_iter().map(|y| format!("M0 {y}H{width}"));
        let reach = match scene.frame.numbers()[..] {
            [number] if !matches!(scene.frame, Frame::Way { .. } | Frame::Example { .. }) => cells
                .iter()
                .filter(|(at, _)| at.is_near(number))
                .map(|(_, &cell)| cell)
                .reduce(Rect::union),
            _ => None,
        };
        Self {
            width,
            height,
            is_turned,
            joins: scene.groups.iter().map(|group| joins(group, &cells)).collect(),
            cuts: level
                .chain(cuts(&lefts).into_iter().map(|x| format!("M{x} 0V{height}")))
                .collect(),
            tiles: cells.iter().map(|(&at, &cell)| Tile::new(scene, at, cell)).collect(),
            reach,
            tags: scene.groups.iter().filter_map(|group| Tag::new(scene, group, &cells)).collect(),
        }
    }
}

/// Returns the SVG path data of a bar between each two squares of `group` that touch. Squares that touch only at a
/// corner are joined too, unless another of the group's squares joins them already.
fn joins(group: &Group, cells: &BTreeMap<Square, Rect>) -> String {
    let beside = |a: Square, b: Square| a.is_near(b) && (a.row() == b.row() || a.col() == b.col());
    let join = |(&a, &b): (&Square, &Square)| {
        let has_corner = group.squares.iter().any(|&other| beside(other, a) && beside(other, b));
        let ((x, y), (to_x, to_y)) = (cells.get(&a)?.middle(), cells.get(&b)?.middle());
        (a < b && (beside(a, b) || (a.is_near(b) && !has_corner)))
            .then(|| format!("M{x} {y}L{to_x} {to_y}"))
    };
    group
        .squares
        .iter()
        .flat_map(|a| group.squares.iter().map(move |b| (a, b)))
        .filter_map(join)
        .collect()
}

impl Tile {
    fn new(scene: &Scene, square: Square, cell: Rect) -> Self {
        let (rect, sign) = (cell.inset(INSET), scene.signs.get(&square));
        let fill = scene
            .groups
            .iter()
            .find(|group| group.squares.contains(&square))
            .map(|group| group.fill);
        let badge = (scene.supposed == Some(square)).then_some(Rect {
            width: 13,
            height: 13,
            ..rect.inset(-1)
        });
        // The question mark takes a corner, so the pretend mark beside it is smaller.
        let room =
            badge.map_or(rect, |_| Rect { x: rect.x + 12, y: rect.y + 8, width: 24, height: 28 });
        let is_in_use = scene.frame.numbers().contains(&square);
        let (class, symbol) = match (scene.board[square].number(), sign) {
            (Some(0), _) if !is_in_use => ("open".into(), None),
            (Some(number), _) => ("open".into(), Some((format!("digit-{number}"), rect))),
            (None, Some(sign)) => (sign.to_string(), Some((sign.symbol().into(), room))),
            (None, None) => ("covered".into(), None),
        };
        Self {
            rect,
            class,
            fill,
            symbol,
            backing: is_in_use.then_some(if scene.is_broken() { "stop" } else { "ring" }),
            badge,
            is_faded: fill.is_none() && !scene.is_in_focus(square) && badge.is_none(),
        }
    }
}

impl Sign {
    fn symbol(self) -> &'static str {
        match self {
            Self::Flag | Self::DoubtfulFlag => "flag",
            Self::Mine => "mine",
            Self::Safe => "tick",
            Self::PretendMine => "hollow-mine",
            Self::PretendSafe => "hollow-tick",
        }
    }
}

impl Tag {
    /// Places a group's label across two of its squares if it can, since on one it might be taken for that square's own.
    fn new(scene: &Scene, group: &Group, cells: &BTreeMap<Square, Rect>) -> Option<Self> {
        let empty = group.squares.iter().filter(|at| !scene.signs.contains_key(at));
        let empty: Vec<Rect> = empty.filter_map(|at| cells.get(at).copied()).collect();
        let pair = |right, down| {
            let has_next = |cell: &&Rect| {
                empty.contains(&Rect { x: cell.x + right, y: cell.y + down, ..**cell })
            };
            empty.iter().find(has_next).map(|&cell| Rect {
                width: PITCH + right,
                height: PITCH + down,
                ..cell
            })
        };
        // A label such as "at least 1" needs the whole width of a square.
        let narrow = if group.bound == Bound::Exactly { 30 } else { 38 };
        let rect = match (pair(PITCH, 0), pair(0, PITCH)) {
            (Some(side_by_side), _) => side_by_side.resized(narrow + 30, 19),
            (None, Some(stacked)) => stacked.resized(narrow, 27),
            (None, None) => empty.first()?.resized(narrow, 27),
        };
        Some(Self { rect, words: proofs::tag(group) })
    }

    /// Returns the label's text, on two lines if the label is narrow, with each line's font small enough to fit.
    pub fn lines(&self, language: &Language) -> Vec<Line> {
        let (words, middle) = (language.format(&self.words), self.rect.middle().1);
        let line = |text: &str, y| {
            // The widths, in hundredths of the font size, are those of a wide bold font.
            let width = |letter| match letter {
                ' ' | '.' | 'i' | 'l' | 't' => 40,
                'm' | '\u{2e80}'.. => 100,
                _ => 68,
            };
            let size = 100 * (self.rect.width - 2) / text.chars().map(width).sum::<i32>().max(1);
            Line { text: text.into(), y, size: size.min(12) }
        };
        match words.rsplit_once(' ').filter(|_| self.rect.width < PITCH) {
            Some((first, second)) => vec![line(first, middle - 1), line(second, middle + 9)],
            None => vec![line(&words, middle + 4)],
        }
    }
}
