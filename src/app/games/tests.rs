use std::collections::HashMap;
use std::time::Duration;

use super::batch::{Batch, MoveInput, Numbering, Source};
use super::draft::Draft;
use super::{LiveGame, admit};
use crate::app::{Error, Result};
use crate::engine::fair::Laid;
use crate::engine::rules::testing::{draw, layout};
use crate::engine::rules::{Game, Kind, NeedsMines, Rulings};
use crate::model::{
    Ending, GameRecord, Moment, Origin, PlayerId, Reason, RowId, Save, Timestamp, Token,
};

const MINES: &str = "..*.*.";
const FORM: Source = Source::Form { revision: None };

fn token() -> Token {
    Token::parse("0123456789abcdef").unwrap()
}

/// Returns a game in a challenge, which is ranked whatever its size. Its mines are not laid yet.
fn new_game() -> LiveGame {
    let record = GameRecord {
        row_id: RowId(1),
        id: token(),
        owner: PlayerId(1),
        kind: Kind::custom(layout(MINES).size()),
        origin: Origin::Challenge,
        contest: None,
        race: None,
    };
    let game = Game::new(record.kind.size);
    LiveGame {
        to_clear: 0,
        in_time_until: Duration::ZERO,
        record,
        game,
        timing: None,
        rulings: Rulings::default(),
        hint: None,
        applied_by_client: HashMap::new(),
        result: None,
    }
}

/// Builds a batch from moves that are separated by `;`.
fn batch(moves: &str, source: Source) -> Batch {
    Batch { inputs: moves.split(';').map(|text| MoveInput::Text(text.into())).collect(), source }
}

fn numbered(after: u32, revision: u32) -> Source {
    Source::Script(Numbering { client: token(), after, revision })
}

/// Applies a batch at the time `second`. Returns the changes to store, or `None` if no move was new.
fn play(game: &mut LiveGame, batch: &Batch, second: i64) -> Result<Option<Save>> {
    let now = Moment::at_second(second);
    let (moves, mut draft) =
        (admit::new_moves(game, batch, true, now)?, Draft::new(game, Laid::default(), now));
    for &action in &moves {
        while !draft.game.status().is_over()
            && let Err(NeedsMines { first }) = draft.apply(action)?
        {
            draft.lay_mines(layout(MINES), first);
        }
    }
    Ok((!moves.is_empty()).then(|| draft.accept(game, batch.source)))
}

#[track_caller]
fn save_of(played: Result<Option<Save>>) -> Save {
    played.unwrap().unwrap()
}

#[test]
fn the_first_open_lays_the_mines_and_starts_the_clock() {
    let (mut game, moves) = (new_game(), batch("flag 1 3; open 1 3; open 1 1", FORM));
    let save = save_of(play(&mut game, &moves, 5));
    assert_eq!(save.timing.unwrap().stopwatch.started_at, Timestamp(5000));
    assert_eq!(save.first.unwrap().col(), 1);
    assert_eq!((save.layout, save.moves.len()), (Some(layout(MINES)), 3));
    assert_eq!(draw(&game.game.board()), [".1F###"]);
}

#[test]
fn a_clients_moves_apply_once_however_they_overlap() {
    let mut game = new_game();
    play(&mut game, &batch("open 1 1; flag 1 3", numbered(0, 0)), 0).unwrap();
    let late = play(&mut game, &batch("open 1 1", numbered(0, 0)), 1);
    assert!(matches!(late, Ok(None)));

    let save = save_of(play(&mut game, &batch("flag 1 3; unflag 1 3", numbered(1, 1)), 2));
    assert_eq!((save.revision, save.moves.len(), save.client), (2, 1, Some((token(), 3))));
    for ahead in [numbered(4, 3), numbered(3, 4)] {
        assert!(matches!(play(&mut game, &batch("hint", ahead), 3), Err(Error::OutOfStep)));
    }
}

#[test]
fn a_refused_batch_leaves_the_game_as_it_was() {
    let mut game = new_game();
    let bad = play(&mut game, &batch("open 1 1; open 2 1", FORM), 0);
    assert!(matches!(bad, Err(Error::InvalidMove(invalid)) if invalid.text == " open 2 1"));
    let too_many = vec!["flag 1 1"; Game::MAX_MOVES as usize + 1].join(";");
    assert!(matches!(play(&mut game, &batch(&too_many, FORM), 0), Err(Error::LogFull { .. })));
    assert_eq!((game.game.revision(), game.timing), (0, None));
}

#[test]
fn a_help_button_needs_consent_only_while_the_game_is_ranked() {
    let mut game = new_game();
    let button = Batch { inputs: vec![MoveInput::Button("Hint".into())], source: FORM };
    assert!(matches!(play(&mut game, &button, 0), Err(Error::NeedsConsent)));
    save_of(play(&mut game, &batch("hint", FORM), 0));
    save_of(play(&mut game, &button, 0));
}

#[test]
fn the_last_move_brings_the_finish_and_later_ones_are_dropped() {
    for (moves, ending, solved_bbbv) in [
        ("open 1 4; open 1 6; hint", Ending::Won, 3),
        ("open 1 4; open 1 3; hint", Ending::Unjudged, 2),
    ] {
        let mut game = new_game();
        assert!(save_of(play(&mut game, &batch("open 1 1", FORM), 10)).finish.is_none());
        let save = save_of(play(&mut game, &batch(moves, FORM), 17));
        let finish = save.finish.unwrap();
        assert_eq!(
            (finish.ending, finish.time_ms, finish.solved_bbbv),
            (ending, 7000, solved_bbbv)
        );
        assert!(save.moves.len() == 2 && finish.eligibility.is_ranked());
    }
}

#[test]
fn a_game_played_in_one_request_is_unranked() {
    let save = save_of(play(&mut new_game(), &batch("open 1 1; open 1 4; open 1 6", FORM), 0));
    assert_eq!(save.finish.unwrap().eligibility.unranked, Some(Reason::OneRequest));
}

#[test]
fn neither_a_clock_set_back_nor_waiting_to_be_abandoned_changes_the_time() {
    let mut game = new_game();
    for (moves, second) in [("open 1 1", 100), ("flag 1 3", 104), ("open 1 4", 50)] {
        play(&mut game, &batch(moves, FORM), second).unwrap();
    }
    let finish = save_of(play(&mut game, &Batch::give_up(), 9999)).finish.unwrap();
    assert_eq!((finish.ending, finish.time_ms), (Ending::Abandoned, 4000));
}
