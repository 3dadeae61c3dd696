//! The page that analyses positions and imports layouts.

use reqwest::multipart::{Form, Part};

use crate::support::{Page, Player, Server, run, words};

#[tokio::test]
async fn a_pasted_or_uploaded_position_shows_its_proofs_and_odds() {
    let server = Server::start();
    let player = Player::new(&server);
    let text = "My puzzle\r\n5 × 1 × 1\r\nh 1 h h h\r\n";
    let utf16: Vec<u8> =
        [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for page in [
        player.post("/analyze", &[("position", text)]).await,
        player.upload("/analyze", utf16).await,
    ] {
        assert_eq!(page.attrs("[data-odds]", "data-odds"), ["50", "50", "0", "0"]);
        assert!(page.text("#proofs").contains("the only mine still to find"));
    }
    assert_eq!(server.number("SELECT count(*) FROM players").await, 0);
}

#[tokio::test]
async fn the_largest_position_is_analysed() {
    let server = Server::start();
    let text = format!("100x100x2000\n{}", format!("{}\n", "H ".repeat(100)).repeat(100));
    let page = Player::new(&server).upload("/analyze", text).await;
    assert_eq!(page.all("[data-odds='20']").len(), 10_000);
}

#[tokio::test]
async fn a_bad_position_is_explained_and_kept_as_text() {
    let server = Server::start();
    let player = Player::new(&server);
    for (text, cause) in [
        ("2x1x1\n1</textarea>", "line 2: '<' does not stand for a square"),
        ("a title\n2x1x1\n2H", "impossible"),
        ("01 01 00 01 00 00", "Every square on that board is a mine"),
    ] {
        for page in [
            player.post("/analyze", &[("position", text)]).await,
            player.upload("/analyze", text).await,
        ] {
            assert!(page.code == 422 && page.text(".mistake").contains(cause), "{}", page.body);
            assert_eq!(page.text("textarea"), text.replace('\n', " "));
        }
    }
    assert!(
        player
            .upload("/analyze", vec![b'H'; 300_000])
            .await
            .text(".mistake")
            .contains("larger than 256 KB")
    );
}

#[tokio::test]
async fn a_layout_is_played_from_a_zero_if_it_has_one() {
    let server = Server::start();
    let player = Player::new(&server);
    let crowded = player.post("/analyze", &[("position", "03 01 00 02 00 00 01 00")]).await;
    assert_eq!(crowded.attrs("[data-start]", "id"), ["r1c3"]);
    let page = player.upload("/analyze", [4, 1, 0, 1, 1, 0]).await;
    assert_eq!(page.attrs("[data-start]", "id"), ["r1c4"]);
    let won = player.play(&page, "open 1 4; open 1 1").await;
    assert_eq!(
        won.text(".record"),
        "This win doesn’t count as a record, because the board was imported."
    );
}

fn position(page: &Page) -> &str {
    page.attr("#state [name=position]", "value")
}

#[tokio::test]
async fn guesses_are_ranked_with_their_risk_and_chance_to_win() {
    let server = Server::start();
    let page = Player::new(&server).post("/analyze", &[("position", "3x1x1\nHHH")]).await;
    assert_eq!(
        page.texts("#guesses tbody tr"),
        ["A 1, 1 33.3% 66.7%", "B 1, 3 33.3% 66.7%", "C 1, 2 33.3% 33.3%"]
    );
    let blank =
        Player::new(&server).post("/analyze", &[("position", &"#########\n".repeat(9))]).await;
    assert!(blank.has("#inexact") && blank.text("#assumed").contains("10 mines"));
}

#[tokio::test]
async fn a_position_is_edited_and_undone_by_forms_alone_and_its_link_holds_it() {
    let server = Server::start();
    let player = Player::new(&server);
    let mut page = player.post("/analyze", &[("position", "H1HH")]).await;
    assert!(page.has("[name=mines][autofocus]") && !page.has("[data-odds]"));
    let mut texts = vec![position(&page).to_owned()];
    for (fields, expected, answer) in [
        (&[("mines", "1")][..], "4x1x1\nH1HH", "One square is safe"),
        (&[("tool", "!"), ("r1c1", "#")], "4x1x1\n!1HH", "2 squares are safe"),
        (&[("tool", "S"), ("r1c1", "*")], "4x1x1\nS1HH", "One square is safe"),
        (&[("rows", "2"), ("cols", "3")], "3x2x1\nS1H\nHHH", "No other square is safe"),
    ] {
        page = player.fill_in(&page, "#editor", &[&[("tool", "1")], fields].concat()).await;
        assert_eq!(position(&page), expected);
        assert!(page.text("#answer").starts_with(answer), "{}", page.text("#answer"));
        texts.push(expected.into());
    }
    let link = page.attr(".copy input", "value").strip_prefix(&server.origin).unwrap();
    assert_eq!(position(&Player::new(&server).get(link).await), texts.pop().unwrap());
    let refused = player.fill_in(&page, "#editor", &[("tool", "1"), ("mines", "7")]).await;
    assert!(refused.code == 422 && refused.text(".mistake").contains("from 0 to 6"));
    while let Some(expected) = texts.pop() {
        page = player.fill_in(&page, "#editor", &[("tool", "1"), ("edit", "undo")]).await;
        assert_eq!(position(&page), expected);
    }
}

#[tokio::test]
async fn an_impossible_position_marks_its_numbers_or_blames_the_total() {
    let server = Server::start();
    let player = Player::new(&server);
    let numbers = player.post("/analyze", &[("position", "4x2x2\n1131\nHHHH")]).await;
    assert_eq!(numbers.attrs("[data-hint=conflict]", "name"), ["r1c2", "r1c3"]);
    let total = player.post("/analyze", &[("position", "4x2x3\n1221\nHHHH")]).await;
    assert!(
        total.text("#answer").contains("number of mines must be 2")
            && total.has("[name=mines][aria-invalid]")
    );
}

#[tokio::test]
async fn pasted_text_wins_over_a_file_and_a_huge_picture_is_named_as_one() {
    let server = Server::start();
    let player = Player::new(&server);
    let send = async |text: &str, file: Part| {
        let form =
            Form::new().text("position", text.to_owned()).part("file", file.file_name("old"));
        player.upload_form("/analyze", form).await
    };
    assert_eq!(position(&send("3x1x1\nH1H", Part::text("2x1x1\nHH")).await), "3x1x1\nH1H");
    let picture = Part::bytes(vec![7; 300_000]).mime_str("image/png").unwrap();
    assert!(send("", picture).await.text(".mistake").contains("it is a picture"));
}

#[tokio::test]
async fn a_no_guess_layout_is_played_from_its_own_first_square_or_another_that_needs_no_guess() {
    let server = Server::start();
    let player = Player::new(&server);
    let printed =
        run(&words("generate --level beginner --no-guess --first 9,1 --seed 1"), "").unwrap();
    assert_eq!(
        player.post("/analyze", &[("position", &printed)]).await.attrs("[data-start]", "id"),
        ["r9c1"]
    );
    // From either zero, the last two squares would be a guess.
    assert_eq!(
        player.post("/analyze", &[("position", "...*.*")]).await.attrs("[data-start]", "id"),
        ["r1c5"]
    );
}

#[tokio::test]
async fn a_board_too_large_for_an_address_is_still_edited_and_undone() {
    let server = Server::start();
    let player = Player::new(&server);
    let text = format!("60x60x600{}", format!("\n{}", "H".repeat(60)).repeat(60));
    let page = player.post("/analyze", &[("position", &text)]).await;
    let small =
        player.fill_in(&page, "#editor", &[("tool", "1"), ("rows", "1"), ("mines", "3")]).await;
    assert!(!page.has(".copy") && small.has(".copy"));
    let undone = player.fill_in(&small, "#editor", &[("tool", "1"), ("edit", "undo")]).await;
    assert_eq!(position(&undone), text);
}

#[tokio::test]
async fn the_sites_own_links_and_dots_for_blanks_are_read() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, "..*..*..").await;
    player.play(&page, "open 1 1; open 1 4; open 1 6").await;
    let paste = async |text: &str| player.post("/analyze", &[("position", text)]).await;
    let position = paste("8x1x2\n.1######").await;
    let game = format!("{}{}", server.origin, page.game_address());
    for (link, rows) in [
        (position.attr(".copy input", "value"), "01HHHHHH"),
        (&format!(" {game}/review?step=2&odds=on\r\n"), "01HHHHHH"),
        (&format!("{game}/review"), "01H1HHHH"),
        (&game, "01H1HHHH"),
    ] {
        assert_eq!(
            paste(link).await.attr("#state [name=position]", "value"),
            format!("8x1x2\n{rows}")
        );
    }
    assert_eq!(paste("https://example.test/game/1").await.code, 422);
}

#[tokio::test]
async fn a_refused_size_or_paste_loses_nothing() {
    let server = Server::start();
    let player = Player::new(&server);
    let page = player.post("/analyze", &[("position", "5x1x1\nH1HHH")]).await;
    let size = [("tool", "1"), ("rows", "7"), ("cols", "300"), ("mines", "9")];
    let refused = player.fill_in(&page, "#editor", &size).await;
    assert_eq!((refused.code, refused.attrs("#size input", "value")), (422, vec!["7", "300", "9"]));

    let broken = player.fill_in(&page, "#paste form", &[("position", "3x3x1\n11")]).await;
    assert_eq!((broken.code, broken.text("textarea").as_str()), (422, "3x3x1 11"));
    assert_eq!(broken.attr("#state [name=position]", "value"), "5x1x1\nH1HHH");
}
