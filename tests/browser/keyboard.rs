use fantoccini::key::Key;

use crate::browser::Device;
use crate::small_game;

#[tokio::test]
async fn a_game_is_won_by_keys_alone_and_the_focus_survives() {
    let (_server, browser) = small_game(Device::Laptop).await;
    let (up, down, left, right, enter) = (Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter);
    browser.eval("document.querySelector('.skip').focus()").await;
    browser.keys(&format!("{}{up}{left}{enter}", Key::Tab)).await;
    browser.expect_board(crate::OPENED).await;
    browser.expect_focus("r1c1").await;

    browser.keys(&format!("{down}{down}{right}f{up} ")).await;
    browser.expect_board("..... 11111 1F2## #####").await;
    browser.expect_focus("r2c2").await;

    browser
        .keys(&format!(
            "{down}{down}{down}{left} {right} {right} {right}{up} {down}{right}{right}{enter}"
        ))
        .await;
    browser.expect_board("..... 11111 1F22F 112F2").await;
    browser.expect_focus("r4c5").await;
    let tab_stops = "[...document.querySelectorAll('#board input')].filter((s) => s.tabIndex === 0).map((s) => s.id)";
    browser.expect(tab_stops, vec!["r4c5"]).await;
}
