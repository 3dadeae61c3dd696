//! "From my games": a player's own mistakes, as puzzles.

use askama::Template;
use axum::Form;
use axum::extract::Query;
use axum::response::{Html, Redirect};

use super::card::{Card, Press};
use crate::model::{Day, Mistake, Token};
use crate::text::message;
use crate::web::components::Frame;
use crate::web::{Error, Fields, Result, Visitor, filters, paths};

#[derive(Template)]
#[template(path = "pages/puzzles/mistakes.html")]
struct MistakesPage {
    frame: Frame,
    shown: Option<(Mistake, Card)>,
    /// The game whose mistakes the player is working through, if they came from its review.
    game: Option<Token>,
    /// How many more mistakes are due: in that game if there is one, and otherwise in all.
    due: usize,
    /// How many mistakes are due in other games than that one.
    due_elsewhere: usize,
    /// The next day on which a mistake returns.
    next_day: Option<Day>,
}

impl MistakesPage {
    /// Returns the URL of the next mistake, in the same game if the player is working through one.
    fn next_address(&self) -> String {
        let query = self.game.map(|game| ("game", game.to_string()));
        self.frame.links.with_query(paths::Practice, query.into_iter().collect())
    }
}

/// Returns the game and the step of the mistake that a query or a form names.
fn name_in(query: &Fields) -> Option<(Token, u32)> {
    Token::parse(query.text("of")).zip(query.choice("step"))
}

/// Shows the mistake that the query names, or else the next one that is due. `game` keeps to one game's mistakes.
pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let (game, today) = (Token::parse(query.text("game")), visitor.app.clock.today());
    let mut all = match visitor.player {
        Some(player) => visitor.app.puzzles.gather_mistakes(player, game).await?,
        None => Vec::new(),
    };
    let is_due = |mistake: &Mistake| mistake.schedule.is_due(today);
    let is_wanted =
        |mistake: &Mistake| is_due(mistake) && game.is_none_or(|game| game == mistake.game);
    let named =
        all.iter().position(|mistake| Some((mistake.game, mistake.step)) == name_in(&query));
    let shown =
        match named.or_else(|| all.iter().position(is_wanted)).map(|index| all.remove(index)) {
            Some(mistake) if is_due(&mistake) => {
                Some((Card::open(&visitor, &mistake.problem, mistake.kind), mistake))
            }
            Some(mistake) => {
                let Mistake { problem, kind, answer, schedule, .. } = &mistake;
                Some((
                    Card::answered(&visitor, problem, *kind, *answer, schedule.was_solved())
                        .await?,
                    mistake,
                ))
            }
            None => None,
        };
    let squares = shown.as_ref().map_or(0, |(_, mistake)| mistake.kind.size.grid().area());
    let due = all.iter().filter(|mistake| is_wanted(mistake)).count();
    let page = MistakesPage {
        frame: Frame::of(&visitor).await?,
        shown: shown.map(|(card, mistake)| (mistake, card)),
        due_elsewhere: all.iter().filter(|mistake| is_due(mistake)).count() - due,
        next_day: all
            .iter()
            .filter_map(|mistake| mistake.schedule.due)
            .filter(|&day| day > today)
            .min(),
        game,
        due,
    };
    visitor.render_board(squares, page).await
}

pub async fn answer(visitor: Visitor, Form(fields): Form<Fields>) -> Result<Redirect> {
    let (puzzles, (game, step)) = (&visitor.app.puzzles, name_in(&fields).ok_or(Error::NotFound)?);
    let mistake =
        puzzles.store.mistake(visitor.known_player()?, game, step).await?.ok_or(Error::NotFound)?;
    match Press::read(&fields, &mistake.problem) {
        Press::Square(square) => puzzles.retry(&mistake, Some(square)).await?,
        Press::GiveUp => puzzles.retry(&mistake, None).await?,
        Press::Nothing => {}
    }
    let kept = if fields.is_on("skip") { &["game"][..] } else { &["game", "of", "step"] };
    let query = kept.iter().filter_map(|&name| Some((name, fields.get(name)?.to_owned())));
    Ok(Redirect::to(&visitor.site.links.with_query(paths::Practice, query.collect())))
}
