//! The review page. It shows the position before one move of a finished game, or the finished board.

use std::cmp::Reverse;

use askama::Template;
use axum::extract::Query;
use axum::response::{IntoResponse, Redirect, Response};

use super::place::{Place, View};
use super::replay::Replay;
use super::steps::Steps;
use super::story::Story;
use super::views;
use crate::app::{Challengeable, ReviewedGame};
use crate::engine::rules::Square;
use crate::model::{Category, Ending, GameResult, Recorded};
use crate::text::{Message, message, names, proofs, recordings};
use crate::web::components::{Diagram, Frame, Label, LinkPreview, WayBack};
use crate::web::error::{Result, describe};
use crate::web::http::Action;
use crate::web::pages::game::panel::Panel;
use crate::web::render::render;
use crate::web::{Fields, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/review/page.html")]
struct ReviewPage {
    frame: Frame,
    panel: Panel,
    result: GameResult,
    /// The name of the game's player, if there is one to show.
    player: Option<String>,
    place: Place,
    /// The steps of the view that is shown: the player's own, or those of ZiNi's route.
    steps: Steps,
    diagram: Diagram,
    /// The sentences that explain the marks on the board.
    legend: Vec<Message>,
    /// The error to show if the solver could not explain the move shown, or compute the mine probabilities.
    trouble: Option<Message>,
    story: Story,
    has_mistake: bool,
    recorded: Option<Recorded>,
    /// The review's link (`first`, `back`, `next` or `last`) that led to this page, which keeps the keyboard focus.
    pressed: String,
    link: String,
    link_preview: LinkPreview,
    /// Whether the game is an uploaded recording that is being previewed and has not been saved.
    is_preview: bool,
    /// A notice that the uploaded recording under review has just been saved, or was already among the player's games.
    news: Option<Message>,
    way_back: Option<WayBack>,
}

/// The fragment that gives the script one move's marks, proof and odds.
#[derive(Template)]
#[template(path = "pages/review/position.html")]
struct Position {
    diagram: Diagram,
    trouble: Option<Message>,
}

impl ReviewPage {
    fn heading(&self) -> Message {
        let (finish, board) = (self.result.finish, names::category(self.result));
        let outcome = match finish.ending {
            Ending::Won => "won",
            ending if ending.is_on_mine() => "lost",
            _ => "left",
        };
        message!("review-heading", board, outcome, seconds = finish.time())
    }

    fn byline(&self) -> Message {
        let day = self.result.finish.day;
        match &self.player {
            Some(name) => message!("review-date-by-html", day, name),
            None => message!("review-date", day),
        }
    }

    /// Returns the number of the move that is about to be made. On the finished board it is one past the last.
    fn step(&self) -> usize {
        self.place.step.unwrap_or(self.steps.last() + 1)
    }

    /// Returns the first, back, next and last links for stepping through a game, each as `(name, label, URL)`.
    fn controls(&self) -> [(&'static str, Message, String); 4] {
        let targets = [
            ("first", message!("review-first"), 1),
            ("back", message!("review-back"), self.step() - 1),
            ("next", message!("review-next"), self.step() + 1),
            ("last", message!("review-last"), usize::MAX),
        ];
        targets.map(|(name, label, step)| {
            (
                name,
                label,
                self.place.at(step, self.steps.last()).address_with(&self.frame.links, Some(name)),
            )
        })
    }

    /// Returns the URL of the statistics that say what to work on, if this game is the viewer's and counts in them.
    fn habits_address(&self) -> Option<String> {
        let is_counted = self.panel.is_own
            && self.result.finish.ending == Ending::Won
            && self.result.finish.eligibility.for_personal_best;
        is_counted.then(|| self.frame.links.stats_of(Category::from(self.result)) + "#time")
    }

    /// Returns a sentence with the number of wasted clicks and the three worst squares. `None` if none were wasted.
    fn waste(&self) -> Option<Message> {
        let count = &self.panel.details.as_ref()?.count;
        let mut worst: Vec<Square> = count.wasted_at.keys().copied().collect();
        worst.sort_by_key(|square| Reverse(count.wasted_at[square]));
        worst.truncate(3);
        (!worst.is_empty()).then(|| {
            message!("review-waste", clicks = count.wasted(), places = proofs::places(&worst))
        })
    }

    /// Returns warnings about an imported recording: that it has no date, is unfinished, or used other rules.
    fn caveats(&self) -> Vec<Message> {
        let Some(Recorded { original, is_dated }) = &self.recorded else { return Vec::new() };
        let undated = (!is_dated).then(|| message!("recording-undated"));
        let unfinished = self.panel.game.is_abandoned().then(|| message!("recording-unfinished"));
        [undated, unfinished, recordings::caveat(original.rules)].into_iter().flatten().collect()
    }

    fn pointer(&self) -> Vec<(u32, u16, u16)> {
        let recorded = self.recorded.iter().filter(|_| self.place.view != View::Route);
        let points = recorded.flat_map(|recorded| &recorded.original.pointer);
        points.map(|point| (point.ms, point.x, point.y)).collect()
    }

    fn replay(&self) -> Replay {
        Replay::new(&self.steps, self.panel.shape().is_wide(), self.frame.language)
    }

    /// Draws the move that is about to be made, with its proof or the better move, and the odds if the view has them.
    async fn draw_move(&mut self, visitor: &Visitor, step: usize) {
        let (board, shows_odds) =
            (self.steps.review.board_after(step - 1), self.place.view == View::Risks);
        let study = visitor.app.coach.study(board, self.steps.to_explain(step), shows_odds).await;
        self.diagram.played = self.steps.played(step);
        // Without JavaScript, only the focus can bring a square of a large board into view.
        self.diagram.focused =
            self.diagram.played.filter(|_| self.pressed.is_empty() && !visitor.wants_fragment);
        study.odds.iter().for_each(|odds| self.diagram.show_odds(odds));
        study.advice.iter().for_each(|advice| self.diagram.show_advice(advice));
        self.trouble = study.trouble.map(|error| describe(&error).1);
    }

    /// Labels each square with the number of clicks that were wasted on it.
    fn draw_waste(&mut self) {
        let wasted = self.panel.details.iter().flat_map(|details| &details.count.wasted_at);
        self.diagram.labels.extend(wasted.map(|(&square, &count)| (square, Label::Count(count))));
        self.legend.push(message!("review-waste-legend"));
    }

    fn new(visitor: &Visitor, frame: Frame, reviewed: ReviewedGame, query: &Fields) -> Self {
        let ReviewedGame { view, result, review, timing, route, has_mistake, recorded, player } =
            reviewed;
        let game = Steps::of_game(review, timing.moves.clone());
        let route = route.map(Steps::of_route);
        let shown = route.as_ref().unwrap_or(&game);
        let place = Place { game: result.id, view: View::of(query), step: None }
            .at(query.choice("step").unwrap_or(usize::MAX), shown.last());
        let mut diagram =
            Diagram::of(shown.review.board_after(place.step.map_or(shown.last(), |step| step - 1)));
        diagram.buttons = result.kind.size.grid().squares().collect();
        let legend = match place.view {
            View::Moves => vec![message!("review-legend-moves")],
            View::Time => views::draw_time(&mut diagram, &game, timing.pace),
            View::Risks => views::draw_risks(&mut diagram, &game, place.step.is_none()),
            View::Route => views::draw_route(&mut diagram, shown, &game, result.finish.clicks),
        };
        let news = match (query.get("kept"), query.get("known")) {
            (Some(_), _) if view.is_own => Some(message!("recording-kept")),
            (_, Some(_)) if view.is_own => Some(message!("recording-known")),
            _ => None,
        };
        Self {
            story: Story::new(&game, &timing, result.finish.bbbv, place, &frame.links),
            link: visitor.absolute(&frame.links.to(paths::Review { id: result.id })),
            link_preview: LinkPreview::of_result(visitor, &result),
            is_preview: visitor.app.recordings.is_preview(result.id),
            panel: Panel::new(visitor, view),
            steps: route.unwrap_or(game),
            pressed: query.text("by").to_owned(),
            trouble: None,
            way_back: None,
            frame,
            result,
            player,
            place,
            diagram,
            legend,
            has_mistake,
            recorded,
            news,
        }
    }

    /// Returns the place that a square in `query` leads to, if the visitor has pressed one.
    fn place_chosen(&self, query: &Fields) -> Option<Place> {
        let square = query.pressed_square(self.result.kind.size.grid())?;
        Some(Place { step: self.steps.by_square().get(&square).copied(), ..self.place })
    }
}

pub async fn show(
    visitor: Visitor,
    paths::Review { id }: paths::Review,
    Query(query): Query<Fields>,
) -> Result<Response> {
    visitor.check_rate(Action::Analysis)?;
    if let Some(id) = visitor.app.recordings.own_copy_of_preview(visitor.player, id).await? {
        return Ok(visitor.redirect(format!("{}?known", paths::Review { id })).into_response());
    }
    let reviewed =
        visitor.app.games.review(visitor.player, id, View::of(&query) == View::Route).await?;
    let mut page = ReviewPage::new(&visitor, Frame::of(&visitor).await?, reviewed, &query);
    if let Some(place) = page.place_chosen(&query) {
        return Ok(Redirect::to(&place.address(&visitor.site.links)).into_response());
    }
    if let Some(step) = page.place.step {
        page.draw_move(&visitor, step).await;
    }
    if query.is_on("wasted") {
        page.draw_waste();
    }
    let room = page.panel.game.race().filter(|_| !visitor.wants_fragment).map(|race| race.room);
    page.way_back = WayBack::for_reading(&visitor, room).await?;
    let (language, wants_fragment) = (page.frame.language, visitor.wants_fragment);
    let html = move || {
        if wants_fragment {
            render(language, &Position { diagram: page.diagram, trouble: page.trouble })
        } else {
            render(language, &page)
        }
    };
    Ok(visitor.app.workers.in_background(html).await??.into_response())
}
