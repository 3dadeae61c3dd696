use fantoccini::key::Key;

use crate::browser::{Browser, Device, LEFT, RIGHT};
use crate::support::Server;
use crate::{OPENED, SMALL, small_game};

const AXE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/node_modules/axe-core/axe.min.js");
pub const THEMES: [&str; 3] = ["light", "dark", "classic"];

pub async fn assert_axe_finds_nothing(browser: &Browser, what: &str) {
    let axe = std::fs::read_to_string(AXE).expect("run `npm ci --prefix .ci` for axe-core");
    let script = format!(
        "{axe}; axe.run({{ preload: false }}).then(({{ violations }}) => arguments[0](violations.map(
            ({{ id, nodes }}) => `${{id}}: ${{nodes[0].html}} ${{nodes[0].failureSummary}}`)));"
    );
    let found = browser.client.execute_async(&script, vec![]).await.unwrap();
    assert_eq!(found, serde_json::json!([]), "{what}");
}

#[tokio::test]
async fn axe_finds_nothing_on_any_page_in_any_theme() {
    let (server, browser) = small_game(Device::Laptop).await;
    for theme in THEMES {
        server
            .execute(&format!("UPDATE players SET settings = json_object('theme', '{theme}')"))
            .await;
        for page in [
            "/learn",
            "/learn/patterns",
            "/learn/guessing",
            "/learn/controls",
            "/tutorial?r3c3=x",
            "/puzzles",
            "/puzzles/themes",
            "/puzzles/sprint",
            "/analyze?position=5x1x1%0AH1HHH",
            "/analyze?position=5x2x2%0AH1HHH%0AH1HHH",
            "/settings?saved",
            "/player",
            "/daily",
            "/leaderboard",
            "/stats",
            "/practice",
            "/recordings",
            "/races",
            "/join",
            "/nowhere",
        ] {
            browser.visit(&format!("{}{page}", server.origin)).await;
            assert_axe_finds_nothing(&browser, &format!("{page} in {theme}")).await;
        }
        server.deal(SMALL).await;
        browser.visit(&server.origin).await;
        browser.press(RIGHT, "#r4c1").await;
        for (control, state) in [
            ("#r1c1", "#board[data-status=playing]"),
            ("#help", "#ask[open]"),
            ("#odds", "[data-odds]"),
            ("#help", "#ask[open]"),
            ("#get-hint", "[data-hint]"),
            ("#pause", "#board[data-status=paused]"),
            ("#pause", "#board[data-status=playing]"),
            ("#r3c2", "#board[data-status=lost]"),
            (".more > summary", ".more[open]"),
            (".custom summary", ".custom[open]"),
        ] {
            browser.press(LEFT, control).await;
            browser.wait_for(state).await;
            assert_axe_finds_nothing(&browser, &format!("{state} in {theme}")).await;
        }
        browser.keys("?").await;
        browser.wait_for("#keys[open]").await;
        assert_axe_finds_nothing(&browser, &format!("the keys in {theme}")).await;
        browser.eval("document.querySelector('#review').click()").await;
        browser.wait_for("#caption").await;
        let review = browser.eval("location.href").await;
        for query in ["", "?view=time&step=3", "?odds=on", "?view=route"] {
            browser.visit(&format!("{}{query}", review.as_str().unwrap())).await;
            assert_axe_finds_nothing(&browser, &format!("a review{query} in {theme}")).await;
        }
    }
}

/// axe passes over text that is a single character, so the digits are measured here.
#[tokio::test]
async fn every_digit_has_enough_contrast_in_every_theme() {
    const MIN_CONTRAST: &str = "Math.min(...[1, 2, 3, 4, 5, 6, 7, 8].map((digit) => {
        const square = document.querySelector('#r1c1');
        square.dataset.state = digit;
        const { color, backgroundColor } = getComputedStyle(square);
        const [a, b] = [color, backgroundColor].map((rgb) => rgb.match(/\\d+/g)
            .map((byte) => byte / 255)
            .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
            .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05));
        return Math.max(a / b, b / a);
    }))";
    let (server, browser) = small_game(Device::Laptop).await;
    for theme in THEMES {
        server
            .execute(&format!("UPDATE players SET settings = json_object('theme', '{theme}')"))
            .await;
        browser.visit(&server.origin).await;
        let contrast = browser.eval(MIN_CONTRAST).await.as_f64().unwrap();
        assert!(contrast >= 4.5, "{theme}: {contrast}");
    }
}

#[tokio::test]
async fn keys_read_the_neighbours_and_jump_to_unfinished_numbers() {
    let (_server, browser) = small_game(Device::Laptop).await;
    browser.press(RIGHT, "#r3c1").await;
    browser.press(RIGHT, "#r3c2").await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect_board(&OPENED.replacen("#####", "FF###", 1)).await;
    browser.keys("j").await;
    browser.expect_focus("r2c2").await;
    browser.keys(&format!("{}r", Key::Left)).await;
    let around = "up blank, up right blank, right 1, down flag, down right flag";
    browser.expect_text("#reading", &format!("Row 2, column 1: 1. Around it: {around}.")).await;
}

#[tokio::test]
async fn the_status_changes_once_for_a_move_and_never_for_the_clock() {
    let server = Server::start();
    let browser = Browser::dealt(Device::Laptop, &server, &server.origin, SMALL).await;
    let listen = "window.said = [], document.querySelectorAll('[role=status], [role=alert]').forEach((region) =>
        new MutationObserver(() => region.ariaLive === 'off' || said.push(region.textContent)).observe(region, { childList: true }))";
    browser.eval(listen).await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect("Number(document.querySelector('#timer').textContent) >= 2", true).await;
    browser.expect("said", vec!["Opened 10 squares around row 1, column 1."]).await;
}
