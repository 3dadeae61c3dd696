//! No-guess games.

use crate::support::{BEGINNER, Player, Server, run};

#[tokio::test]
async fn a_choice_of_kind_deals_at_once_and_every_size_remembers_it() {
    let server = Server::start();
    let player = Player::new(&server);
    let classic = player.post("/games", &[("level", "expert")]).await;
    let page = player.choose(&classic, "no-guess").await;
    assert_eq!((page.text("#kind").as_str(), page.board().len()), ("No-guess", 16));
    for form in [".levels", "form:has(.custom)", "#restart"] {
        assert!(player.get("/").await.hidden_fields(form).contains(&("variant", "no-guess")));
    }
    assert_eq!(player.choose(&page, "classic").await.text("#kind"), "Classic");
}

#[tokio::test]
async fn a_dealt_board_is_solvable_from_the_square_that_was_clicked() {
    let server = Server::start();
    let player = Player::new(&server);
    for _ in 0..5 {
        let page = player.post("/games", &[("level", "expert"), ("no_guess", "on")]).await;
        assert_eq!(player.play(&page, "open 16 2").await.state(16, 2), "0");
        let select = sqlx::query_scalar("SELECT layout FROM games ORDER BY key DESC");
        let bits: Vec<u8> = select.fetch_one(&mut server.database().await).await.unwrap();
        let mines = (0..480).filter(|index| bits[index / 8] >> (index % 8) & 1 == 1);
        let pairs: Vec<String> =
            mines.map(|index| format!("{:02x} {:02x}", index % 30, index / 30)).collect();
        let verdict =
            run(&["analyze", "--first", "16,2", "-"], format!("1e 10 00 63 {}", pairs.join(" ")));
        assert!(verdict.unwrap().contains("it needs no guess"));
    }
}

#[tokio::test]
async fn when_none_is_found_the_player_is_told_and_no_mine_is_laid() {
    let server = Server::start();
    let player = Player::new(&server);
    // With an odd number of mines in two columns, some pair of squares always looks alike.
    let crowded =
        [("level", "custom"), ("rows", "10"), ("cols", "2"), ("mines", "5"), ("no_guess", "on")];
    let page = player.play(&player.post("/games", &crowded).await, "open 1 1").await;
    assert_eq!((page.code, page.status()), (422, "ready"));
    assert!(page.text("#result").starts_with("The site could not make a board with 5 mines"));
    assert_eq!(server.number("SELECT count(layout) FROM games").await, 0);

    for (form, mines, kind) in [("first", "4", "No-guess"), ("last", "5", "Classic")] {
        let offered =
            player.post("/games", &page.hidden_fields(&format!("#result form:{form}-child"))).await;
        let game = player.play(&offered, "open 1 1").await;
        assert_eq!((game.state(1, 1), game.attr("#board", "data-mines")), ("0", mines));
        assert_eq!(game.text("#kind"), kind);
    }
}

#[tokio::test]
async fn best_times_are_kept_apart() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    let classic = player.win(&page, BEGINNER).await.text("#best");
    server.deal(BEGINNER).await;
    server.execute("UPDATE games SET variant = 1 WHERE started_at IS NULL").await;
    let page = player.get("/").await;
    assert_eq!(page.text("#best"), "–");
    assert!(
        player
            .win(&page, BEGINNER)
            .await
            .text("#result")
            .contains("first no-guess Beginner record")
    );
    assert_eq!(player.post("/games", &[("level", "beginner")]).await.text("#best"), classic);
}
