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
    let script = player.get(player.get("/").await.attr("script[src$='game.js']", "src")).await;
    assert_eq!(script.header("cache-control"), "max-age=31536000, immutable");
    let stale = player.get("/static/old/js/game.js").await;
    assert_eq!((stale.header("cache-control"), &stale.body), ("no-store", &script.body));
}

#[tokio::test]
async fn each_kind_of_asset_has_the_type_that_browsers_insist_on() {
    let server = Server::start();
    for (file, media_type) in [
        ("js/game.js", "text/javascript; charset=utf-8"),
        ("css/site.css", "text/css; charset=utf-8"),
        ("fonts/segments.otf", "application/font-sfnt"),
        ("img/icon.svg", "image/svg+xml"),
        ("img/icon-192.png", "image/png"),
    ] {
        let reply = Player::new(&server).get(&format!("/static/any/{file}")).await;
        assert_eq!(reply.header("content-type"), media_type);
    }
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

#[tokio::test]
async fn a_start_that_cannot_work_says_what_to_mend() {
    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let (taken, free) = (server.data_dir().to_str().unwrap(), folder.path().to_str().unwrap());
    let under_a_file = format!("{taken}/server.lock/data");
    for (listen, data, more, words) in [
        ("127.0.0.1:0", taken, &[][..], "a running server is using"),
        ("127.0.0.1:0", &under_a_file, &[], "mend its permissions"),
        (server.address(), free, &[], "choose another --listen"),
        ("8080", free, &[], "give an IP address and a port"),
        ("127.0.0.1:0", free, &["--rate-limit", "5"], "give on or off"),
        ("127.0.0.1:0", free, &["--trusted-proxies", "nginx"], "give an IP address or a network"),
        ("127.0.0.1:0", free, &["--keep-lost-moves", "0"], "or forever"),
    ] {
        let complaint =
            run(&[&["--listen", listen, "--data-dir", data], more].concat(), "").unwrap_err();
        assert!(complaint.contains(words), "{complaint}");
    }
}

#[tokio::test]
async fn a_setting_comes_from_the_environment_unless_that_is_empty() {
    let mut server = Server::start();
    let mut command = std::process::Command::new(crate::support::BINARY);
    command.env("MINESWEEPER_BASE_URL", "").env("MINESWEEPER_TRUSTED_PROXIES", "");
    command.env("MINESWEEPER_PUBLIC_TABLES", "Off");
    server.restart_as(command);
    assert_eq!(Player::new(&server).get("/leaderboard").await.code, 404);
}

#[test]
fn the_healthcheck_passes_only_while_the_server_runs() {
    let mut server = Server::start();
    assert!(run(&["healthcheck", "--listen", server.address()], "").unwrap().contains("healthy"));
    server.kill();
    assert!(
        run(&["healthcheck", "--listen", server.address()], "")
            .unwrap_err()
            .contains("no server answers")
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn sigterm_finishes_a_request_but_does_not_wait_for_ever_and_the_log_has_no_secret() {
    use rustix::process::{Pid, Signal, kill_process};
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpStream;

    let mut server = Server::start();
    let mut logging = std::process::Command::new(crate::support::BINARY);
    logging
        .args(["--log-format", "json", "--log-level", "debug"])
        .stderr(std::process::Stdio::piped());
    server.restart_as(logging);
    let player = Player::new(&server);
    let dealt = player.send(player.request("/games", &[("level", "beginner")])).await;
    let game = player.play(&player.get("/").await, "flag 1 1").await;
    let key = player.post("/player/key", &[]).await;

    let begin = async || {
        let mut stream = TcpStream::connect(server.address()).await.unwrap();
        let head = "POST /games HTTP/1.1\r\nhost: here\r\ncontent-length: 12\r\nexpect: 100-continue\r\n\
            content-type: application/x-www-form-urlencoded\r\n\r\n";
        stream.write_all(head.as_bytes()).await.unwrap();
        stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();
        stream
    };
    let (mut prompt, _stalled) = (begin().await, begin().await);
    kill_process(Pid::from_child(&server.process), Signal::TERM).unwrap();
    prompt.write_all(b"level=expert").await.unwrap();
    let mut reply = String::new();
    prompt.read_to_string(&mut reply).await.unwrap();
    assert!(reply.starts_with("HTTP/1.1 303"), "{reply}");

    let log = std::io::read_to_string(server.process.stderr.take().unwrap()).unwrap();
    assert!(server.process.wait().unwrap().success());
    let lines: Vec<serde_json::Value> =
        log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/games/{id}/moves" && line["status"] == 303));
    assert!(lines.iter().any(|line| line["connections"] == 1));
    let cookie = dealt.header("set-cookie").split(['=', ';']).nth(1).unwrap();
    for secret in [cookie, game.game_id(), key.attr(".copy input", "value")] {
        assert!(!log.contains(secret));
    }
}

#[tokio::test]
async fn a_sites_own_name_and_footer_are_shown_as_text() {
    let name = r#"<b>"Club" & Co"#;
    let server =
        Server::with(&["--site-name", name, "--footer", "<i>Ask https://example.org/?a=1&b"]);
    let player = Player::new(&server);
    let room = player.post("/races", &[]).await;
    assert_eq!(
        [room.text(".brand"), room.attr("[property='og:site_name']", "content").into()],
        [name; 2]
    );
    assert!(room.text("title").ends_with(name));
    assert_eq!(room.text("#hosts-line"), "<i>Ask example.org/?a=1&b");
    assert_eq!(room.attr("#hosts-line a", "href"), "https://example.org/?a=1&b");

    let manifest = player.get(room.attr("[rel=manifest]", "href")).await;
    assert_eq!(manifest.header("content-type"), "application/manifest+json");
    let manifest: serde_json::Value = serde_json::from_str(&manifest.body).unwrap();
    assert_eq!(manifest["name"], name);
    assert_eq!(player.get(manifest["icons"][1]["src"].as_str().unwrap()).await.code, 200);
}
