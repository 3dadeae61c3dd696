//! Reviews a finished game, judging it move by move.

use std::collections::BTreeSet;
use std::time::Duration;

use super::guess::STEPS_TO_RATE;
use super::{Guess, Verdict};
use crate::engine::rules::{
    Board, Cell, Figures, Game, Layout, Move, Outcome, Size, Square, Status, TimedMove, Turn,
    Variant,
};
use crate::engine::solver::{self, Budget, Odds, Position, Result};

/// The most flag and unflag moves that a game's review shows as separate steps, which bounds the review's size. Any
/// further ones are shown together with the next move that opens a square.
const MAX_FLAG_STEPS: usize = 3000;
/// The limit on solver work for comparing all of a game's guesses with the best ones: about fifty ordinary guesses.
const STEPS_TO_RATE_ALL: usize = STEPS_TO_RATE + 10_000_000;

/// The time between two clicks of ZiNi's route, when it is replayed.
const ROUTE_PACE: Duration = Duration::from_millis(400);

#[derive(Clone, Debug)]
pub struct Review {
    pub size: Size,
    pub variant: Variant,
    /// The moves that changed the board, in order. Other moves, such as pauses, are left out.
    pub steps: Vec<ReviewStep>,
}

#[derive(Clone, Debug)]
pub struct ReviewStep {
    /// The time from the start of the game to this move, excluding pauses.
    pub at: Duration,
    /// The number of entries in the game's move log before this move.
    pub revision: u32,
    pub turn: Turn,
    pub changes: Vec<(Square, Cell)>,
    /// How much of the board's 3BV (the minimum number of clicks to clear it) is solved after this move.
    pub solved: u16,
    /// The coach's judgement of the move. `None` unless the move opened a square or placed a wrong flag.
    pub verdict: Option<Verdict>,
    /// Whether the move is one of the blind clicks that follow the first. They end at the first flag, chord, proven
    /// open or provable mine, and are not counted as mistakes.
    pub is_opening_click: bool,
    /// How many clicks the player had made by the end of this move, including those that changed nothing.
    pub clicks: u32,
}

impl ReviewStep {
    /// Returns the move's guess, unless it was an opening click.
    pub fn guess(&self) -> Option<Guess> {
        self.risk_taken().filter(|_| !self.is_opening_click)
    }

    /// Returns the move's guess, even if it was an opening click.
    pub fn risk_taken(&self) -> Option<Guess> {
        if let Some(Verdict::Guess(guess)) = self.verdict { Some(guess) } else { None }
    }

    /// Whether the move was a needless guess or a wrong flag.
    pub fn is_mistake(&self) -> bool {
        let is_needless = self.guess().is_some_and(|guess| !guess.is_forced());
        is_needless || matches!(self.verdict, Some(Verdict::WrongFlag(_)))
    }
}

/// The sums of the mine probabilities of a game's opening clicks, its forced guesses and its needless guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Risks {
    pub opening: f64,
    pub forced: f64,
    pub needless: f64,
}

impl Review {
    pub fn board_after(&self, steps: usize) -> Board {
        let mut board = Board::covered(self.size);
        for &(square, cell) in self.steps.iter().take(steps).flat_map(|step| &step.changes) {
            board[square] = cell;
        }
        board
    }

    /// Returns the game's guesses, without its opening clicks.
    pub fn guesses(&self) -> impl Iterator<Item = Guess> {
        self.steps.iter().filter_map(ReviewStep::guess)
    }

    pub fn opening_clicks(&self) -> impl Iterator<Item = Guess> {
        self.steps.iter().filter(|step| step.is_opening_click).filter_map(ReviewStep::risk_taken)
    }

    /// Sums the mine probabilities of each kind of guess. `None` if a move is unjudged.
    pub fn risks(&self) -> Option<Risks> {
        let sum = |is_forced| {
            let guesses = self.guesses().filter(|guess| guess.is_forced() == is_forced);
            guesses.fold(0.0, |sum, guess| sum + guess.risk.probability())
        };
        let is_judged = self.steps.iter().all(|step| step.verdict != Some(Verdict::Unjudged));
        let opening = self.opening_clicks().fold(0.0, |sum, click| sum + click.risk.probability());
        is_judged.then(|| Risks { opening, forced: sum(true), needless: sum(false) })
    }

    /// Compares each guess's chance to win with the best guess's, until a fixed limit on solver work is reached. It
    /// starts from the last move, so that a losing guess gets the same result here as in the loss's explanation.
    pub fn rate_guesses(&mut self, budget: &mut Budget) {
        let mut left = STEPS_TO_RATE_ALL;
        for before in (0..self.steps.len()).rev() {
            let Some(guess) = self.steps[before].guess() else { continue };
            if guess.best_risk == Odds::Safe {
                continue;
            }
            let had = budget.steps_left();
            let rated = budget.lend(left, |budget| {
                budget.spend(before + self.size.grid().area())?;
                let board = self.board_after(before);
                let odds = solver::odds(&board, budget)?;
                budget.lend(STEPS_TO_RATE, |budget| guess.rated(&board, &odds, budget))
            });
            left -= had - budget.steps_left();
            self.steps[before].verdict = Some(Verdict::Guess(rated.unwrap_or(guess)));
        }
    }
}

/// Replays a game to build its move-by-move review, which says whether each opened square was provably safe or a guess.
/// Once `budget` (the limit on solver work) is spent, moves that need the solver are left unjudged.
pub fn review(
    layout: &Layout,
    first: Option<Square>,
    log: &[TimedMove],
    variant: Variant,
    budget: &mut Budget,
) -> Review {
    let size = layout.size();
    let mut game = Game::on(layout.clone(), first);
    let figures = Figures::of(layout);
    let mut progress = figures.progress();
    let mut judge = Judge {
        board: Board::covered(size),
        proved: Position::new(&Board::covered(size)),
        variant,
    };

    let (mut steps, mut flag_steps) = (Vec::new(), 0);
    let (mut touched, mut is_opening) = (BTreeSet::new(), false);
    for &entry in log {
        let (revision, status) = (game.revision(), game.status());
        if status.is_over() || game.apply(entry).is_err() {
            break;
        }
        let Some(turn) = game.last_turn() else { break };
        let verdict = match turn.outcome {
            Outcome::Flagged(square) | Outcome::Unflagged(square) => {
                flag_steps += 1;
                if flag_steps > MAX_FLAG_STEPS {
                    touched.insert(square);
                    judge.board[square] = game.board()[square];
                    continue;
                }
                let is_wrong = turn.outcome == Outcome::Flagged(square) && !layout.is_mine(square);
                is_wrong.then_some(Verdict::WrongFlag(square))
            }
            Outcome::Abandoned => None,
            outcome if outcome.has_uncovered() => Some(match status {
                Status::Ready => Verdict::First,
                _ => judge.verdict(turn, budget).unwrap_or(Verdict::Unjudged),
            }),
            _ => continue,
        };
        let is_blind = matches!((turn.action, verdict), (Move::Open(_), Some(Verdict::Guess(guess))) if guess.risk != Odds::Mine);
        let is_opening_click = is_opening && is_blind;
        is_opening = is_opening_click || verdict == Some(Verdict::First);
        let board = game.board();
        let is_news = |&at: &Square| judge.board[at] != board[at];
        touched.extend(game.changed_since(revision).into_iter().filter(is_news));
        let changes: Vec<_> =
            std::mem::take(&mut touched).into_iter().map(|at| (at, board[at])).collect();
        for &(opened, _) in changes.iter().filter(|(_, cell)| cell.number().is_some()) {
            progress.open(opened);
        }
        let solved = progress.solved;
        judge.see(&changes);
        steps.push(ReviewStep {
            at: game.elapsed(entry.at),
            revision,
            turn,
            changes,
            solved,
            verdict,
            is_opening_click,
            clicks: game.effort().clicks,
        });
    }
    Review { size, variant, steps }
}

/// Returns the steps of ZiNi's route through `layout`, as if they were a game's. They have no verdicts.
pub fn shorter_way(layout: &Layout) -> Review {
    let route = (0..).zip(Figures::of(layout).zini_route());
    let log: Vec<TimedMove> =
        route.map(|(index, action)| TimedMove { at: ROUTE_PACE * index, action }).collect();
    let mut route = review(layout, None, &log, Variant::Classic, &mut Budget::of(0));
    for step in &mut route.steps {
        (step.verdict, step.is_opening_click) = (None, false);
    }
    route
}

/// Decides for each move of a game whether it was safe or a guess. It remembers proven squares to save solver work.
struct Judge {
    board: Board,
    proved: Position,
    variant: Variant,
}

impl Judge {
    fn see(&mut self, changes: &[(Square, Cell)]) {
        for &(square, cell) in changes {
            self.board[square] = cell;
            if let Some(number) = cell.number() {
                self.proved.see(square, number);
            }
        }
        self.proved.settle_locally();
    }

    fn verdict(&mut self, turn: Turn, budget: &mut Budget) -> Result<Verdict> {
        let opened: Vec<Square> = match (turn.action, turn.outcome.mine_hit()) {
            (_, Some(mine)) => vec![mine],
            (Move::Chord(number), _) => self.board.around(number, Cell::Covered).collect(),
            (action, _) => action.square().into_iter().collect(),
        };
        if opened.iter().all(|&square| self.proved.is_mine(square) == Some(false)) {
            return Ok(Verdict::Proven);
        }
        let odds = solver::odds(&self.board, budget)?;
        for (square, is_mine) in
            odds.iter().filter_map(|(square, odds)| Some((square, odds?.is_mine()?)))
        {
            self.proved.assume(square, is_mine);
        }
        let risk = |&square: &Square| odds[square].map_or(0.0, Odds::probability);
        let riskiest = opened.into_iter().max_by(|a, b| risk(a).total_cmp(&risk(b)));
        let guess =
            riskiest.map(|square| Guess::judge(&self.board, &odds, square, self.variant, budget));
        let is_spared = self.variant.moves_mines() && !matches!(turn.outcome, Outcome::Lost { .. });
        Ok(match guess.transpose()?.flatten() {
            Some(guess) => Verdict::Guess(if is_spared { guess.spared() } else { guess }),
            None => Verdict::Proven,
        })
    }
}
