use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::files::{avf, every_version};
use crate::engine::recording::event::{Button, Event, Input};
use crate::engine::recording::{
    Cause, Date, MAX_RECORDING_BYTES, Original, Point, Recording, Rules, Transcript, Unfit, read,
    transcribe, write_evf,
};
use crate::engine::rules::testing::{any_layout_and_moves, draw, layout, seeded, words};
use crate::engine::rules::{ClickCount, Clicks, Game, Move, Status, TimedMove, Variant};

const MINES: &str = "..... ..... .*..* ...*.";

/// Builds a recording. `L11 l11` presses and releases the left button on row 1, column 1, and row 9 is off the board.
/// `S` presses it with Shift, and `B` presses both buttons. After the first two, events are 300 ms apart.
fn recording(events: &str) -> Recording {
    let mut game = Recording::on(layout(MINES));
    let far = layout(&"......... ".repeat(9)).grid();
    for (count, word) in (0u32..).zip(words(events)) {
        let [key, row, col] = *word.as_bytes() else { panic!("{word}") };
        let button = [Button::Left, Button::Right, Button::Middle]
            ["LRM".find(char::from(key).to_ascii_uppercase()).unwrap_or(0)];
        let input = match key {
            b'S' => Input::ShiftDown,
            b'B' => Input::BothDown,
            b'a'.. => Input::Up(button),
            _ => Input::Down(button),
        };
        let square = far.square((row - b'0').into(), (col - b'0').into()).unwrap();
        game.push(game.event_on(square, 300 * count.saturating_sub(1), input)).unwrap();
    }
    game
}

#[track_caller]
fn check(game: &Recording, [left, right, chords]: [u32; 3], last_rows: &str) {
    let played = game.play();
    assert_eq!(played.clicks, Clicks { left, right, chords });
    assert_eq!(draw(&played.game.board())[2..], words(last_rows));
}

#[test]
fn buttons_act_as_on_a_desktop() {
    for (events, clicks, last_rows) in [
        // A square opens where the button comes up, and a release off the board is still a click.
        ("L32 l31 L11 l99", [2, 0, 0], "1#### #####"),
        // The one-and-a-half click: flag, slide to the number, press the other button and let go.
        ("L11 l11 R32 L21 r21 l21", [1, 1, 1], "1F### #####"),
        // A right press on a number is not counted as a click if a chord follows.
        ("L11 l11 R32 r32 R21 L21 l21 r21", [1, 1, 1], "1F### #####"),
        ("L11 l11 R21 r21", [1, 1, 0], "##### #####"),
        // One button stays down while the other chords twice.
        ("L11 l11 R32 r32 L21 R21 r21 R22 r22 l22", [1, 1, 2], "1F2## #####"),
        ("L11 l11 R32 r32 M21 m21 M99 m99", [1, 1, 1], "1F### #####"),
        ("L11 l11 R32 r32 S21 l21 B22 r22 l22", [1, 1, 2], "1F2## #####"),
        // Before the first open, the click count resets whenever the board has no flag or question mark.
        ("R44 r44 R44 r44 L99 l99 R32 r32 L11 l11", [1, 1, 0], "#F### #####"),
        ("L11 l11 L32 l32 L31 l31", [2, 0, 0], "#@##* ###*#"),
    ] {
        check(&recording(events), clicks, last_rows);
    }
}

#[test]
fn a_question_mark_comes_between_a_flag_and_a_blank_and_can_be_opened() {
    let questioning = |events| Recording { has_question_marks: true, ..recording(events) };
    check(&questioning("L11 l11 R31 r31 R31 r31 R31 r31"), [1, 3, 0], "##### #####");
    check(&questioning("L11 l11 R31 r31 R31 r31 L31 l31"), [2, 2, 0], "1#### #####");
    check(&recording("L11 l11 R31 r31 R31 r31 R31 r31"), [1, 3, 0], "F#### #####");
}

const WIN: &str = "L11 l11 R32 L22 r22 l22 M31 m31 L34 l34 L43 l43 L45 l45";
const LOSS: &str = "L11 l11 R31 r31 R31 r31 R31 r31 L31 l31 L35 l35";

#[test]
fn every_version_of_every_format_gives_the_same_game() {
    for (events, has_question_marks, status) in
        [(WIN, false, Status::Won), (LOSS, true, Status::Lost)]
    {
        let game = Recording { has_question_marks, ..recording(events) };
        let expected = game.play();
        assert_eq!(expected.game.status(), status);
        for (name, bytes) in every_version(&game) {
            let found = read(&bytes).expect(&name).expect(&name);
            assert_eq!(found.layout, game.layout, "{name}");
            // EVF has no question marks.
            if !(has_question_marks && name.starts_with("EVF")) {
                let found = found.play();
                assert_eq!(
                    (&found.log, found.clicks, found.time),
                    (&expected.log, expected.clicks, expected.time),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn a_recording_is_written_back_with_its_date_rules_clicks_and_pointer() {
    let mut game = Recording { has_question_marks: true, ..recording(LOSS) };
    for (at, ms, x) in [(2, 100, 20), (3, 110, 24), (4, 200, 900)] {
        game.events.insert(at, Event { ms, x, y: 9, input: Input::Move });
    }
    let (mut transcript, ..) = transcribe(&every_version(&game)[0].1).unwrap();
    assert_eq!(
        transcript.original.pointer,
        [Point { ms: 110, x: 24, y: 9 }, Point { ms: 200, x: 79, y: 9 }]
    );
    transcript.original.rules = Rules::KnownBoard;
    let (again, _, date) = transcribe(&write_evf(&transcript, Some(1_600_000_000_123))).unwrap();
    let start = 1_600_000_000_123 - i64::try_from(transcript.time.as_millis()).unwrap();
    assert_eq!((again.original, date), (transcript.original, Some(Date::Unix(start))));
}

#[test]
fn a_clear_fair_bit_means_help_except_in_a_file_of_our_own() {
    let (_, metasweeper) = every_version(&recording(WIN)).remove(5);
    let rules =
        |file: &[u8], summary| read(&[&[3, summary], &file[2..]].concat()).unwrap().unwrap().rules;
    assert_eq!(
        [rules(&metasweeper, 0xa0), rules(&metasweeper, 0x80)],
        [Rules::Standard, Rules::Helped]
    );

    let (mut transcript, ..) = transcribe(&metasweeper).unwrap();
    for (own_rules, is_fair) in [(Rules::Helped, false), (Rules::Standard, true)] {
        transcript.original.rules = own_rules;
        assert_eq!(write_evf(&transcript, None)[1] & 0x20 != 0, is_fair);
    }
    // A file with the bare program name and a clear fair bit must also be read as having no help.
    let ours = write_evf(&transcript, None);
    let (name_end, notes) = (15 + "minesweeper".len(), " (classic, standard)".len());
    assert_eq!(
        rules(&[&ours[..name_end], &ours[name_end + notes..]].concat(), 0x80),
        Rules::Standard
    );
}

#[test]
fn our_own_files_keep_their_variant_and_rules() {
    let (mut transcript, ..) = transcribe(&every_version(&recording(WIN))[0].1).unwrap();
    for variant in Variant::ALL {
        for rules in
            [Rules::Standard, Rules::Helped, Rules::KnownBoard, Rules::Unranked, Rules::CutOff]
        {
            (transcript.variant, transcript.original.rules) = (variant, rules);
            let again = read(&write_evf(&transcript, None)).unwrap().unwrap();
            assert_eq!((again.variant, again.rules), (variant, rules));
        }
    }
}

#[test]
fn the_clock_starts_at_the_first_release_even_if_its_press_is_stamped_later() {
    let mut game = recording(WIN);
    let time = game.play().time;
    game.events[0].ms = 10;
    assert_eq!(read(&avf(&game)).unwrap().unwrap().play().time, time);
}

#[test]
fn a_game_that_stops_short_is_abandoned_and_one_with_no_open_is_none() {
    let transcribed = |events| transcribe(&every_version(&recording(events))[0].1);
    let (transcript, _, date) = transcribed("L11 l11 R32 r32").unwrap();
    assert_eq!(transcript.log.last().unwrap().action, Move::Abandon);
    assert_eq!(date, Some(Date::Local(2022, [10, 18, 20, 15, 35])));
    assert_eq!(transcribed("R32 r32").unwrap_err(), Unfit::NoOpen);
}

#[test]
fn a_bad_file_names_its_cause() {
    let cause = |bytes: &[u8]| read(bytes).map(|found| found.unwrap_err().cause);
    let (_, avf) = every_version(&recording(WIN)).remove(0);
    assert_eq!(cause(&avf[..avf.len() - 50]), Some(Cause::CutShort));
    assert_eq!(cause(&[&avf[..10], &[9], &avf[11..]].concat()), Some(Cause::Mines));
    let huge = [avf, vec![0; MAX_RECORDING_BYTES]].concat();
    assert_eq!(cause(&huge), Some(Cause::TooLarge { limit_bytes: MAX_RECORDING_BYTES }));
    assert_eq!(cause(b"*rmv\0\x03"), Some(Cause::UnknownVersion(3)));
    assert_eq!(cause(&[3, 2, 0, 2, 2, 1]), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn a_file_that_is_cut_or_altered_is_refused_or_plays_out(
        (_, mut bytes) in select(every_version(&recording(WIN))),
        changes in prop::collection::vec(any::<(Index, u8)>(), 0..4),
        cut: Option<Index>,
    ) {
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(cut.map_or(usize::MAX, |at| at.index(bytes.len())));
        if let Some(Ok(found)) = read(&bytes) {
            let played = found.play();
            prop_assert!(played.log.is_sorted_by_key(|entry| entry.at));
            prop_assert_eq!(played.game.revision() as usize, played.log.len());
        }
        if let Ok((transcript, game, _)) = transcribe(&bytes) {
            prop_assert!(game.status().is_over() && read(&write_evf(&transcript, None)).unwrap().is_ok());
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_of_ours_is_read_back_to_the_same_board_and_time((mines, moves) in any_layout_and_moves()) {
        let first = mines.starts()[0];
        let mut game = Game::new(mines.size());
        game.lay_mines(mines.clone(), Some(first));
        let actions = [Move::Open(first)].into_iter().chain(moves).chain([Move::Resume]);
        let log: Vec<TimedMove> = (0..).zip(actions).map(|(second, action)| TimedMove { at: Duration::from_secs(second), action }).collect();
        for &entry in &log {
            game.apply(entry).unwrap();
        }
        let clicks = ClickCount::of(&mines, first, &log[..game.revision() as usize]).clicks;
        let original = Original { rules: Rules::Standard, clicks, pointer: Vec::new() };
        let transcript = Transcript { layout: mines, variant: Variant::Classic, first, log, time: game.elapsed(Duration::ZERO), original };
        let played = read(&write_evf(&transcript, None)).unwrap().unwrap().play();
        prop_assert_eq!(played.clicks, clicks);
        prop_assert_eq!((played.game.board(), played.time), (game.board(), game.elapsed(Duration::ZERO)));
    }
}
