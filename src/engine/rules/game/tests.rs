use proptest::prelude::*;

use super::*;
use crate::engine::rules::testing::{any_layout_and_moves, draw, layout, play, seeded, words};

/// Plays `moves` on the layout, and compares the board and status with what is expected.
#[track_caller]
fn check(mines: &str, moves: &str, board: &str, status: Status) -> Game {
    let game = play(mines, moves);
    assert_eq!(draw(&game.board()), words(board));
    assert_eq!(game.status(), status);
    game
}

fn outcome(game: &Game) -> Outcome {
    game.last_turn().unwrap().outcome
}

fn refusal(game: &Game) -> Option<Refusal> {
    if let Outcome::Refused(_, refusal) = outcome(game) { Some(refusal) } else { None }
}

const CORNERS: &str = "
    .....
    .....
    ...*.
    *....";

#[test]
fn a_mine_that_is_survived_is_flagged_and_the_rest_of_a_chord_opens() {
    for (moves, (row, col), board) in
        [("o 2 2", (1, 1), "F## #1# ###"), ("o 2 2; f 3 3", (2, 2), "F1. 11. ..F")]
    {
        let mut game = play("*.. ... ...", moves);
        let grid = game.board().grid();
        let action = Move::Survive(grid.square(row, col).unwrap());
        game.apply(TimedMove { at: Duration::ZERO, action }).unwrap();
        assert_eq!(draw(&game.board()), words(board));
        assert_eq!(outcome(&game), Outcome::Survived { mine: grid.square(1, 1).unwrap() });
        assert_eq!((game.status(), game.effort().mines_survived), (Status::Playing, 1));
    }
}

#[test]
fn a_zero_cascades_up_to_the_numbers() {
    let game = check(
        CORNERS,
        "open 1 1",
        ".....
         ..111
         111##
         #####",
        Status::Playing,
    );
    assert!(matches!(outcome(&game), Outcome::Opened { count: 13, .. }));
}

#[test]
fn the_cascade_leaves_flags_standing() {
    check(
        CORNERS,
        "flag 1 2; flag 2 4; open 2 1",
        ".F...
         ..1F1
         111##
         #####",
        Status::Playing,
    );
}

#[test]
fn a_flag_protects_its_square_until_lifted() {
    let game = check("*.*", "flag 1 1; open 1 1", "F##", Status::Ready);
    assert_eq!(refusal(&game), Some(Refusal::ProtectedByFlag));
    check("*.*", "flag 1 1; unflag 1 1; open 1 1", "@#*", Status::Lost);
}

#[test]
fn flagging_twice_is_flagging_once() {
    check("*..", "flag 1 1; flag 1 1", "F##", Status::Ready);
    check("*..", "flag 1 1; unflag 1 1; unflag 1 1", "###", Status::Ready);
}

#[test]
fn mines_left_may_go_negative() {
    assert_eq!(play("*..", "flag 1 1; flag 1 2; flag 1 3").board().mines_left(), -2);
}

#[test]
fn a_satisfied_number_chords() {
    check(
        CORNERS,
        "open 1 1; flag 3 4; chord 3 3",
        ".....
         ..111
         111F#
         #111#",
        Status::Playing,
    );
}

#[test]
fn a_chord_needs_exactly_as_many_flags_as_the_number() {
    for (moves, flags) in [("o 2 2; c 2 2", 0), ("o 2 2; f 1 1; f 1 2; c 2 2", 2)] {
        let game = play("*.. ... ...", moves);
        assert_eq!(refusal(&game), Some(Refusal::WrongFlagCount { number: 1, flags }));
        assert_eq!(game.changed_since(game.revision() - 1).len(), 0);
    }
}

#[test]
fn opening_a_number_never_chords() {
    let game = check("*.. ... ...", "o 2 2; f 1 1; o 2 2", "F## #1# ###", Status::Playing);
    assert_eq!(refusal(&game), Some(Refusal::AlreadyOpen));
}

#[test]
fn a_chord_past_a_wrong_flag_loses_and_shows_everything() {
    let game = check(
        "*.*..
         ....*
         ....*",
        "open 2 2; flag 1 2; flag 2 1; flag 2 5; chord 2 2",
        "@X@##
         X213F
         ...2*",
        Status::Lost,
    );
    assert_eq!(game.board().mines_left(), 1);
}

#[test]
fn opening_every_safe_square_wins_and_flags_the_mines() {
    let game = check("..*.*", "open 1 1; open 1 4", ".1F2F", Status::Won);
    assert_eq!(game.board().mines_left(), 0);
}

#[test]
fn flagging_every_mine_does_not_win() {
    check("..*.*", "open 1 1; flag 1 3; flag 1 5", ".1F#F", Status::Playing);
}

#[test]
fn moves_after_the_end_are_ignored() {
    let game = check("*.*.", "open 1 1; open 1 2; flag 1 4", "@#*#", Status::Lost);
    assert_eq!(game.revision(), 1);
}

#[test]
fn only_a_real_open_asks_for_mines() {
    let mines = layout("...*");
    let [flagged, first] = [1, 2].map(|col| mines.grid().square(1, col).unwrap());
    let mut game = Game::new(mines.size());
    let mut apply = |action| game.apply(TimedMove { at: Duration::ZERO, action });
    assert_eq!(apply(Move::Flag(flagged)), Ok(()));
    assert_eq!(apply(Move::Open(flagged)), Ok(()));
    assert_eq!(apply(Move::Chord(first)), Ok(()));
    assert_eq!(apply(Move::Open(first)), Err(NeedsMines { first }));
    assert_eq!(game.revision(), 3);
}

#[test]
fn the_clock_runs_from_the_first_open_to_the_end() {
    let seconds = Duration::from_secs;
    assert_eq!(play("..*.*", "").elapsed(seconds(60)), seconds(0));
    assert_eq!(play("..*.*", "open 1 1").elapsed(seconds(60)), seconds(60));
    assert_eq!(play("..*.*", "open 1 1; flag 1 3; open 1 4").elapsed(seconds(60)), seconds(2));
    assert_eq!(play("..*.*", "open 1 1; flag 1 3").elapsed(seconds(0)), seconds(1));
}

#[test]
fn a_board_with_a_marked_start_opens_nowhere_else_first() {
    let mines = layout("..*.*");
    let [start, other] = [1, 4].map(|col| mines.grid().square(1, col).unwrap());
    let mut game = Game::new(mines.size());
    game.lay_mines(mines, Some(start));
    for (square, board) in [(other, "#####"), (start, ".1###"), (other, ".1F2F")] {
        game.apply(TimedMove { at: Duration::ZERO, action: Move::Open(square) }).unwrap();
        assert_eq!(draw(&game.board()), [board]);
    }
}

#[test]
fn effort_counts_wasted_clicks_but_nothing_during_a_pause() {
    let game = play("..*.*", "o 1 1; o 1 1; c 1 2; pause; f 1 3; hint; resume; odds off");
    assert_eq!(
        game.effort(),
        Effort { clicks: 3, changes: 1, used_pause: true, ..Effort::default() }
    );
    let game = play("..*.*", "f 1 3; odds on");
    assert!(game.effort().used_flags && game.effort().used_help && game.shows_odds());
}

#[test]
fn a_losing_chord_is_taken_back_whole_for_the_coach() {
    let game = play("..* ... ...", "o 2 2; f 1 1; c 2 2");
    assert_eq!(draw(&game.before_the_loss().unwrap().0), words("F## #1# ###"));
}

#[test]
fn abandoning_ends_even_a_paused_game() {
    let mut game = play("..*.*", "o 1 1; pause");
    game.apply(TimedMove { at: Duration::from_secs(9), action: Move::Abandon }).unwrap();
    assert_eq!((game.status(), draw(&game.board())), (Status::Lost, vec![".1*#*".into()]));
    assert_eq!((game.elapsed(Duration::MAX).as_secs(), game.before_the_loss()), (1, None));
}

#[test]
fn a_pause_hides_the_board_stops_the_clock_and_ignores_moves() {
    let paused = check("..*.*", "open 1 1; flag 1 3; pause; open 1 5", "#####", Status::Paused);
    assert_eq!((paused.mines_left(), paused.elapsed(Duration::MAX).as_secs()), (1, 2));
    let resumed =
        check("..*.*", "o 1 1; f 1 3; pause; o 1 5; pause; resume", ".1F##", Status::Playing);
    assert_eq!(resumed.elapsed(Duration::from_secs(10)).as_secs(), 7);
    assert_eq!(resumed.changed_since(5).len(), 3);
    check("..*.*", "pause; resume", "#####", Status::Ready);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_board_is_truthful_and_every_change_is_tracked((mines, moves) in any_layout_and_moves()) {
        let mut game = Game::new(mines.size());
        game.lay_mines(mines.clone(), None);
        for action in moves {
            let before = game.clone();
            game.apply(TimedMove { at: Duration::ZERO, action }).unwrap();
            let changed: Vec<Square> = game.changed_since(before.revision());
            let mut open = 0;
            for square in mines.grid().squares() {
                let cell = game.board()[square];
                prop_assert!(cell == before.board()[square] || changed.contains(&square));
                match cell {
                    Cell::Open(number) => {
                        prop_assert!(!mines.is_mine(square) && number == mines.number(square));
                        open += 1;
                    }
                    Cell::Covered | Cell::Flag => {}
                    _ => prop_assert_eq!(game.status(), Status::Lost),
                }
            }
            prop_assert_eq!(game.status() == Status::Won, open > 0 && open == mines.size().safe_squares());
            prop_assert_eq!(game.revealed_layout().is_some(), game.status().is_over());
        }
    }
}
