//! The host's commands, beside a running server.

use crate::support::{Player, Server, run};

#[tokio::test]
async fn a_struck_result_gives_way_to_the_next_best() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let honest = player.win_in(&server, 100, "open 1 1").await.text("#timer");
    let suspect = player.win_in(&server, 0, "open 1 1").await;
    let link = format!("{}{}/review?step=2", server.origin, suspect.game_address());
    server.command(&["strike", &link]).unwrap();

    assert_eq!(player.get("/leaderboard?level=beginner").await.text(".time"), honest);
    let page = player.get(suspect.game_address()).await;
    assert_eq!(
        (page.text("#best"), page.text(".record")),
        (honest, "The site’s owner has disqualified this result.".into())
    );
    assert!(
        server.command(&["strike", "0123456789abcdef"]).unwrap_err().contains("no finished game")
    );
}

#[tokio::test]
async fn a_name_that_is_anothers_number_removes_nobody() {
    let server = Server::start();
    Player::named(&server, "Ann").await;
    Player::named(&server, "1").await;
    assert!(
        server.command(&["players", "remove", "1"]).unwrap_err().contains("number=1 or number=2")
    );
    assert!(server.command(&["players", "remove", "number=2"]).unwrap().contains("player 2 (1)"));
}

#[tokio::test]
async fn players_are_listed_renamed_and_removed() {
    let server = Server::start();
    Player::named(&server, "Ann").await;
    let rude = Player::named(&server, "Rude").await;
    rude.win_in(&server, 1, "open 1 1").await;
    assert!(
        server.command(&["players", "rename", "rude", "ANN"]).unwrap_err().contains("already has")
    );
    server.command(&["players", "rename", "rude", "Polite"]).unwrap();
    assert_eq!(rude.get("/leaderboard?level=beginner").await.texts(".ranking bdi"), ["Polite"]);

    assert_eq!(
        server.command(&["players", "remove", "2"]).unwrap(),
        "Removed player 2 (Polite) and 1 game.\n"
    );
    assert!(rude.get("/leaderboard?level=beginner").await.has(".empty"));
    assert_eq!(
        server.command(&["players", "list"]).unwrap(),
        "Number   Games  Last played  Name\n     1       0  never        Ann\n"
    );
    assert!(server.command(&["players", "remove", "2"]).unwrap_err().contains("no player"));
    assert!(
        run(&["players", "--data-dir", "no/such/folder"], "").unwrap_err().contains("no database")
    );
}
