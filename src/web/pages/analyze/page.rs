//! The analysis board.

use askama::Template;
use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::editor::Editor;
use crate::engine::coach::{Analysis, Mark, RankedGuess};
use crate::engine::formats::{self, Contents, Total, mine};
use crate::engine::rules::{Cell, Kind, Status};
use crate::engine::solver::Conflict;
use crate::model::{Token, in_ascii};
use crate::text::coach::{chance, precise_chance};
use crate::text::proofs::places;
use crate::text::{Message, message};
use crate::web::components::{BoardShape, Diagram, Frame, Label, SquareView};
use crate::web::http::Action;
use crate::web::{Error, Fields, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/analyze/page.html")]
struct AnalyzePage {
    frame: Frame,
    editor: Editor,
    shape: BoardShape,
    diagram: Diagram,
    finding: Finding,
    /// The error to show if the board size or mine count that was typed is invalid, and the form that it was typed in.
    size_error: Option<(Message, Fields)>,
    /// The contents of the text area in which the user pastes a board to analyse.
    text: String,
    paste_error: Option<Message>,
    link: Option<String>,
}

enum Finding {
    /// The analysis page has no result to show, because no board has been entered.
    Nothing,
    NeedsTotal,
    Analysis(Box<Analysis>),
    Conflict(Conflict),
    Trouble(Message),
}

/// Text that was pasted into the analysis page but not accepted as a board, and the error to show with it.
pub struct Pasted {
    pub text: String,
    pub error: Error,
    /// The board that the page showed before, which it goes on showing.
    pub kept: Editor,
}

impl AnalyzePage {
    async fn new(visitor: &Visitor, editor: Editor, finding: Finding) -> Result<Self> {
        let mut diagram = Diagram::of(editor.board.clone());
        diagram.buttons = editor.board.grid().squares().collect();
        diagram.focused = editor.focused;
        match &finding {
            Finding::Analysis(analysis) => {
                let Analysis { odds, advice, guesses, .. } = &**analysis;
                diagram.show_odds(odds);
                if let Some(advice) = advice {
                    diagram.show_advice(advice);
                }
                // Where a square is safe, the board shows no figures.
                diagram.explanation.legend.take_if(|_| guesses.is_empty());
                for (index, guess) in guesses.iter().enumerate() {
                    diagram.labels.insert(guess.square, Label::Letter(letter(index)));
                }
            }
            Finding::Conflict(Conflict::Numbers(numbers)) => {
                diagram.marks.extend(numbers.iter().map(|&number| (number, Mark::Conflict)));
            }
            _ => {}
        }
        let links = &visitor.site.links;
        Ok(Self {
            frame: Frame::of(visitor).await?,
            shape: BoardShape::of(Kind::fitting(editor.board.size()), links),
            link: editor.link(links).map(|link| visitor.absolute(&link)),
            text: String::new(),
            editor,
            diagram,
            finding,
            size_error: None,
            paste_error: None,
        })
    }

    /// Renders the analysis page as a response, taking the status and headers from `reply`.
    async fn respond(self, visitor: &Visitor, reply: impl IntoResponse) -> Result<Response> {
        let (head, _) = reply.into_response().into_parts();
        Ok((head, visitor.render_board(self.editor.board.grid().area(), self).await?)
            .into_response())
    }

    fn answer(&self) -> Message {
        let analysis = match &self.finding {
            Finding::Nothing => return message!("analyze-invitation"),
            Finding::NeedsTotal => return message!("analyze-ask-total"),
            Finding::Conflict(Conflict::Numbers(numbers)) => {
                return message!("analyze-conflict", count = numbers.len());
            }
            Finding::Conflict(total) => return total.into(),
            Finding::Trouble(trouble) => return trouble.clone(),
            Finding::Analysis(analysis) => analysis,
        };
        match (analysis.safe().count(), analysis.guesses.first()) {
            (0, Some(_)) => message!("analyze-guess"),
            (0, None) if self.editor.board.showing(Cell::Safe).next().is_some() => {
                message!("analyze-only-supposed")
            }
            (0, None) => message!("analyze-no-proofs"),
            (count, _) => message!("analyze-safe", count),
        }
    }

    /// Returns screen reader text that lists the safe squares and best guess, or any contradictory numbers.
    fn answer_places(&self) -> Option<Message> {
        let squares: Vec<_> = match &self.finding {
            Finding::Analysis(analysis) => {
                analysis.safe().chain(analysis.guesses.first().map(|best| best.square)).collect()
            }
            Finding::Conflict(Conflict::Numbers(numbers)) => numbers.clone(),
            _ => Vec::new(),
        };
        (!squares.is_empty()).then(|| message!("analyze-places", places = places(&squares)))
    }

    /// Returns the text for the field `name` of the board's size: what was typed if it was refused, or else `actual`.
    fn size_field(&self, name: &str, actual: impl std::fmt::Display) -> String {
        let typed = self.size_error.as_ref().and_then(|(_, form)| form.get(name));
        typed.map_or_else(|| actual.to_string(), str::to_owned)
    }

    fn is_impossible(&self) -> bool {
        matches!(self.finding, Finding::Conflict(_))
    }

    fn blames_total(&self) -> bool {
        matches!(self.finding, Finding::NeedsTotal | Finding::Conflict(Conflict::Total { .. }))
    }

    /// Returns the square states that the board editor can paint, each as `(form value, icon, label)`.
    fn tools() -> impl Iterator<Item = (char, SquareView, Message)> {
        let numbers = (0..=8).map(|number| (Cell::Open(number), message!("square-open", number)));
        let others = [
            (Cell::Covered, message!("tool-cover")),
            (Cell::Mine, message!("tool-suppose-mine")),
            (Cell::Safe, message!("tool-suppose-safe")),
        ];
        numbers
            .chain(others)
            .map(|(cell, name)| (mine::glyph(cell), SquareView::plain(cell, Status::Playing), name))
    }
}

/// Returns two percentages for a guess: its chance of hitting a mine, and its chance of leading to a win. If `analysis`
/// has no chance of winning, the second is relative to the best guess, which counts as 100%.
fn figures(guess: &RankedGuess, analysis: &Analysis) -> [Message; 2] {
    let worth = guess.worth * analysis.win_chance.unwrap_or(1.0);
    [guess.risk.probability(), worth]
        .map(|share| message!("figure-percent", percent = precise_chance(share)))
}

/// Serves the analysis page for the board in `?position=`, or for a finished `?game=` just before move `?step=`.
pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Response> {
    if let Some(game) = Token::parse(query.text("game")) {
        visitor.check_rate(Action::Analysis)?;
        let step = query.choice("step").unwrap_or(usize::MAX);
        let board = visitor.app.games.position_before(visitor.player, game, step).await?;
        let editor = Editor::new(board, Total::Given, &Fields::default());
        return match editor.address(&visitor.site.links) {
            Some(address) => Ok(Redirect::to(&address).into_response()),
            None => present(&visitor, editor, None).await,
        };
    }
    let Some(text) = query.get("position") else {
        let page = AnalyzePage::new(&visitor, Editor::default(), Finding::Nothing).await?;
        return page.respond(&visitor, StatusCode::OK).await;
    };
    visitor.check_rate(Action::Analysis)?;
    let (text, contents) = read(&visitor, text.to_owned(), Vec::new()).await?;
    let error = match contents {
        Ok(Contents::Position(board, total)) => {
            return present(&visitor, Editor::new(board, total, &query), None).await;
        }
        Ok(Contents::Layout(..)) => message!("analyze-is-layout"),
        Err(error) => error.into(),
    };
    refuse(&visitor, Pasted { text, error: Error::Invalid(error), kept: Editor::default() }).await
}

/// Parses the board to analyse from `typed`, or from `file` if `typed` is blank. Returns that input as text, and the
/// first board in it or the parse error.
pub async fn read(
    visitor: &Visitor,
    typed: String,
    file: Vec<u8>,
) -> Result<(String, std::result::Result<Contents, formats::Error>)> {
    let read = move || {
        let (contents, text) = if typed.trim().is_empty() {
            (formats::read(&file), formats::text::decode(&file).unwrap_or_default())
        } else {
            (formats::read(in_ascii(&typed).as_bytes()), typed)
        };
        (text, contents.and_then(|all| all.into_iter().next().ok_or(formats::Error::Empty)))
    };
    Ok(visitor.app.workers.in_background(read).await?)
}

pub async fn present(
    visitor: &Visitor,
    editor: Editor,
    size_error: Option<(Message, Fields)>,
) -> Result<Response> {
    let (mut page, reply) = analyse(visitor, editor).await?;
    let reply =
        if size_error.is_some() { StatusCode::UNPROCESSABLE_ENTITY.into_response() } else { reply };
    page.size_error = size_error;
    page.respond(visitor, reply).await
}

/// Redirects to the analysis page for the board in `editor`. If the URL would be too long or the solver fails, it
/// renders the page directly, keeping the `text` that the user pasted if there is an error.
pub async fn redirect_if_possible(
    visitor: &Visitor,
    editor: Editor,
    text: String,
) -> Result<Response> {
    if let Some(address) = editor.address(&visitor.site.links)
        && (editor.total == Total::Unknown
            || visitor.app.coach.odds(editor.board.clone()).await.is_ok())
    {
        return Ok(Redirect::to(&address).into_response());
    }
    let (page, reply) = analyse(visitor, editor).await?;
    let text = if reply.status().is_success() { String::new() } else { text };
    AnalyzePage { text, ..page }.respond(visitor, reply).await
}

pub async fn refuse(visitor: &Visitor, Pasted { text, error, kept }: Pasted) -> Result<Response> {
    let page = if kept.is_untouched() {
        AnalyzePage::new(visitor, kept, Finding::Nothing).await?
    } else {
        analyse(visitor, kept).await?.0
    };
    AnalyzePage { text, paste_error: Some(error.message()), ..page }.respond(visitor, error).await
}

/// Runs the solver on `editor`'s board. Returns the analysis page, and an empty response with its status and headers.
async fn analyse(visitor: &Visitor, editor: Editor) -> Result<(AnalyzePage, Response)> {
    let (finding, reply) = if editor.total == Total::Unknown {
        (Finding::NeedsTotal, StatusCode::OK.into_response())
    } else {
        match visitor.app.coach.analyse(editor.board.clone()).await.map_err(Error::from) {
            Ok(Ok(analysis)) => {
                (Finding::Analysis(analysis.into()), StatusCode::OK.into_response())
            }
            Ok(Err(conflict)) => {
                (Finding::Conflict(conflict), StatusCode::UNPROCESSABLE_ENTITY.into_response())
            }
            Err(error) if error.status().is_server_error() => return Err(error),
            Err(error) => (Finding::Trouble(error.message()), error.into_response()),
        }
    };
    Ok((AnalyzePage::new(visitor, editor, finding).await?, reply))
}

/// Returns the letter that names the guess at `index` in the ranking, on the board and in the table.
fn letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('?')
}
