//! The `generate` and `analyze` commands.

#![cfg(test)]

mod support;

use serde_json::{Value, json};
use support::{run, words};

fn check(command: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    run(&words(command), input)
}

fn json_lines(command: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    check(command, input).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_seed_repeats_its_boards() {
    let command = "generate --level beginner --no-guess --first 1,9 --count 3 --json --seed";
    let boards = json_lines(&format!("{command} 7"), "");
    assert_eq!(boards, json_lines(&format!("{command} 7"), ""));
    assert_ne!(boards, json_lines(&format!("{command} 8"), ""));
    assert!(boards.len() == 3 && boards[0] != boards[1]);
}

#[test]
fn a_board_is_described_in_json() {
    assert_eq!(
        json_lines("generate --rows 1 --cols 4 --mines 1 --json", ""),
        [
            json!({ "rows": 1, "cols": 4, "mines": 1, "first": [1, 2], "layout": ["...*"], "bbbv": 1 })
        ],
    );
}

#[test]
fn a_position_is_analysed_for_programs_and_for_people() {
    assert_eq!(
        json_lines("analyze --json -", "4x1x1\nH1FH"),
        [json!({ "rows": 1, "cols": 4, "mines": 1, "probability": [[0.5, null, 0.5, 0.0]] })],
    );
    assert_eq!(
        check("analyze -", "4x1x1\nH1FH").unwrap(),
        "standard input: 1 by 4 with 1 mine
Open row 1, column 4.
1. This 1 has 1 mine somewhere in the 2 purple squares.
   That number is at row 1, column 2. The purple squares are row 1, column 1; row 1, column 3.
2. The counter says 0 mines left, plus this 1 flag that may be wrong, so 1 is still to find.
3. The purple group holds the only mine still to find, so the other covered square is safe.
   The purple squares are row 1, column 1; row 1, column 3. That is row 1, column 4.

       1    2    3    4
  1  50%    1  50% safe

Safe: 1,4
Mines: none

",
    );
}

#[test]
fn a_layout_is_solvable_or_not_from_a_first_square() {
    let layout = [3, 2, 0, 1, 2, 1];
    let mut facts = json!({ "rows": 2, "cols": 3, "mines": 1, "bbbv": 2, "openings": 1, "islands": 1, "zini": 2 });
    assert_eq!(json_lines("analyze --json -", layout)[0], facts);
    facts["solvable"] = false.into();
    assert_eq!(json_lines("analyze --json --first 1,1 -", layout)[0], facts);
    assert_eq!(json_lines("analyze --json --first 1,1 -", [4, 1, 0, 1, 2, 0])[0]["solvable"], true);
}

#[test]
fn a_refusal_names_its_cause() {
    for (command, input, cause) in [
        ("generate", "", "--level"),
        ("generate --level hard", "", "beginner, intermediate or expert"),
        ("generate --rows 5 --cols 5 --mines 17", "", "from 1 to 16"),
        ("generate --level expert --first 17,1", "", "a row from 1 to 16"),
        ("generate --rows 5 --cols 2 --mines 3 --first 1,1 --no-guess", "", "Ask for fewer mines"),
        ("analyze missing.mine", "", "missing.mine: "),
        ("analyze -", "2x1x1\n\n1Z", "standard input: line 3: 'Z' does not stand for a square"),
        (
            "analyze -",
            "2x1x1\n0H",
            "impossible with that many mines. To fit the numbers, the total number of mines must be 0",
        ),
        ("analyze -", "2x1x1\n2H", "the number at row 1, column 1 cannot be right"),
        ("analyze -", "H1H", "give its total with --mines"),
        ("analyze -", &"H".repeat(1 << 20), "larger than 256 KB"),
    ] {
        let message = check(command, input).unwrap_err();
        assert!(message.contains(cause), "{command}: {message}");
    }
}

#[test]
fn autoplay_plays_the_boards_that_generate_deals() {
    let boards = "--rows 6 --cols 6 --mines 8 --count 250 --seed 3";
    let games = json_lines(&format!("autoplay {boards} --json"), "");
    let dealt = json_lines(&format!("generate {boards} --json"), "");
    assert_eq!(games.len(), dealt.len());
    for (game, board) in games.iter().zip(dealt) {
        let is_mine = |guess: &Value| {
            let [row, col] =
                [0, 1].map(|axis| usize::try_from(guess[axis].as_u64().unwrap()).unwrap() - 1);
            board["layout"][row].as_str().unwrap().as_bytes()[col] == b'*'
        };
        assert_eq!(game["won"], !game["guesses"].as_array().unwrap().iter().any(is_mine));
    }
    let wins = games.iter().filter(|game| game["won"] == true).count();
    assert!(
        check(&format!("autoplay {boards}"), "")
            .unwrap()
            .contains(&format!("won {wins} of 250 games"))
    );
    let sure = check("autoplay --level beginner --no-guess --count 10", "").unwrap();
    assert!(sure.ends_with("100.00%.\nThe 95% interval is 72.25% to 100.00%.\n"), "{sure}");
}

#[test]
fn advice_gives_each_squares_chance_to_win_where_the_game_can_be_searched() {
    let [endgame] = &json_lines("analyze --advice --json --mines 1 -", "HHH")[..] else { panic!() };
    assert_eq!((&endgame["best"], &endgame["exact"]), (&json!([1, 1]), &json!(true)));
    assert_eq!(endgame["win_chances"], json!([[2.0 / 3.0, 1.0 / 3.0, 2.0 / 3.0]]));
    assert_eq!(endgame["win_chance"], endgame["win_chances"][0][0]);
    let blank = &json_lines("analyze --advice --json -", "HHHHHHHHH\n".repeat(9))[0];
    assert_eq!(
        (&blank["mines"], &blank["exact"], blank.get("win_chance")),
        (&json!(10), &json!(false), None)
    );
}

#[test]
fn whatever_generate_prints_is_analysed() {
    for form in ["", "--json"] {
        let boards =
            check(&format!("generate --level expert --no-guess --count 3 --seed 1 {form}"), "");
        let found = json_lines("analyze --json -", boards.unwrap());
        assert!(
            found.len() == 3 && found.iter().all(|board| board["solvable"] == true),
            "{found:?}"
        );
    }
}
