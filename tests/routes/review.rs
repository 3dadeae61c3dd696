//! What can be done with a finished game.

use serde_json::Value;

use crate::support::{BEGINNER, Player, Server, run};

const STRIP: &str = "..*..*..";

#[tokio::test]
async fn a_loss_gives_its_figures_and_its_cause() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, STRIP).await;
    let lost = player.play(&page, "open 1 1; open 1 1; open 1 4; open 1 6").await;
    let figures = lost.text(".figures");
    assert!(
        figures.contains("3BV 2/4 3BV/s") && figures.ends_with("Clicks 4 Efficiency 50%"),
        "{figures}"
    );
    assert!(
        lost.text(".why")
            .contains("chance of being a mine was 33%. Another square was sure to be safe.")
    );
    assert_eq!(lost.attr("[data-hint=safe]", "id"), "r1c5");
    assert_eq!(server.number("SELECT count(*) FROM results WHERE ending = 'mistake'").await, 1);
}

#[tokio::test]
async fn anyone_with_the_link_steps_through_the_review() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, STRIP).await;
    player.play(&page, "open 1 1; flag 1 3; open 1 4; open 1 6").await;
    let (friend, review) = (Player::new(&server), format!("{}/review", page.game_address()));
    let end = friend.get(&review).await;
    assert_eq!(end.attr(".copy input", "value"), format!("{}{review}", server.origin));
    assert_eq!(end.texts("#moments a"), ["The riskiest guess", "The move that lost"]);
    assert!(end.has("#from-here [disabled]"));

    let back = friend.get(end.attr("#back", "href")).await;
    assert_eq!(back.attrs("#viewport input", "value").concat(), ".1F1####");
    assert_eq!(back.attr("[data-played]", "name"), "r1c6");
    assert!(
        back.text("#caption")
            .contains("That guess was not needed. The square's chance of being a mine was 33%")
    );
    let analysis = friend.get(back.attr("#analyse", "href")).await;
    assert_eq!(analysis.attr("#state [name=position]", "value"), "8x1x2\n01F1HHHH");
    assert_eq!(friend.submit(&back, "#from-here").await.board(), [".1F1####"]);

    let risks = friend.get(&format!("{review}?odds=on")).await;
    assert_eq!(risks.attrs("td[data-label]", "data-label"), ["20%", "33%"]);
    assert_eq!(risks.text("#legend b"), "53%");
    assert!(risks.text("#legend").ends_with("would have won about 1.5 times as often."));
}

#[tokio::test]
async fn a_game_in_play_has_no_review_layout_or_second_try() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, STRIP).await;
    player.play(&page, "open 1 1").await;
    let at = |part| format!("{}/{part}", page.game_address());
    for (visitor, code) in [(&player, 409), (&Player::new(&server), 404)] {
        for reply in [
            visitor.get(&at("review")).await,
            visitor.get(&at("board.mbf")).await,
            visitor.get(&at("replay.evf")).await,
            visitor.get(&format!("/analyze?game={}", page.game_id())).await,
            visitor.post(&at("again"), &[]).await,
        ] {
            assert_eq!(reply.code, code);
        }
    }
    player.play(&page, "open 1 3").await;
    assert_eq!(player.get(&at("board.mbf")).await.bytes, [8, 1, 0, 2, 2, 0, 5, 0]);
}

#[tokio::test]
async fn the_same_board_is_played_again_from_the_same_square_unranked() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    player.play(&page, "open 1 1; open 8 1").await;
    let again = player.post(&format!("{}/again", page.game_address()), &[]).await;
    assert_eq!(again.attrs("[data-start]", "id"), ["r1c1"]);
    let refused = player.play(&again, "open 8 1").await;
    assert_eq!(refused.text("#status"), "This board starts at the marked square: row 1, column 1.");
    let won = player.win(&again, BEGINNER).await;
    assert_eq!(
        won.text(".record"),
        "This win doesn’t count as a record, because this board has been played before."
    );
    assert_eq!(won.text("#best"), "–");
}

#[tokio::test]
async fn a_wrong_flag_and_a_survived_guess_get_their_proofs_and_a_chord_points_back() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, "..*..*...").await;
    let lost = player
        .play(&page, "flag 1 3; open 1 1; unflag 1 3; open 1 4; open 1 7; flag 1 5; chord 1 4")
        .await;
    let step =
        async |query| player.get(&format!("{}/review?step={query}", lost.game_address())).await;

    let guess = step("5").await;
    assert!(guess.text("#reasons").contains("That is row 1, column 5.") && guess.has(".ring"));
    assert_eq!(guess.attr("[data-played]", "data-state"), "covered");
    let flag = step("6").await;
    assert!(
        flag.has("#caption.wrong-flag") && flag.text("#reasons").contains("already has its mine")
    );
    assert!(step("7").await.text("#caption").contains("the wrong flag from move 6"));
    assert_eq!(step("4&odds=on").await.attrs("[data-odds]", "data-odds")[..2], ["100", "17"]);
}

#[tokio::test]
async fn play_from_here_is_an_unranked_game_from_before_that_step() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, "..*..*...").await;
    let lost =
        player.play(&page, "open 1 1; hint; pause; open 1 3; resume; flag 1 3; open 1 6").await;
    for (step, board) in [("1", "#########"), ("3", ".1F######"), ("99", ".1F######")] {
        let again = player.post(&format!("{}/again", lost.game_address()), &[("step", step)]).await;
        assert_eq!(
            (again.board(), again.attr("#board", "data-ranked")),
            (vec![board.into()], "false")
        );
    }
}

#[tokio::test]
async fn a_game_downloads_as_a_recording_that_analyze_reads() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, STRIP).await;
    player.play(&page, "open 1 1; flag 1 3; chord 1 2; open 1 4; open 1 6").await;
    let file = player.get(&format!("{}/replay.evf", page.game_address())).await.bytes;
    let found: Value =
        serde_json::from_str(&run(&["analyze", "--json", "-"], &file).unwrap()).unwrap();
    let figures = [
        "won",
        "bbbv",
        "solved_bbbv",
        "left",
        "right",
        "chords",
        "forced_guesses",
        "needless_guesses",
    ];
    assert_eq!(
        figures.map(|name| found[name].to_string()),
        ["false", "4", "2", "3", "1", "1", "1", "1"]
    );
    assert!(
        run(&["analyze", "-"], &file)
            .unwrap()
            .contains("s  That guess was not needed. The square's chance of being a mine was 33%")
    );
    let cut = run(&["analyze", "-"], &file[..file.len() - 3]).unwrap_err();
    assert!(cut.contains("an EVF recording, but it is cut short"), "{cut}");
}
