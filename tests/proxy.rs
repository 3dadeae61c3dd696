//! The server behind nginx and Caddy, set up as `deploy/` says.

#![cfg(test)]

mod support;

use std::fs;
use std::net::{IpAddr, TcpListener, TcpStream};
use std::process::{Child, Command};
use std::time::Duration;

use reqwest::Client;
use support::{BEGINNER, Player, Server};
use tempfile::TempDir;

/// What many a host has already.
const HOSTS_OWN: &str = r"location ~ \.(css|js)$ { return 404; }";

struct Proxy {
    process: Child,
    _folder: TempDir,
}

impl Proxy {
    fn nginx(listen: &str, server: &Server) -> Self {
        let folder = TempDir::new().unwrap();
        let location =
            include_str!("../deploy/nginx.conf").replace("127.0.0.1:8080", server.address());
        let events = include_str!("../deploy/nginx-events.conf");
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|name| format!("{name}_temp_path {name};"));
        let config = format!(
            "daemon off; master_process off; pid pid; {events}
             http {{ access_log off; {} server {{ listen {listen}; {HOSTS_OWN} {location} }} }}",
            temporary.concat()
        );
        fs::write(folder.path().join("nginx.conf"), config).unwrap();
        let mut nginx = Command::new("nginx");
        nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path());
        Self::start(nginx, listen, folder)
    }

    fn caddy(listen: &str, server: &Server) -> Self {
        let folder = TempDir::new().unwrap();
        let site = include_str!("../deploy/Caddyfile")
            .replace("127.0.0.1:8080", server.address())
            .replace(
                "{$DOMAIN:mines.example.org} {",
                &format!("http://{listen} {{\nbind 127.0.0.1"),
            );
        let options = "{\nadmin off\nlog {\nlevel error\n}\n}\n";
        fs::write(folder.path().join("Caddyfile"), format!("{options}{site}")).unwrap();
        let mut caddy = Command::new("caddy");
        caddy.arg("run").current_dir(folder.path());
        caddy.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path())));
        Self::start(caddy, listen, folder)
    }

    fn start(mut command: Command, listen: &str, folder: TempDir) -> Self {
        let mut process = command.spawn().expect("the proxy is not on PATH");
        while TcpStream::connect(listen).is_err() {
            assert_eq!(process.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(20));
        }
        Self { process, _folder: folder }
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Starts a server under `/mines/` and a proxy in front of it. Returns the proxy's origin too.
fn start_behind(start_proxy: fn(&str, &Server) -> Proxy) -> (Server, Proxy, String) {
    let listen = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let base = format!("http://{listen}/mines/");
    let server = Server::with(&["--base-url", &base, "--trusted-proxies", "127.0.0.1"]);
    let proxy = start_proxy(&listen, &server);
    (server, proxy, format!("http://{listen}"))
}

#[tokio::test]
async fn the_cause_of_a_refused_upload_gets_through() {
    for start_proxy in [Proxy::nginx, Proxy::caddy] {
        let (mut server, _proxy, origin) = start_behind(start_proxy);
        let player = Player::at(&origin, Client::builder());
        for _ in 0..20 {
            let refusal = player.upload("/mines/analyze", vec![0x89; 3 << 20]).await;
            assert!(refusal.code == 422 && refusal.has(".mistake"), "{}", refusal.code);
        }
        let video = player.upload("/mines/recordings", vec![7; 300 << 20]).await;
        assert!(video.code == 422 && video.text("#files").contains("4 MB"));

        server.restart_with(&["--min-free-disk", "1000PB"]);
        let archive = [&b"PK\x03\x04"[..], &vec![7; 50 << 20]].concat();
        let refusal = player.upload("/mines/recordings", archive).await;
        assert!(refusal.code == 507 && refusal.text("main").contains("short of disk space"));
    }
}

#[tokio::test]
async fn it_plays_under_a_path_and_limits_each_client_apart() {
    let (server, _nginx, origin) = start_behind(Proxy::nginx);
    let from = |last| {
        Player::at(&origin, Client::builder().local_address(IpAddr::from([127, 0, 0, last])))
    };

    let player = from(2);
    let naming = player.request("/mines/settings", &[("name", "Ann")]).header("Origin", &origin);
    assert_eq!(player.follow(naming).await.code, 200);
    let sheet = player.get("/mines/").await.attr("[rel=stylesheet]", "href").to_owned();
    assert_eq!(player.get(&sheet).await.code, 200);
    server.deal(BEGINNER).await;
    let won = player.win(&player.get("/mines/").await, BEGINNER).await;
    assert_eq!(player.get(won.attr("script[src]", "src")).await.code, 200);
    let challenge = player.submit(&won, "[action$=challenge]").await;
    assert!(
        challenge.attr(".copy input", "value").starts_with(&format!("{origin}/mines/challenges/"))
    );
    let largest_link = format!("50x50x1{}", format!("\n{}", "H".repeat(50)).repeat(50));
    assert!(player.upload("/mines/analyze", largest_link).await.has("[data-odds]"));

    let lobby = player.post("/mines/races", &[("name", "Ann")]).await;
    let room = lobby.attr("#race", "data-room");
    assert_eq!(lobby.attr(".copy input", "value"), format!("{origin}{room}"));
    let mut events = player.events(room).await;
    from(3).post(&format!("{room}/join"), &[("name", "Bob")]).await;
    assert!(events.find(|state| state["racers"][1][2] == "waiting").await.is_some());

    // What a client claims to be makes no difference.
    let mut code = 0;
    for claim in 0..410 {
        let attempt = player.request("/mines/player/sign-in", &[]);
        code = player
            .send(attempt.header("X-Forwarded-For", format!("192.0.2.{}", claim % 250)))
            .await
            .code;
    }
    assert_eq!((code, from(3).post("/mines/player/sign-in", &[]).await.code), (429, 422));
}

#[tokio::test]
async fn a_thousand_racers_hold_their_streams_and_everyone_can_still_play() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    // The proxies inherit this. With no master process, nginx does not raise it for itself.
    let files = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files }).unwrap();
    for start_proxy in [Proxy::nginx, Proxy::caddy] {
        let (_server, _proxy, origin) = start_behind(start_proxy);
        let mut rooms = Vec::new();
        for last in 2..22 {
            let address = IpAddr::from([127, 0, 0, last]);
            let host = Player::at(&origin, Client::builder().local_address(address));
            let room = host.post("/mines/races", &[]).await.path;
            let mut streams = Vec::new();
            for _ in 0..50 {
                streams.push(host.events(&room).await);
            }
            rooms.push((room, streams));
        }
        let newcomer = Player::at(&origin, Client::builder());
        for (room, streams) in &mut rooms {
            assert_eq!(newcomer.post(&format!("{room}/join"), &[("name", "Bob")]).await.code, 200);
            for stream in streams {
                assert!(stream.find(|state| state["racers"][1][2] == "waiting").await.is_some());
            }
        }
        assert!(
            newcomer
                .post("/mines/games/new/moves", &[("move", "open 5 5")])
                .await
                .has("[data-state='0']")
        );
    }
}
