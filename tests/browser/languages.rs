use crate::browser::{Browser, Device, LEFT};
use crate::layout::LONG_PROOF;
use crate::support::Server;
use crate::{SMALL, small_game};

const TAGS: [&str; 6] = ["de", "es", "ja", "ru", "zh-Hans", "en"];

/// What reaches past the edge of the screen, or is cut off by its own box.
const OVERFLOWING: &str = "[...document.querySelectorAll('html, .masthead, .button, .segments, .chooser summary')]
    .filter((element) => element.scrollWidth > element.clientWidth + 1 || element.getBoundingClientRect().right > 361)
    .map((element) => element.cloneNode().outerHTML)";

pub async fn pick(browser: &Browser, tag: &str) {
    browser.click(".languages summary").await;
    browser.click(&format!(".languages [value={tag}]")).await;
    browser.wait_for(&format!("html[lang={tag}] #board")).await;
    browser.expect("document.readyState", "complete").await;
    browser.expect_focus("language").await;
    browser.eval("scrollTo(0, 0)").await;
}

#[tokio::test]
async fn each_language_is_picked_on_the_page_and_fits_a_phone() {
    let (server, browser) = small_game(Device::Phone).await;
    for tag in TAGS {
        server.deal(SMALL).await;
        browser.visit(&server.origin).await;
        pick(&browser, tag).await;
        browser.expect("document.querySelector('.masthead').offsetHeight", 44).await;
        browser.expect_in_view(&["#r4c5", "#help", "#pause"]).await;
        for page in [
            "/",
            "/daily",
            "/races",
            "/join",
            "/leaderboard",
            "/learn",
            "/puzzles",
            "/tutorial",
            "/analyze",
            "/player",
            "/settings",
        ] {
            browser.visit(&format!("{}{page}", server.origin)).await;
            assert_eq!(browser.eval(OVERFLOWING).await, serde_json::json!([]), "{page} in {tag}");
        }
    }
}

#[tokio::test]
async fn in_each_language_what_stands_beside_expert_fits_a_small_laptop() {
    let server = Server::start();
    let browser = Browser::dealt(Device::Laptop, &server, &server.origin, LONG_PROOF).await;
    browser.resize(1366, 650).await;
    browser.press(LEFT, "#r8c8").await;
    browser.press(LEFT, "#r1c7").await;
    browser.wait_for("#result .figures").await;
    let sticking_out =
        "[...document.querySelectorAll('#typed .button, #typed label, #result :not(.unseen *)')]
        .filter((element) => element.getBoundingClientRect().right
            > document.querySelector('.side').getBoundingClientRect().right + 1)
        .map((element) => element.cloneNode().outerHTML)";
    for tag in TAGS {
        pick(&browser, tag).await;
        browser.focus("#typed input[name=move]").await;
        browser
            .expect_in_view(&["#typed .button", "#result .remarks", "#new-game", "#review"])
            .await;
        browser.expect("document.documentElement.scrollHeight <= innerHeight", true).await;
        browser.click(".more > summary").await;
        browser.expect(sticking_out, serde_json::json!([])).await;
    }
}
