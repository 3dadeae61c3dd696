//! Going over a game again: its review, and its mistakes.

use crate::accessibility::assert_axe_finds_nothing;
use crate::browser::{Browser, Device};
use crate::support::Server;

/// Row 1, column 8 is provably safe when the game is lost. The browser is left on its review.
async fn lost(device: Device) -> (Server, Browser) {
    let server = Server::start();
    let browser = Browser::dealt(device, &server, &server.origin, "..*..*..*..").await;
    // The proven open of column 5 ends the opening clicks, which are not mistakes.
    for (square, state) in
        [("#r1c1", "0"), ("#r1c4", "1"), ("#r1c5", "1"), ("#r1c7", "1"), ("#r1c9", "exploded")]
    {
        browser.click(square).await;
        browser.wait_for(&format!("{square}[data-state='{state}']")).await;
        server.clock().advance(100);
    }
    browser.wait_for("#review").await;
    browser.click("#review").await;
    browser.wait_for("#practise").await;
    (server, browser)
}

#[tokio::test]
async fn a_miss_is_not_undone_by_a_reload() {
    for device in [Device::Laptop, Device::NoScript] {
        let (server, browser) = lost(device).await;
        browser.click("#practise").await;
        browser.answer("r1c10").await;
        browser.wait_for("#verdict.wrong").await;
        browser.reload().await;
        browser.wait_for("#verdict.wrong").await;
        if device == Device::Laptop {
            assert_axe_finds_nothing(&browser, "a wrong answer").await;
        }
        tokio::time::sleep(std::time::Duration::from_millis(500)).await;
        browser.click("#next").await;
        browser.wait_for("#none-due").await;
        assert_eq!(server.number("SELECT count(*) FROM exercises WHERE gaps = 0").await, 1);
    }
}

#[tokio::test]
async fn a_review_keeps_its_step_in_the_address_and_is_played_on_from_there() {
    let (_server, browser) = lost(Device::Laptop).await;
    browser.click("#back").await;
    browser.expect("location.search", "?step=5").await;
    browser.reload().await;
    browser.expect("document.querySelector('#scrubber').value", "5").await;
    browser.click("#back").await;
    browser.click("[value='Play from here']").await;
    browser.expect_board(".1#11######").await;
}

#[tokio::test]
async fn a_review_plays_at_the_speed_that_is_chosen() {
    let (_server, browser) = lost(Device::Laptop).await;
    browser.eval("[window.now = 0, performance.now = () => now]").await;
    browser.click("#speed [value='4']").await;
    browser.click("#playback").await;
    for (milliseconds, step) in [(0, "2"), (40_000, "3"), (80_000, "5")] {
        browser.eval(&format!("now = {milliseconds}")).await;
        browser.expect("document.querySelector('#scrubber').value", step).await;
    }
}
