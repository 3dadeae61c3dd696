//! The server as its host sees it.

use crate::support::{BEGINNER, Player, Server, run};

#[tokio::test]
async fn every_link_stays_under_the_base_url_and_works() {
    let server = Server::with(&["--base-url", "http://example.org/mines/"]);
    let player = Player::new(&server);
    let blank = player.get("/mines").await;
    let game = player.play(&blank, "flag 1 1").await;
    assert_eq!(game.state(1, 1), "flag");
    for page in [
        blank,
        game,
        player.get("/mines/learn").await,
        player.get("/mines/settings").await,
        player.get("/mines/daily").await,
        player.get("/mines/leaderboard").await,
        player.get("/mines/stats").await,
        player.get("/mines/player").await,
        player.get("/").await,
    ] {
        for element in page.all("[href], [src], [action]") {
            let link =
                ["href", "src", "action"].into_iter().find_map(|name| element.attr(name)).unwrap();
            if !link.starts_with('#') {
                assert!(link.starts_with("/mines/"), "{link}");
                assert_eq!(player.get(link).await.code, 200, "{link}");
            }
        }
    }
    for path in ["/healthz", "/mines/healthz"] {
        assert_eq!(player.get(path).await.code, 200);
    }
}

#[tokio::test]
async fn assets_are_cached_for_good_only_under_their_own_version() {
    let server = Server::start();
    let player = Player::new(&server);
    let script = player.get(player.get("/").await.attr("script", "src")).await;
    assert_eq!(script.header("cache-control"), "max-age=31536000, immutable");
    let stale = player.get("/static/old/js/main.js").await;
    assert_eq!((stale.header("cache-control"), &stale.body), ("no-store", &script.body));
}

#[tokio::test]
async fn every_failure_gets_a_proper_page() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    let huge = "x".repeat(70_000);
    server.execute("DROP TABLE log_chunks").await;
    for (reply, code, words) in [
        (player.get("/nowhere").await, 404, "no page"),
        (player.get("/games/%ff/moves").await, 400, "could not be read"),
        (player.post("/learn", &[]).await, 405, "that way"),
        (player.play(&page, &huge).await, 413, "64 KB"),
        (player.play(&page, "open 1 1").await, 500, "on the server"),
    ] {
        assert_eq!(reply.code, code);
        assert!(
            reply.text("main").contains(words) && !reply.body.contains("log_chunks"),
            "{}",
            reply.body
        );
    }
}

#[test]
fn a_second_server_on_the_same_data_is_refused() {
    let server = Server::start();
    let second =
        run(&["--listen", "127.0.0.1:0", "--data-dir", server.data_dir().to_str().unwrap()], "");
    assert!(second.unwrap_err().contains("another server is using"));
}
