//! The numbered moves that the script sends.

use crate::support::{BEGINNER, Page, Player, Server};

async fn send(player: &Player, page: &Page, after: u32, revision: u32, moves: &[&str]) -> Page {
    let (after, revision) = (after.to_string(), revision.to_string());
    let mut fields = vec![("page", "0123456789abcdef"), ("after", &after), ("revision", &revision)];
    fields.extend(moves.iter().map(|&text| ("move", text)));
    player.htmx(page.moves_address(), &fields).await
}

#[tokio::test]
async fn a_repeated_chord_is_skipped_even_after_a_restart() {
    let mut server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    // Played again after the wrong flag, the refused chord would lose the game.
    let moves = ["open 1 1", "chord 7 1", "flag 8 2"];
    send(&player, &page, 0, 0, &moves).await;
    server.restart();
    let late = send(&player, &page, 0, 0, &moves[..2]).await;
    assert_eq!((late.status(), late.header("game-revision")), ("playing", "3"));
    let next = send(&player, &page, 1, 1, &["chord 7 1", "flag 8 2", "unflag 8 2"]).await;
    assert_eq!((next.state(8, 2), next.header("game-revision")), ("covered", "4"));
}

#[tokio::test]
async fn a_reply_holds_what_changed_since_the_pages_revision() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    player.play(&page, "open 1 1; flag 8 1").await;
    let reply = send(&player, &page, 0, 1, &["flag 9 9"]).await;
    let squares: Vec<_> =
        reply.all("input").iter().map(|square| square.attr("id").unwrap()).collect();
    assert_eq!(squares, ["r8c1", "r9c9"]);
    assert_eq!(reply.text("#mines-left"), "8");
    assert!(!send(&player, &page, 1, 3, &[]).await.has("input"));
}

#[tokio::test]
async fn a_page_that_is_ahead_of_the_server_is_told_so() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    assert_eq!(send(&player, &page, 1, 0, &["open 1 1"]).await.code, 409);
    assert_eq!(send(&player, &page, 0, 1, &["open 1 1"]).await.code, 409);
    assert_eq!(player.get("/").await.status(), "ready");
}

#[tokio::test]
async fn a_routine_reply_is_small_but_still_clears_a_hint() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    send(&player, &page, 0, 0, &["open 1 1", "hint"]).await;
    assert!(send(&player, &page, 2, 2, &["open 8 2"]).await.has("#hint"));

    let fields =
        [("page", "0123456789abcdef"), ("after", "3"), ("revision", "3"), ("move", "o 8 4")];
    let request = player.request(page.moves_address(), &fields).header("HX-Request", "true");
    let reply = player.send(request.header("Accept-Encoding", "gzip")).await;
    let headers = reply.headers.iter().map(|(name, value)| name.as_str().len() + value.len() + 4);
    let bytes = "HTTP/1.1 200 OK\r\n\r\n".len() + headers.sum::<usize>() + reply.bytes.len();
    assert!(reply.header("game-revision") == "4" && bytes <= 750, "{bytes}");
}
