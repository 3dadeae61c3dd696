//! No form, query or stored game makes the server fail. The cases are seeded, so they repeat.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::{
    ANY_FORM, BEGINNER, FORMS, Player, Server, Site, arbiter_file, file_head, zip_of,
};

fn cases<T>(count: usize, strategy: &impl Strategy<Value = T>) -> Vec<T> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

async fn start_site() -> Site {
    let server = Server::with(&["--rate-limit", "off"]);
    let player = Player::named(&server, "Ann").await;
    let over = player.open_and(&server, "open 8 1").await;
    Site::around(server, player, &over).await
}

/// Sends a form with some of its values changed, and returns the status of the reply.
async fn send(site: &Site, route: &str, form: &str, changes: &[(usize, String)]) -> u16 {
    let (player, request) = site.request(route, form, changes).await;
    let reply = player.follow(request).await;
    let is_explained = reply.code == 200 || reply.has("main");
    assert!(
        reply.code < 500 && is_explained,
        "{} for {route} with {form} and {changes:?}",
        reply.code
    );
    reply.code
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
    let site = start_site().await;
    let routes = site.routes().await;
    let mut forms = FORMS.to_vec();
    for route in routes.iter().filter(|route| !FORMS.iter().any(|(listed, _)| listed == route)) {
        assert!(route.starts_with("GET"), "{route} needs a form in FORMS");
        forms.push((route, ANY_FORM));
    }
    // A form that is refused as it stands would hide what its other fields can do.
    for &(route, form) in &forms {
        assert_eq!(send(&site, route, form, &[]).await, 200, "{route} with {form}");
    }
    let case = (0..forms.len(), vec((0..6usize, any_value()), 1..3));
    for (index, changes) in cases(1500, &case) {
        send(&site, forms[index].0, forms[index].1, &changes).await;
    }
}

#[tokio::test]
async fn every_route_refuses_a_form_that_is_too_large_or_has_too_many_fields() {
    let site = start_site().await;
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
