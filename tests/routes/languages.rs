use reqwest::Client;
use reqwest::header::{ACCEPT_LANGUAGE, HeaderMap};

use crate::support::{BEGINNER, Page, Player, Server};

fn speaking(server: &Server, languages: &str) -> Player {
    let headers = HeaderMap::from_iter([(ACCEPT_LANGUAGE, languages.parse().unwrap())]);
    Player::at(&server.origin, Client::builder().default_headers(headers))
}

fn language(page: &Page) -> &str {
    page.attr("html", "lang")
}

#[tokio::test]
async fn the_browsers_choice_is_followed_and_stores_nothing() {
    let server = Server::start();
    for (asked, expected) in [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("fi, ru;q=0.2, ES-419 ; q=0.7", "es"),
        ("zh-CN", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("zh-TW,en;q=0.9", "en"),
        ("zh-HK,zh;q=0.9,ja;q=0.8", "ja"),
        ("zh-TW,zh-CN;q=0.9", "zh-Hans"),
        ("ja;q=0, ru;q=nonsense", "ru"),
        ("en-GB, ja", "en"),
        ("fi, *;q=0.1", "en"),
        (",;=", "en"),
    ] {
        let player = speaking(&server, asked);
        for path in ["/", "/nowhere"] {
            let page = player.get(path).await;
            assert!(
                language(&page) == expected && !page.headers.contains_key("set-cookie"),
                "{asked}"
            );
        }
    }
    assert_eq!(server.number("SELECT count(*) FROM players").await, 0);
}

#[tokio::test]
async fn a_language_that_is_picked_is_kept_and_leads_back_to_its_page() {
    let mut server = Server::start();
    let player = speaking(&server, "de");
    let learn = player.get("/learn").await;
    assert_eq!(
        learn.texts(".languages [lang]"),
        ["English", "Deutsch", "Español", "日本語", "Русский", "简体中文"]
    );
    let fields = [&learn.hidden_fields(".languages")[..], &[("language", "ja")]].concat();
    for (from, to) in [("/learn?a=b", "/learn?a=b"), ("//elsewhere.test/", "/settings?saved")] {
        let request = player
            .request("/settings", &fields)
            .header("referer", format!("{}{from}", server.origin));
        assert_eq!(player.send(request).await.header("location"), to);
    }
    assert_eq!(player.post("/settings", &[("language", "tlh")]).await.code, 422);
    server.restart();
    assert_eq!(language(&player.get("/nowhere").await), "ja");
    let other_device = speaking(&server, "es");
    assert_eq!(language(&other_device.sign_in(&player.make_key().await, "").await), "ja");
    assert_eq!(language(&player.post("/settings", &[("language", "auto")]).await), "de");
}

#[tokio::test]
async fn numbers_and_dates_follow_the_language_but_moves_and_exports_do_not() {
    let server = Server::start();
    let player = speaking(&server, "de");
    player.post("/settings", &[]).await;
    let won = player.win_in(&server, 12, "flag 9 1").await;
    assert!(won.text("#timer").contains(',') && won.text("#status").contains("Sekunden"));
    assert_eq!(player.get("/stats").await.text("time"), "02.01.2030");
    let export = player.get("/player/games.csv").await.body;
    assert!(
        export.contains("\r\n2030-01-02 12:")
            && export.contains(",beginner,9,9,10,false,dealt,won,")
    );
    let mistyped = player.get("/daily?day=gestern").await;
    assert!(mistyped.text("main").contains("2030-01-02"));
}

#[tokio::test]
async fn every_page_is_whole_in_every_language_and_has_no_other() {
    let server = Server::start();
    for tag in ["de", "es", "ja", "ru", "zh"] {
        let player = speaking(&server, tag);
        player.post("/settings", &[]).await;
        server.deal(BEGINNER).await;
        let lost = player.play(&player.get("/").await, "open 1 1; hint; open 9 1").await;
        let room = player.post("/races", &[]).await.attr("#race", "data-room").to_owned();
        let review = format!("{}/review", lost.game_address());
        let fixed = "/ /daily /races /join /stats /leaderboard /learn /learn/suppose /learn/rules /learn/controls /learn/words /tutorial /puzzles /puzzles/themes /puzzles/sprint /practice /recordings /player /settings /analyze?position=5x1x1%0AH1HHH";
        for path in fixed.split(' ').chain([&*review, &*room]) {
            let page = player.visit(path).await;
            let text = page.texts("h1, h2, p, a, button, label, th, td, summary").join(" ");
            assert_eq!(page.code, 200, "{path}");
            assert!(
                !text.contains(['{', '$']) && !text.contains(" the "),
                "{path} in {tag}: {text}"
            );
            assert!(!page.body.contains("The server is not answering"), "{path} in {tag}");
        }
    }
}
