//! What one address may ask for.

use std::process::{Command, Stdio};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{BINARY, Page, Player, Server};

async fn try_key(player: &Player, from: &str) -> Page {
    player
        .send(player.request("/player/sign-in", &[("key", "?")]).header("X-Forwarded-For", from))
        .await
}

/// A few more than the limit, since it refills as the test runs.
async fn use_up_key_attempts(player: &Player, from: &str) {
    for attempt in 0..410 {
        assert!(try_key(player, from).await.code == 422 || attempt >= 400);
    }
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_from_a_configured_proxy() {
    for (flags, same, other) in [
        (&[][..], 429, 429),
        (&["--trusted-proxies", "10.0.0.0/8, 127.0.0.1"], 429, 422),
        (&["--rate-limit", "off"], 422, 422),
    ] {
        let server = Server::with(flags);
        let player = Player::new(&server);
        use_up_key_attempts(&player, "192.0.2.1").await;
        let codes =
            (try_key(&player, "192.0.2.1").await.code, try_key(&player, "192.0.2.2").await.code);
        assert_eq!(codes, (same, other), "{flags:?}");
    }
}

#[tokio::test]
async fn past_the_limit_a_newcomer_is_told_when_to_return_and_players_play_on() {
    let server = Server::start();
    let regular = Player::named(&server, "Ann").await;
    let address = format!("{}/games", server.origin);
    let cookieless = reqwest::Client::builder().no_proxy().build().unwrap();
    let mut refused = None;
    for _ in 0..1100 {
        let request =
            cookieless.post(&address).header("HX-Request", "true").form(&[("level", "beginner")]);
        refused = Some(regular.send(request).await).filter(|reply| reply.code != 200);
        if refused.is_some() {
            break;
        }
    }
    let refused = refused.unwrap();
    let seconds: u8 = refused.header("retry-after").parse().unwrap();
    assert!(refused.code == 429 && (1..=6).contains(&seconds));
    assert!(
        refused
            .text(".mistake")
            .contains(&format!("new players from your IP address. Try again in {seconds}"))
    );
    assert!(server.number("SELECT count(*) FROM players").await >= 1000);
    assert_eq!(regular.post("/games", &[("level", "expert")]).await.status(), "ready");
}

#[tokio::test]
async fn a_head_past_its_limit_is_refused_whether_or_not_it_ends() {
    let server = Server::start();
    for (bytes, end, expected) in [
        (
            32_000, "

", "200",
        ),
        (
            33_000, "

", "431",
        ),
        (33_000, "", "431"),
    ] {
        let mut stream = TcpStream::connect(server.address()).await.unwrap();
        let head = format!(
            "GET / HTTP/1.1
x: {}{end}",
            "x".repeat(bytes)
        );
        stream.write_all(head.as_bytes()).await.unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).await.unwrap();
        assert!(status.ends_with(expected.as_bytes()), "{bytes} {end:?}");
    }
}

#[tokio::test]
async fn the_host_is_warned_once_of_a_proxy_that_is_not_trusted() {
    let mut server = Server::start();
    let mut logging = Command::new(BINARY);
    logging.args(["--log-level", "warn"]).stderr(Stdio::piped());
    server.restart_as(logging);
    for from in ["192.0.2.1", "192.0.2.2"] {
        try_key(&Player::new(&server), from).await;
    }
    server.kill();
    let log = std::io::read_to_string(server.process.stderr.take().unwrap()).unwrap();
    assert_eq!(log.matches("not in --trusted-proxies").count(), 1, "{log}");
}
