//! What costs much work, memory or disk.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{BEGINNER, Page, Player, Server, winning_moves};

fn flags_up_and_down() -> Vec<(&'static str, &'static str)> {
    [("move", "flag 9 9"), ("move", "unflag 9 9")].repeat(250)
}

async fn make_moves(player: &Player, game: &Page, batches: usize) -> u16 {
    for _ in 0..batches {
        let reply = player.htmx(game.moves_address(), &flags_up_and_down()).await;
        if reply.code != 200 {
            return reply.code;
        }
    }
    200
}

#[tokio::test]
async fn a_review_stays_small_however_many_flags_were_moved() {
    let server = Server::with(&["--rate-limit", "off"]);
    let player = Player::named(&server, "Ann").await;
    let game = player.open_and(&server, "flag 8 1").await;
    assert_eq!(make_moves(&player, &game, 99).await, 200);
    let lost = player.play(&game, "flag 9 1; open 8 3").await;
    let review = player.get(&format!("{}/review", lost.game_address())).await;
    assert!(review.body.len() < 700_000, "{}", review.body.len());
    let states = |page: &Page| page.attrs("[data-state]", "data-state").join(" ");
    assert_eq!(states(&review), states(&lost));
}

#[tokio::test]
async fn one_player_cannot_fill_the_disk_with_moves_or_stop_a_neighbour() {
    let server = Server::start();
    let greedy = Player::named(&server, "Ann").await;
    let game = greedy.open_and(&server, "flag 8 1").await;
    assert_eq!(make_moves(&greedy, &game, 19).await, 200);
    assert_eq!(make_moves(&greedy, &game, 80).await, 429);
    let neighbour = Player::named(&server, "Bob").await;
    assert_eq!(neighbour.win_in(&server, 1, "open 1 1").await.status(), "won");
}

#[tokio::test]
async fn past_the_cap_new_games_are_refused_and_games_in_play_finish() {
    let server = Server::with(&["--max-data-size", "1 MB"]);
    let player = Player::named(&server, "Ann").await;
    let daily = |level| [("level", level), ("daily", "on")];
    let waiting = player.post("/games", &daily("expert")).await;
    let game = player.open_and(&server, "flag 8 1").await;
    server.execute("CREATE TABLE ballast AS SELECT zeroblob(1000000)").await;
    for refused in [
        player.submit(&game, "#restart").await,
        player.post("/games", &daily("beginner")).await,
        Player::new(&server).post("/settings", &[]).await,
    ] {
        assert!(refused.code == 507 && refused.text("main").contains("short of disk space"));
    }
    assert_eq!(player.play(&game, &winning_moves(BEGINNER).join(";")).await.status(), "won");
    assert_eq!(player.post("/games", &daily("expert")).await.game_id(), waiting.game_id());
    server.execute("DROP TABLE ballast").await;
    assert_eq!(player.submit(&game, "#restart").await.status(), "ready");
}

#[tokio::test]
async fn unfinished_uploads_are_refused_past_their_share_and_hold_up_no_move() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let head = "POST /analyze HTTP/1.1\r\nhost: here\r\ncontent-length: 500000\r\n\
        expect: 100-continue\r\ncontent-type: application/x-www-form-urlencoded\r\n\r\n";
    let mut accepted = Vec::new();
    loop {
        let (mut stream, mut status) =
            (TcpStream::connect(server.address()).await.unwrap(), [0; 12]);
        stream.write_all(head.as_bytes()).await.unwrap();
        stream.read_exact(&mut status).await.unwrap();
        if status.ends_with(b"429") {
            break;
        }
        accepted.push(stream);
        assert!(accepted.len() < 50);
    }
    assert_eq!(player.win_in(&server, 1, "open 1 1").await.status(), "won");
}

#[tokio::test]
async fn a_loss_that_waits_for_its_verdict_gets_it_unasked() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    player.open_and(&server, "open 8 1").await;
    let judged = player.get("/stats").await.text("main");
    server
        .execute(
            "BEGIN; UPDATE results SET ending = 'unjudged';
             UPDATE totals SET unjudged = 1, forced = 0, mistakes = 0;
             INSERT INTO awaiting_verdict SELECT game FROM results; COMMIT",
        )
        .await;
    server.wait_for_number("SELECT count(*) FROM awaiting_verdict", 0).await;
    assert_eq!(server.number("SELECT unjudged FROM totals").await, 0);
    assert_eq!(player.get("/stats").await.text("main"), judged);
}

#[tokio::test]
async fn a_form_of_countless_fields_is_refused() {
    let server = Server::start();
    let reply = Player::new(&server).post("/settings", &vec![("a", ""); 1025]).await;
    assert!(reply.code == 422 && reply.text("main").contains("fields"));
}
