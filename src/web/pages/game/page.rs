//! The game page.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::controls::{Controls, Focus, Tool};
use super::ending::GameEnding;
use super::offer::Offer;
use super::panel::Panel;
use super::size_form::SizeForm;
use crate::app::{self, Challengeable, GameView, Mode, RaceError};
use crate::engine::rules::{Level, Square, Status, Variant};
use crate::model::{Ending, Switch, Token};
use crate::text::{figures, message, names, results};
use crate::web::components::{Frame, LinkPreview, RaceStrip, SquareRole, Typed, WayBack};
use crate::web::{Fields, Result, Site, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/game/page.html")]
pub struct GamePage {
    frame: Frame,
    pub view: Panel,
    ending: Option<GameEnding>,
    preview: Option<LinkPreview>,
    controls: Controls,
    /// The game's id. If the game is not stored yet, this is the idempotency key for the request that will create it.
    name: Token,
    pub custom: SizeForm,
    pub typed: Typed,
    pub offer: Option<Offer>,
    /// The list of each racer's progress, shown beside the board while the game is part of a running race.
    strip: Option<RaceStrip>,
    /// The way back to the room, if this is a race's game that is over.
    way_back: Option<WayBack>,
}

impl GamePage {
    pub async fn load(visitor: &Visitor, view: GameView, controls: Controls) -> Result<Self> {
        let current = visitor.app.games.current_label(visitor.player).await?.map(|label| label.id);
        let id = view.game.id();
        let mut view = Panel::new(visitor, view);
        view.has_newer_game = view.is_own && id.is_some() && id != current && !view.game.is_race();
        let strip = match view.game.race().filter(|_| view.game.result().is_none()) {
            Some(race) => {
                let room = visitor.app.rooms.room(visitor.player, race.room).await?;
                Some(RaceStrip {
                    links: visitor.site.links.clone(),
                    view: room,
                    is_beside_board: true,
                })
            }
            None => None,
        };
        let room = view.game.race().filter(|_| view.game.status.is_over()).map(|race| race.room);
        let way_back = WayBack::load(visitor, room).await?;
        let frame = Frame::of(visitor).await?;
        if controls.is_on(Tool::Variant) && frame.variant != view.game.kind.variant {
            view.news = Some(message!("size-variant-later", variant = frame.variant));
        } else if controls.mode == Mode::Flag && view.game.revision == 0 {
            view.news = Some(message!("status-ready-to-flag"));
        }
        Ok(Self {
            name: id.or(frame.identity.idempotency_key()).unwrap_or_else(app::new_token),
            custom: SizeForm::new(view.game.kind, frame.custom_size, &Fields::default()),
            ending: GameEnding::load(visitor, &view).await,
            preview: view.game.result().map(|result| LinkPreview::of_result(visitor, &result)),
            frame,
            view,
            controls,
            typed: Typed::default(),
            offer: None,
            strip,
            way_back,
        })
    }

    /// Puts the size that was `typed`, if any, into the form for a custom board.
    pub fn fill_custom(&mut self, typed: &Fields) {
        self.custom = SizeForm::new(self.view.game.kind, self.frame.custom_size, typed);
    }

    /// Renders the page with status 422, in answer to an invalid form.
    pub async fn refuse(self, visitor: &Visitor) -> Result<Response> {
        let html = visitor.render_board(self.view.game.squares.len(), self).await?;
        Ok((StatusCode::UNPROCESSABLE_ENTITY, html).into_response())
    }

    /// Returns the square to autofocus and so scroll to. By default it is the one that must be opened first, if any.
    fn focused_square(&self) -> Option<Square> {
        let game = &self.view.game;
        match self.controls.focus {
            Some(Focus::Square(square)) => Some(square),
            None if self.strip.is_some() && game.revision == 1 => game.last_turn?.action.square(),
            Some(Focus::Board) => game.start().or(game.board.grid().squares().next()),
            None if self.custom.error.is_none() && self.controls.asking.is_none() => game.start(),
            _ => None,
        }
    }

    /// Whether the page has anything to show beside the board. If not, the board is centred.
    fn has_side(&self) -> bool {
        let is_helping = self.view.coaching.advice.is_some() || self.view.coaching.odds.is_some();
        is_helping
            || self.view.trouble().is_some()
            || self.view.game.status.is_over()
            || self.offer.is_some()
    }

    /// Returns the variant that the row of levels names. A daily board has its own, whatever the player has chosen.
    fn variant_shown(&self) -> Variant {
        if self.view.is_daily() { self.view.game.kind.variant } else { self.frame.variant }
    }

    /// Returns the URL of the page that asks "start a new game?" without JavaScript. `None` if nothing would be lost.
    fn restart_question(&self) -> Option<String> {
        let id = self.view.game.id().filter(|_| self.view.is_at_stake())?;
        let controls = Controls { focus: None, asking: Some(Tool::New), ..self.controls };
        Some(self.frame.links.with_query(paths::Game { id }, controls.query()))
    }
}

pub async fn current(visitor: Visitor, Query(query): Query<Fields>) -> Result<Response> {
    show(&visitor, visitor.app.games.view_current(visitor.player).await?, &query).await
}

pub async fn by_id(
    visitor: Visitor,
    paths::Game { id }: paths::Game,
    Query(query): Query<Fields>,
) -> Result<Response> {
    match visitor.app.games.view(visitor.player, id).await {
        // If a browser blocks cookies, the redirect after its first move arrives with no player. Report the missing
        // cookie, and not a missing game.
        Err(app::Error::NoSuchGame) if visitor.player.is_none() => Err(visitor.no_cookie()),
        Err(app::Error::Race(RaceError::NotBegun(id))) => {
            Ok(visitor.redirect(paths::Room { id }).into_response())
        }
        view => show(&visitor, view?, &query).await,
    }
}

pub async fn show(visitor: &Visitor, view: GameView, query: &Fields) -> Result<Response> {
    let size = view.game.kind.size;
    let mut page = GamePage::load(visitor, view, Controls::from_query(query, size.grid())).await?;
    page.fill_custom(query);
    page.view.new_name = page.frame.name.clone().filter(|_| query.get("named").is_some());
    // A tab with an unplayed board reads this header to learn whether a game was started in another tab.
    let headers = [("game-moves", page.view.moves_address())];
    Ok((headers, visitor.render_board(size.grid().area(), page).await?).into_response())
}

/// Redirects a GET of a game's form URL, such as `/games/{id}/moves`, to the game's page.
pub async fn redirect(State(site): State<Site>, Path(name): Path<String>) -> Redirect {
    Redirect::to(
        &Token::parse(&name)
            .map_or_else(|| site.links.to(paths::Home), |id| site.links.to(paths::Game { id })),
    )
}
