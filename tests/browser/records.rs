use fantoccini::key::Key;

use crate::accessibility::{THEMES, assert_axe_finds_nothing};
use crate::browser::{Browser, Device, LEFT};
use crate::support::{BEGINNER, Server, places};

#[tokio::test]
async fn a_first_win_leads_to_a_name_a_table_and_a_challenge() {
    let server = Server::start();
    let browser = Browser::dealt(Device::Laptop, &server, &server.origin, BEGINNER).await;
    browser.press(LEFT, "#r1c1").await;
    browser.wait_for("#board[data-status=playing]").await;
    for (row, col) in places(BEGINNER, '.').into_iter().filter(|&(row, _)| row > 7) {
        browser.press(LEFT, &format!("#r{row}c{col}")).await;
    }
    browser.wait_for("#naming").await;
    assert_axe_finds_nothing(&browser, "a first win").await;
    // Each letter is also a shortcut of the game.
    browser.click("#naming [name=name]").await;
    browser.keys(&format!("nph{}", Key::Enter)).await;
    browser.wait_for("#game[data-status=won] .named").await;
    browser.click("[value='Challenge a friend']").await;
    browser.expect_text(".ranking bdi", "nph").await;
    browser.click("[data-copy]").await;
    browser.expect_text("[data-copy]", "Copied").await;

    let challenge = browser.eval("location.pathname").await;
    for theme in THEMES {
        server
            .execute(&format!("UPDATE players SET settings = json_object('theme', '{theme}')"))
            .await;
        for page in [challenge.as_str().unwrap(), "/leaderboard", "/stats"] {
            browser.visit(&format!("{}{page}", server.origin)).await;
            assert_axe_finds_nothing(&browser, &format!("{page} in {theme}")).await;
        }
    }
}
