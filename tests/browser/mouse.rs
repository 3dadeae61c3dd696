use crate::browser::{Browser, Device, LEFT, MIDDLE, RIGHT, down, up};
use crate::support::{BEGINNER, Server, places};
use crate::{OPENED, opened_game, small_game};

#[tokio::test]
async fn left_opens_right_flags_and_left_or_middle_chords() {
    let (_server, browser) = small_game(Device::Laptop).await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect_board(OPENED).await;
    for square in ["#r3c2", "#r3c5", "#r4c1", "#r4c1"] {
        browser.press(RIGHT, square).await;
    }
    browser.press(LEFT, "#r3c2").await;
    browser.press(LEFT, "#r2c1").await;
    browser.press(MIDDLE, "#r2c5").await;
    browser.press(MIDDLE, "#r4c1").await;
    browser.expect_board("..... 11111 1F#2F #####").await;
    browser.expect_text("#mines-left", "1").await;
}

#[tokio::test]
async fn with_chording_off_only_the_middle_button_chords() {
    let (server, browser) = small_game(Device::Laptop).await;
    server.execute("UPDATE players SET settings = json_object('chording', 'off')").await;
    browser.visit(&server.origin).await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect_board(OPENED).await;
    for (button, square) in [(RIGHT, "#r3c2"), (LEFT, "#r2c1"), (RIGHT, "#r3c5"), (MIDDLE, "#r2c5")]
    {
        browser.press(button, square).await;
    }
    browser.expect_board("..... 11111 #F#2F #####").await;
}

#[tokio::test]
async fn a_win_sets_the_best_time_and_the_face_deals_again() {
    let server = Server::start();
    let browser = Browser::dealt(Device::Laptop, &server, &server.origin, BEGINNER).await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect("Number(document.querySelector('#timer').textContent) >= 1", true).await;
    for (row, col) in places(BEGINNER, '.').into_iter().filter(|&(row, _)| row > 7) {
        browser.press(LEFT, &format!("#r{row}c{col}")).await;
    }
    browser.wait_for("#game[data-status=won] .new-best").await;
    let time = browser.eval("document.querySelector('#timer').textContent").await;
    browser.expect_text("#best", time.as_str().unwrap()).await;

    browser.click(".face").await;
    browser.expect_board(&["#########"; 9].join(" ")).await;
    browser.expect_text("#result", "").await;
    browser.expect_text("#timer", "0").await;
    browser.expect_text("#best", time.as_str().unwrap()).await;
}

#[tokio::test]
async fn when_no_board_is_found_the_offer_can_be_taken() {
    let (server, browser) = small_game(Device::Laptop).await;
    // With an odd number of mines in two columns, some pair of squares always looks alike.
    server.execute("UPDATE games SET id = 'twocolumns000000', variant = 1, layout = NULL, rows = 5, cols = 2, mines = 3").await;
    browser.visit(&server.origin).await;
    browser.press(LEFT, "#r1c1").await;
    browser.wait_for("#result .actions").await;
    browser.expect_board("## ## ## ## ##").await;
    browser.click("[value='Classic, 3 mines']").await;
    browser.wait_for("#classic[aria-current]").await;
}

#[tokio::test]
async fn a_click_from_assistive_technology_plays_once() {
    let (_server, browser) = small_game(Device::Laptop).await;
    browser.click("[name=mode][value=flag]").await;
    browser.eval("document.querySelector('#r3c2').click()").await;
    browser.press(LEFT, "#r3c5").await;
    browser.expect_board("##### ##### #F##F #####").await;
}

const PRESSED: &str =
    "[...document.querySelectorAll('#board [data-pressed]')].map((square) => square.id)";

#[tokio::test]
async fn a_press_follows_the_drag_and_is_cancelled_off_the_board() {
    let (_server, browser) = small_game(Device::Laptop).await;
    browser.mouse([browser.to("#r3c2").await, down(LEFT)]).await;
    browser.expect(PRESSED, vec!["r3c2"]).await;
    browser.mouse([browser.to("#timer").await, up(LEFT)]).await;
    browser.mouse([browser.to("#r3c2").await, down(LEFT), browser.to("#r1c1").await]).await;
    browser.expect(PRESSED, vec!["r1c1"]).await;
    browser.mouse([up(LEFT)]).await;
    browser.expect_board(OPENED).await;
    browser.mouse([browser.to("#r2c2").await, down(LEFT)]).await;
    browser.expect(PRESSED, vec!["r3c1", "r3c2", "r3c3"]).await;
}

#[tokio::test]
async fn a_flag_and_a_chord_need_no_release_between_them() {
    let (server, browser) = small_game(Device::Laptop).await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect_board(OPENED).await;
    browser.mouse([browser.to("#r3c2").await, down(RIGHT)]).await;
    browser.expect_board("..... 11111 #F### #####").await;
    browser.mouse([browser.to("#r2c2").await, down(LEFT), up(RIGHT)]).await;
    browser.expect_board("..... 11111 1F2## #####").await;
    browser.mouse([browser.to("#r4c4").await, up(LEFT)]).await;
    browser.press(RIGHT, "#r4c4").await;
    browser.expect_board("..... 11111 1F2## ###F#").await;
    assert_eq!(server.number("SELECT applied FROM pages").await, 4);
}

#[tokio::test]
async fn no_menu_opens_on_the_frame_or_after_sliding_off_the_board() {
    let (_server, browser) = small_game(Device::Laptop).await;
    let opens_menu = |selector| {
        format!(
            "document.querySelector('{selector}').dispatchEvent(
                new MouseEvent('contextmenu', {{ bubbles: true, cancelable: true }}))"
        )
    };
    assert_eq!(browser.eval(&opens_menu(".console")).await, false);
    assert_eq!(browser.eval(&opens_menu("nav")).await, true);
    // Windows asks for the menu at the release, and other systems at the press.
    let press = "document.querySelector('#r1c1').dispatchEvent(
        new MouseEvent('mousedown', { bubbles: true, button: 2 }))";
    browser.eval(press).await;
    assert_eq!(browser.eval(&opens_menu("body")).await, false);
}

#[tokio::test]
async fn a_click_that_closes_the_custom_panel_plays_nothing() {
    for device in [Device::Laptop, Device::NoScript] {
        let (_server, browser) = opened_game(device).await;
        browser.click(".custom summary").await;
        browser.press(LEFT, "#r3c2").await;
        browser.wait_for(".custom:not([open])").await;
        browser.press(LEFT, "#r3c1").await;
        browser.expect_board("..... 11111 1#### #####").await;
    }
}

#[tokio::test]
async fn a_routine_status_is_only_for_screen_readers() {
    let (_server, browser) = opened_game(Device::Laptop).await;
    browser.expect(&Browser::style("#status", "opacity"), "0").await;
    browser.press(LEFT, "#r3c2").await;
    browser.expect(&Browser::style("#status", "opacity"), "1").await;
}
