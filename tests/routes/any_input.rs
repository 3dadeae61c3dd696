//! No form, query or stored game makes the server fail. The cases are seeded, so they repeat.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use regex::Regex;
use reqwest::Method;
use reqwest::multipart::{Form, Part};
use url::form_urlencoded::Serializer;

use crate::support::{BEGINNER, Player, Server, arbiter_file, file_head, files_in, zip_of};

fn cases<T>(count: usize, strategy: &impl Strategy<Value = T>) -> Vec<T> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// A form that each route accepts. Words in capitals are filled in. A route that is not listed is sent
/// [`ANY_FORM`], and a route that takes a POST must be listed.
const FORMS: [(&str, &str); 44] = [
    ("POST /games", "level=custom&rows=5&cols=6&mines=7&no_guess=on&mode=flag"),
    ("POST /games", "level=beginner&daily=on&day=TODAY"),
    ("POST /games/new/moves", "move=open 1 1&ticket=0123456789abcdef&typed=on"),
    ("POST /games/{id}/moves", "move=flag 1 1&page=0123456789abcdef&after=0&revision=0"),
    ("POST /games/{id}/moves", "r2c2=#&mode=flag&button=hint&revision=1"),
    ("GET /games/{id}", "at=1,1&mode=flag&ask=hint"),
    ("GET /games/{id}/review", "step=1&by=next&odds=on&wasted=on"),
    ("POST /games/{id}/again", "step=2"),
    ("POST /games/{id}/undo", "newcomer=0123456789abcdef"),
    ("POST /games/{id}/challenge", "player=1"),
    ("POST /games/{id}/name", "name=Ann"),
    ("POST /challenges/{id}", "newcomer=0123456789abcdef"),
    ("POST /races", "name=Ann&level=expert&variant=classic&ticket=0123456789abcdef"),
    ("GET /races/{id}", "controls=on&watch=on"),
    ("POST /races/{id}/join", "name=Ann&watch=on"),
    (
        "POST /races/{id}/settings",
        "level=custom&rows=9&cols=9&mines=10&variant=classic&lives=3&last_call=60",
    ),
    ("POST /races/{id}/lock", "locked=on"),
    ("POST /races/{id}/code", "code=123456"),
    ("GET /join", "code=123456"),
    ("POST /races/{id}/start", "round=0&level=beginner&no_guess=on"),
    ("POST /races/{id}/give-up", "round=0"),
    ("POST /races/{id}/end", "round=0"),
    ("POST /races/{id}/remove", "seat=2"),
    ("POST /races/{id}/leave", "round=0"),
    ("POST /settings", "name=Ann&theme=dark&hold=200&squares=fit&language=en"),
    ("POST /player/sign-in", "key=KEY&games=merge"),
    ("POST /player/key", "seed=KEY&replaces=old"),
    ("POST /player/sign-out", "player=1"),
    ("POST /player/delete", "confirm=on"),
    ("GET /daily", "day=TODAY&level=expert"),
    ("GET /leaderboard", "level=expert&period=week&by=time&no_flags=on"),
    ("GET /stats", "level=beginner&page=1&show=wins&order=speed"),
    ("GET /tutorial", "move=o 3 3&move=o 2 3&mode=flag&r1c4=#&help=on"),
    ("POST /tutorial", "move=o 3 3&ticket=0123456789abcdef"),
    ("GET /puzzles/{id}", "theme=1-1&lesson=chording"),
    ("POST /puzzles/{id}", "r1c1=#&skip=on"),
    ("POST /puzzles/sprint", "r1c1=#&turn=0-0"),
    ("GET /practice", "game=OVER&of=OVER&step=2"),
    ("POST /practice", "game=OVER&of=OVER&step=2&r8c2=#"),
    ("POST /analyze", "position=3x1x1\nH1H&tool=1&rows=1&edit=r1c1=H&undo=0.0.1"),
    ("POST /recordings", "file=RECORDING&newcomer=0123456789abcdef&upload=0123456789abcdef&part=0"),
    ("POST /recordings/{id}/remove", "newcomer=0123456789abcdef"),
    ("POST /games/{id}/keep", "newcomer=0123456789abcdef"),
    ("POST /games/{id}/remove", "newcomer=0123456789abcdef"),
];
const ANY_FORM: &str = "position=3x1x1\nH1H&upload=0123456789abcdef&done=name&variant=on&game=OVER";

/// A site with one of everything, so that each route has something to act on.
struct Site {
    server: Server,
    player: Player,
    /// Each word in capitals, and what it stands for.
    words: [(&'static str, String); 3],
    challenge: String,
}

impl Site {
    async fn start() -> Self {
        let server = Server::with(&["--rate-limit", "off"]);
        let player = Player::named(&server, "Ann").await;
        let over = player.open_and(&server, "open 8 1").await;
        player.get("/practice").await;
        let challenge = player.submit(&over, "[action$=challenge]").await.path;
        let today = player.get("/stats").await.text("time");
        let words = [
            ("OVER", over.game_id().to_owned()),
            ("KEY", player.make_key().await),
            ("TODAY", today),
        ];
        Self { server, player, words, challenge }
    }

    /// Every path of the router, with each method that the running router allows on it.
    async fn routes(&self) -> Vec<String> {
        let declared = Regex::new(r#"(?m)^    \w.* = "(/[^"]*)";"#).unwrap();
        let mut routes = Vec::new();
        for found in declared.captures_iter(&files_in("src/web/paths.rs")[0].1) {
            let (player, path) = self.visit(&found[1]).await;
            let refusal = player.send(player.bare_request(Method::PUT, &path)).await;
            let methods = refusal.header("allow").split(',').filter(|&method| method != "HEAD");
            routes.extend(methods.map(|method| format!("{method} {}", &found[1])));
        }
        // A stream has no end to read to, and reads no field.
        routes.retain(|route| !route.ends_with("/events"));
        assert!(routes.len() > FORMS.len());
        routes
    }

    /// Returns a player who may use a route, and its path with the blanks filled in.
    async fn visit(&self, route: &str) -> (Player, String) {
        let mut player = self.player.clone();
        let path = match route.split_once("/{id}") {
            Some(("/games", end @ ("" | "/moves"))) => {
                player.post("/games", &[("level", "beginner")]).await.path + end
            }
            Some(("/games", end @ ("/keep" | "/remove"))) => {
                player = Player::new(&self.server);
                let taker = if end == "/keep" { "/analyze" } else { "/recordings" };
                let review = player.upload(taker, arbiter_file(50, true)).await.path;
                review[..review.rfind('/').unwrap()].to_owned() + end
            }
            Some(("/recordings", end)) => {
                player.upload_files(&[("a", b""), ("b", &arbiter_file(60, true))]).await.path + end
            }
            Some(("/games", end)) => format!("/games/{}{end}", self.words[0].1),
            Some(("/puzzles", _)) => player.visit("/puzzles").await.path,
            Some(("/challenges", _)) => self.challenge.clone(),
            Some(("/races", end)) => player.post("/races", &[]).await.path + end,
            _ => route.replace("{skill}", "counting").replace("{rows}/{cols}", "5/5"),
        };
        // These two would take the player away from the other routes.
        if route.ends_with("/sign-out") {
            player = Player::new(&self.server);
            player.sign_in(&self.words[1].1, "").await;
        } else if route.ends_with("/delete") {
            player = Player::new(&self.server);
            player.post("/settings", &[]).await;
        }
        (player, path)
    }

    /// Sends a form with some of its values changed, and returns the status of the reply.
    async fn send(&self, route: &str, form: &str, changes: &[(usize, String)]) -> u16 {
        let (method, path) = route.split_once(' ').unwrap();
        let (player, path) = self.visit(path).await;
        let form =
            self.words.iter().fold(form.to_owned(), |form, (word, text)| form.replace(word, text));
        let mut fields: Vec<(&str, &str)> =
            form.split('&').filter_map(|field| field.split_once('=')).collect();
        for (index, value) in changes {
            let index = index % fields.len();
            fields[index].1 = value;
        }
        let reply = match method {
            "POST" if form.contains("RECORDING") => {
                player.upload_form(&path, multipart(&fields)).await
            }
            "POST" => player.post(&path, &fields).await,
            _ => {
                let query = Serializer::new(String::new()).extend_pairs(&fields).finish();
                player.get(&format!("{path}?{query}")).await
            }
        };
        let is_explained = reply.code == 200 || reply.has("main");
        assert!(reply.code < 500 && is_explained, "{} for {route} with {fields:?}", reply.code);
        reply.code
    }
}

fn multipart(fields: &[(&str, &str)]) -> Form {
    fields.iter().fold(Form::new(), |form, &(name, value)| {
        let bytes = if value == "RECORDING" { arbiter_file(100, true) } else { value.into() };
        form.part(
            name.to_owned(),
            Part::bytes(bytes).file_name(value.replace(['\0', '\r', '\n'], "")),
        )
    })
}

fn any_value() -> impl Strategy<Value = String> {
    prop_oneof![
        select(
            &["", "0", "-1", "255", "256", "4294967295", "18446744073709551616", "1e9", "\0"][..]
        )
        .prop_map(String::from),
        "[0-9]{1,2}",
        "(o|f|u|c|odds|pause|hint) ?[0-9]{0,3}[ ,]?[0-9]{0,3}",
        "[+-]?[0-9]{4,6}-[01][0-9]-[0-3][0-9]",
        "[0-3]x[0-3]x[0-9](\n[0-8HF]{1,3}){0,3}",
        "(?s).{0,20}",
    ]
}

#[tokio::test]
async fn no_form_or_query_yields_a_server_error() {
    let site = Site::start().await;
    let routes = site.routes().await;
    let mut forms = FORMS.to_vec();
    for route in routes.iter().filter(|route| !FORMS.iter().any(|(listed, _)| listed == route)) {
        assert!(route.starts_with("GET"), "{route} needs a form in FORMS");
        forms.push((route, ANY_FORM));
    }
    // A form that is refused as it stands would hide what its other fields can do.
    for &(route, form) in &forms {
        assert_eq!(site.send(route, form, &[]).await, 200, "{route} with {form}");
    }
    let case = (0..forms.len(), vec((0..6usize, any_value()), 1..3));
    for (index, changes) in cases(1500, &case) {
        site.send(forms[index].0, forms[index].1, &changes).await;
    }
}

#[tokio::test]
async fn every_route_refuses_a_form_that_is_too_large_or_has_too_many_fields() {
    let site = Site::start().await;
    let (long, many) = ("x".repeat(65 * 1024), vec![("a", ""); 1025]);
    for route in site.routes().await {
        let Some(path) = route.strip_prefix("POST ") else { continue };
        // These take files, and have limits and tests of their own.
        if ["/recordings", "/analyze"].contains(&path) {
            continue;
        }
        let (player, path) = site.visit(path).await;
        assert_eq!(player.post(&path, &[("name", &long)]).await.code, 413, "{route}");
        assert_eq!(player.post(&path, &many).await.code, 422, "{route}");
    }
}

/// Damages a whole request: its boundaries, its parts' heads, and the archives and recordings in it.
/// `UPLOAD_CASES` sets how many are tried.
#[tokio::test]
async fn no_damage_to_an_upload_yields_a_server_error() {
    let server = Server::with(&["--rate-limit", "off"]);
    let player = Player::named(&server, "Ann").await;
    player.win_in(&server, 9, "flag 8 1").await;
    let (game, packed) = (arbiter_file(20, true), player.get("/player/games.tar.gz").await.bytes);
    let bodies = [&game, &packed, &zip_of(&[("a.avf", &game), ("b.tgz", &packed)])].map(|file| {
        [&file_head("a"), &file[..], b"\r\n", &file_head("b"), &game, b"\r\n--b--\r\n"].concat()
    });
    let change = (any::<Index>(), 0..3usize, vec(select(&b"\0\x01\x7f\xff-b\r\n\""[..]), 0..3));
    let case =
        (select(bodies.to_vec()), select(&["/recordings", "/analyze"][..]), vec(change, 1..4));
    let count = std::env::var("UPLOAD_CASES").map_or(300, |count| count.parse().unwrap());
    for (mut body, path, changes) in cases(count, &case) {
        for (at, dropped, added) in changes {
            let at = at.index(body.len() - dropped);
            body.splice(at..at + dropped, added);
        }
        let reply = player.upload_raw(path, body.clone()).await;
        assert!(reply.code < 500 && reply.has("main"), "{} for {path} with {body:?}", reply.code);
        assert!(!reply.body.contains("could not save"), "{path} with {body:?}");
    }
}

#[tokio::test]
async fn no_damage_to_a_stored_game_yields_a_server_error() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let mut database = server.database().await;
    let verb = select(&b"ooofucprh+-a?"[..]);
    let entry = (vec(any::<u8>(), 0..2), 0..128u8, verb, 1..11u8, 1..10u8).prop_map(
        |(long, delay, verb, row, col)| {
            let place = if b"ofuc".contains(&verb) { vec![row, col] } else { vec![] };
            [long.iter().map(|byte| byte | 0x80).collect(), vec![delay, verb], place].concat()
        },
    );
    let damage = select(
        &[
            "format = 1",
            "format = 1",
            "format = 2",
            "layout = NULL",
            "layout = x'ff'",
            "first_row = 8",
            "first_row = 99",
            "first_row = 999",
            "started_at = NULL",
            "started_at = -9e18",
            "mines = 11",
        ][..],
    );
    for (log, damage, is_over) in cases(150, &(vec(entry, 0..6), damage, any::<bool>())) {
        server.deal(BEGINNER).await;
        sqlx::query(sqlx::AssertSqlSafe(format!(
            "UPDATE games SET started_at = 0, first_row = 1, first_col = 1, is_over = ?2 WHERE key = (SELECT current FROM players);
             UPDATE games SET {damage} WHERE key = (SELECT current FROM players);
             INSERT INTO log_chunks SELECT current, 0, ?1 FROM players;
             INSERT INTO results
                 (game, player, level, variant, origin, ending, finished_at, time_ms, bbbv,
                  solved_bbbv, clicks, used_flags, used_pause)
             SELECT current, id, 'beginner', 0, 'dealt', 'forced', unixepoch() * 1000, 0, 9, 0, 0, 0, 0
             FROM players WHERE ?2"
        )))
        .bind(log.concat())
        .bind(is_over)
        .execute(&mut database)
        .await
        .unwrap();
        let id: String = sqlx::query_scalar("SELECT id FROM games ORDER BY key DESC")
            .fetch_one(&mut database)
            .await
            .unwrap();
        let codes = [
            player.get("/").await.code,
            player.get(&format!("/games/{id}/review")).await.code,
            player
                .htmx(&format!("/games/{id}/moves"), &[("move", "open 1 1"), ("move", "hint")])
                .await
                .code,
            player.get("/stats").await.code,
            player.post("/games", &[("level", "beginner")]).await.code,
        ];
        let plays_on = codes[0] == 200 && codes[4] == 200;
        assert!(
            plays_on && codes.iter().all(|&code| code < 500),
            "{codes:?} for {damage}, {is_over}, {log:?}"
        );
    }
}
