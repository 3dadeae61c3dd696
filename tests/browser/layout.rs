use crate::browser::{Browser, Device};
use crate::support::Server;

async fn at_level(device: Device, level: &str) -> (Server, Browser) {
    let (server, browser) = (Server::start(), Browser::start(device).await);
    browser.visit(&server.origin).await;
    browser.click(&format!(".levels [value={}]", level.to_lowercase())).await;
    browser
        .wait_for(&format!(
            "#game[data-level={}] #play:not([action*='/new/'])",
            level.to_lowercase()
        ))
        .await;
    (server, browser)
}

async fn expect_in_view(browser: &Browser, selectors: &[&str]) {
    for selector in selectors {
        let is_on_top = format!(
            "[document.querySelector({selector:?})].every((element) => {{
                const {{ left, right, top, bottom }} = element.getBoundingClientRect();
                return bottom <= innerHeight && element === document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
            }})"
        );
        browser.expect(&is_on_top, true).await;
    }
}

#[tokio::test]
async fn expert_fits_a_laptop() {
    let (_server, browser) = at_level(Device::Laptop, "Expert").await;
    expect_in_view(&browser, &["#mines-left", "#timer", "#best", "#r1c1", "#r16c30", "#pause"])
        .await;
    browser.expect("document.documentElement.scrollHeight <= innerHeight", true).await;
}

#[tokio::test]
async fn beginner_fills_a_phone() {
    let (_server, browser) = at_level(Device::Phone, "Beginner").await;
    browser.expect("document.querySelector('#board').offsetWidth", 351).await;
    browser.expect("document.documentElement.scrollWidth", 360).await;
    expect_in_view(&browser, &["#r1c1", "#r9c9", "[type=radio][value=flag]"]).await;
}

#[tokio::test]
async fn expert_pans_on_a_phone_with_the_controls_in_reach() {
    let (_server, browser) = at_level(Device::Phone, "Expert").await;
    browser.expect("document.querySelector('#r1c1').offsetWidth", 34).await;
    browser.wait_for("[data-more='right bottom']").await;
    browser.eval("document.querySelector('#viewport').scrollTo(2000, 2000)").await;
    browser.wait_for("[data-more='top left']").await;
    expect_in_view(&browser, &["#r16c30", "#mines-left", "#timer", "[type=radio][value=flag]"])
        .await;
}

#[tokio::test]
async fn settings_change_the_page() {
    let (server, browser) = at_level(Device::Laptop, "Beginner").await;
    browser.visit(&format!("{}/settings", server.origin)).await;
    for control in ["[value=dark]", "[value=small]", "[name=clock][value=off]", "[value=Save]"] {
        browser.click(control).await;
    }
    browser.wait_for(".success").await;
    browser.visit(&server.origin).await;
    browser.expect("getComputedStyle(document.body).colorScheme", "dark").await;
    browser.expect("document.querySelector('#r1c1').offsetWidth", 22).await;
    browser.expect("getComputedStyle(document.querySelector('#timer')).visibility", "hidden").await;
}
