//! The panel that steps through a proof. Every frame is sent, and radio buttons choose one, so it needs no JavaScript.

use std::fmt::Write;

use askama::Template;
use askama::filters::HtmlSafe;

use super::picture::{Picture, Rect};
use super::scene::{Scene, Sign};
use super::tray::Tray;
use crate::engine::proof::{Clue, Crop, Frame, Method, Proof, Sum};
use crate::engine::rules::{Board, Cell};
use crate::text::{Message, message, proofs};
use crate::web::components::board_shape::is_wide;
use crate::web::filters;

/// The most rows, and the most columns, of a picture that fits beside the board. A larger one takes the board's place.
const MAX_LINES_BESIDE_BOARD: usize = 9;

#[derive(Template)]
#[template(path = "components/proof/panel.html")]
pub struct ProofPanel {
    /// The prefix of the panel's element ids, which tells apart several proofs on one page.
    pub id: &'static str,
    /// Set if the panel can be closed. It then fills the screen of a phone.
    sheet: Option<Sheet>,
    is_large: bool,
    frames: Vec<FrameView>,
    /// The notes that explain the marks in the pictures, each with the CSS class of its mark.
    key: Vec<(&'static str, Message)>,
}

/// What a proof's panel shows only when it can be closed.
struct Sheet {
    title: Message,
    /// What a hint says before its proof, such as the name of a pattern.
    remarks: Vec<Message>,
    /// What stands in the panel's place while it is closed. A panel that has no answer to give starts closed.
    answer: Option<Message>,
    map: Map,
}

/// A small map of the whole board, which shows where the proof's pictures come from. One unit is one square.
struct Map {
    width: u8,
    height: u8,
    /// The covered squares, as SVG path data.
    covered: String,
    crop: Rect,
}

struct FrameView {
    /// The frame's picture, and then the same for a turned board if the board can be turned.
    pictures: Vec<Picture>,
    sentence: Message,
    /// The rows and columns of what the picture shows, for screen readers and text browsers.
    places: Vec<Message>,
    /// A short label that says what kind of reasoning is under way, and its CSS class.
    chip: Option<(&'static str, Message)>,
    tray: Option<Tray>,
    is_broken: bool,
}

impl ProofPanel {
    pub fn new(proof: &Proof) -> Self {
        let (scenes, crop) = (Scene::all(proof), proof.crop());
        let frames: Vec<FrameView> =
            scenes.iter().map(|scene| FrameView::new(proof, scene)).collect();
        let is_large = proof
            .frames
            .iter()
            .any(|frame| proof.crop_of(frame).longer_side() > MAX_LINES_BESIDE_BOARD);
        Self { id: "proof", sheet: None, is_large, frames, key: key(proof, &scenes, &crop) }
    }

    /// Returns the panel for a hint in a game. `remarks` are shown above the frames.
    pub fn for_hint(proof: &Proof, remarks: Vec<Message>) -> Self {
        let safe_squares = proof.settled().filter(|&(_, is_mine)| !is_mine).count();
        let answer = Some(message!("proof-answer", squares = safe_squares));
        let map = Map::new(&proof.board, &proof.crop());
        Self {
            sheet: Some(Sheet { title: message!("proof-title"), remarks, answer, map }),
            ..Self::new(proof)
        }
    }

    /// Returns the panel for the explanation of a loss. It starts closed if its pictures do not fit beside the board.
    pub fn for_loss(proof: &Proof) -> Self {
        let panel = Self::new(proof);
        let sheet = panel.is_large.then(|| Sheet {
            title: message!("proof-title-loss"),
            remarks: Vec::new(),
            answer: None,
            map: Map::new(&proof.board, &proof.crop()),
        });
        Self { sheet, ..panel }
    }
}

impl HtmlSafe for ProofPanel {}

fn key(proof: &Proof, scenes: &[Scene], crop: &Crop) -> Vec<(&'static str, Message)> {
    let shows = |wanted: &[Sign]| {
        let mut signs = scenes.iter().flat_map(|scene| &scene.signs);
        signs.any(|(&at, sign)| wanted.contains(sign) && crop.contains(at))
    };
    let hides_flag = proof
        .board
        .showing(Cell::Flag)
        .any(|at| crop.contains(at) && !scenes[0].signs.contains_key(&at));
    let is_cut = [&crop.rows, &crop.cols]
        .iter()
        .any(|lines| lines.windows(2).any(|pair| pair[0] + 1 < pair[1]));
    let notes = [
        shows(&[Sign::Mine]).then(|| ("mine", message!("proof-key-mine"))),
        shows(&[Sign::PretendMine, Sign::PretendSafe])
            .then(|| ("pretend-mine", message!("proof-key-pretend"))),
        is_cut.then(|| ("cut", message!("proof-key-cut"))),
        hides_flag.then(|| ("covered", message!("proof-key-flags"))),
    ];
    notes.into_iter().flatten().collect()
}

impl FrameView {
    fn new(proof: &Proof, scene: &Scene) -> Self {
        let (crop, board) = (proof.crop_of(scene.frame), &proof.board);
        let ways_up: &[bool] = if is_wide(board.grid()) { &[false, true] } else { &[false] };
        let chip = match scene.frame {
            Frame::Way { .. } | Frame::Example { .. } => {
                Some(("pretend", message!("proof-chip-what-if")))
            }
            _ if scene.is_pretend => Some(("pretend", message!("proof-chip-what-if"))),
            Frame::MinesLeft { .. } => {
                Some(("counter", message!("proof-chip-left", left = board.mines_left())))
            }
            Frame::Sum(sum @ Sum { clue: Clue::Counter, .. }) => {
                Some(("counter", message!("proof-chip-to-find", left = sum.mines_to_find(board))))
            }
            _ => {
                (proof.method == Method::Count).then(|| ("plain", message!("proof-chip-counting")))
            }
        };
        Self {
            pictures: ways_up
                .iter()
                .map(|&is_turned| Picture::new(scene, &crop, is_turned))
                .collect(),
            sentence: proofs::sentence(board, scene.frame, scene.is_pretend),
            places: proofs::locations(scene.frame),
            chip,
            tray: Tray::of(scene),
            is_broken: scene.is_broken(),
        }
    }
}

impl Map {
    fn new(board: &Board, crop: &Crop) -> Self {
        let (grid, mut covered) = (board.grid(), String::new());
        let squares: Vec<_> = grid.squares().filter(|&at| board[at].number().is_none()).collect();
        for run in squares.chunk_by(|a, b| a.row() == b.row() && a.col() + 1 == b.col()) {
            _ = write!(covered, "M{} {}.5h{}", run[0].col() - 1, run[0].row() - 1, run.len());
        }
        let span = |lines: &[u8]| {
            let [first, last] =
                [lines.first(), lines.last()].map(|line| i32::from(*line.unwrap_or(&1)));
            (first - 1, last - first + 1)
        };
        let ((x, width), (y, height)) = (span(&crop.cols), span(&crop.rows));
        Self {
            width: grid.cols(),
            height: grid.rows(),
            covered,
            crop: Rect { x, y, width, height },
        }
    }
}
