use std::time::Duration;

use fantoccini::actions::PointerAction;
use fantoccini::key::Key;

use crate::browser::{Browser, Device, LEFT, RIGHT, down, up};
use crate::layout::{ask_for, take_a_hint};
use crate::support::{BEGINNER, Server};
use crate::{OPENED, small_game};

const MARKS: &str =
    "document.querySelectorAll('#board :is([data-hint], [data-odds], [title])').length";

#[tokio::test]
async fn a_stray_h_costs_no_record() {
    let server = Server::start();
    let browser = Browser::dealt(Device::Laptop, &server, &server.origin, BEGINNER).await;
    browser.press(LEFT, "#r1c1").await;
    browser.wait_for("#board[data-status=playing]").await;
    browser.keys(&format!("hh{}f", Key::Enter)).await;
    browser.press(RIGHT, "#r9c9").await;
    browser.wait_for("#board[data-ranked=true] #r9c9[data-state=flag]").await;

    browser.keys("h").await;
    browser.click("#get-hint").await;
    browser.wait_for("#board[data-ranked=false] [data-hint=clue]").await;
    browser.press(RIGHT, "#r9c9").await;
    browser.expect(MARKS, 0).await;
    browser.expect_text("#hint", "").await;
    browser.keys("h").await;
    browser.wait_for("[data-hint=clue]").await;
}

#[tokio::test]
async fn the_odds_come_and_go_through_the_help_menu() {
    let (_server, browser) = small_game(Device::Laptop).await;
    browser.press(LEFT, "#r1c1").await;
    ask_for(&browser, "#odds").await;
    browser.expect("document.querySelectorAll('[data-odds]').length", 10).await;
    ask_for(&browser, "#hide-odds").await;
    browser.expect(MARKS, 0).await;
    browser.expect_board(OPENED).await;
}

#[tokio::test]
async fn a_review_plays_scrubs_and_steps_back() {
    let (_server, browser) = small_game(Device::Laptop).await;
    for (button, square) in [(LEFT, "#r1c1"), (RIGHT, "#r4c1"), (LEFT, "#r3c2")] {
        browser.press(button, square).await;
    }
    browser.wait_for("#review").await;
    browser.click("#review").await;
    let board = "[...document.querySelectorAll('#viewport [data-state]')].map((square) => square.value).join('')";
    let end = ".....11111#@##*X##*#";
    browser.expect(board, end).await;
    browser.click("#back").await;
    browser.expect(board, ".....11111#####F####").await;
    browser.eval("document.querySelector('#scrubber').focus()").await;
    browser.keys(&Key::Home).await;
    browser.expect(board, "#".repeat(20)).await;
    browser.click("#playback").await;
    browser.expect(board, end).await;
    browser.expect_text("#playback", "Replay").await;
}

#[tokio::test]
async fn a_reviews_position_odds_controls_and_address_always_agree() {
    let (server, browser) = small_game(Device::Laptop).await;
    for (button, square) in [(LEFT, "#r1c1"), (RIGHT, "#r4c1"), (LEFT, "#r3c2")] {
        browser.press(button, square).await;
    }
    browser.wait_for("#review").await;
    let review = browser.eval("document.querySelector('#review').pathname").await;
    browser.visit(&format!("{}{}?step=3&odds=on", server.origin, review.as_str().unwrap())).await;
    let expect_step = async |step: u32, played: &str| {
        browser.wait_for(&format!("[data-odds] > [name={played}][data-played]")).await;
        let all = "[new URLSearchParams(location.search).get('step'), scrubber.value,
            document.querySelector('#from-here [name=step]').value, caption.textContent.split(' ')[1]]";
        browser.expect(all, vec![step.to_string(); 4]).await;
        browser.expect("location.search.includes('odds=on')", true).await;
    };
    browser.focus("#scrubber").await;
    browser.keys(&Key::Left.repeat(2)).await;
    expect_step(1, "r1c1").await;
    browser.click("#next").await;
    expect_step(2, "r4c1").await;
    browser.keys(&Key::Right).await;
    expect_step(3, "r3c2").await;
    browser.click("[name=r2c2]").await;
    expect_step(1, "r1c1").await;
    browser.click("#last").await;
    browser.wait_for("#reviewing[data-finished] [data-label]").await;
    browser.click("#back").await;
    expect_step(3, "r3c2").await;
    browser.click("#from-here [type=submit]").await;
    browser.wait_for("#board").await;
    browser.expect_board("..... 11111 ##### F####").await;
}

/// Returns a browser that shows a hint whose proof has two frames.
async fn hinted(device: Device) -> (Server, Browser) {
    let server = Server::start();
    let browser = Browser::dealt(device, &server, &server.origin, "..*..*..").await;
    for (square, state) in [("#r1c1", "0"), ("#r1c4", "1")] {
        browser.click(square).await;
        browser.wait_for(&format!("{square}[data-state='{state}']")).await;
    }
    take_a_hint(&browser).await;
    (server, browser)
}

async fn expect_frame(browser: &Browser, progress: &str) {
    let shown = "[...document.querySelectorAll('.proof-progress b')]
        .filter((step) => getComputedStyle(step).visibility === 'visible').map((step) => step.textContent)";
    browser.expect(shown, vec![progress]).await;
}

#[tokio::test]
async fn a_proof_steps_by_its_buttons_with_script_or_without() {
    for device in [Device::Laptop, Device::NoScript] {
        let (_server, browser) = hinted(device).await;
        expect_frame(&browser, "1 of 2").await;
        for (button, progress) in
            [(".next", "2 of 2"), (".back", "1 of 2"), (".skip-to-end", "2 of 2")]
        {
            browser.click(&format!(":checked + .proof-frame {button}")).await;
            expect_frame(&browser, progress).await;
        }
    }
}

#[tokio::test]
async fn arrow_keys_step_a_proof_and_escape_goes_to_its_square() {
    let (_server, browser) = hinted(Device::Laptop).await;
    browser.expect_focus("proof-1").await;
    for (key, progress) in [(Key::Left, "1 of 2"), (Key::Right, "2 of 2"), (Key::Right, "2 of 2")] {
        browser.keys(&key).await;
        expect_frame(&browser, progress).await;
    }
    browser.keys(&Key::Escape).await;
    browser.expect_focus("r1c5").await;
}

#[tokio::test]
async fn enter_and_space_press_the_button_of_a_proof_that_shows_the_focus() {
    for key in [Key::Enter, Key::Space] {
        let (_server, browser) = hinted(Device::Laptop).await;
        browser.expect_focus("proof-1").await;
        browser.keys(&key).await;
        expect_frame(&browser, "2 of 2").await;
        browser.keys(&key).await;
        browser.expect_focus("r1c5").await;
        browser.wait_for("#r1c5[data-state=covered]:not([data-pending])").await;
    }
}

#[tokio::test]
async fn a_proof_fills_a_phone_and_steps_by_swipes() {
    let (_server, browser) = hinted(Device::Phone).await;
    browser
        .expect("document.querySelector('.proof-panel').offsetHeight === innerHeight", true)
        .await;
    for (right, progress) in [(-100.0, "2 of 2"), (100.0, "1 of 2"), (-100.0, "2 of 2")] {
        let start = browser.to(":checked + .proof-frame .proof-picture").await;
        let slide =
            PointerAction::MoveBy { duration: Some(Duration::from_millis(100)), x: right, y: 0.0 };
        browser.touch(vec![vec![start, down(LEFT), slide, up(LEFT)]]).await;
        expect_frame(&browser, progress).await;
    }
    browser.click(":checked + .proof-frame .finish").await;
    browser.expect_in_view(&["[data-hint=safe]", ".proof-closed"]).await;
    browser.expect("history.state", ()).await;

    browser.click(".proof-closed .button").await;
    browser.expect("history.state", "proof").await;
    browser.client.back().await.unwrap();
    browser.expect_in_view(&["[data-hint=safe]", ".proof-closed"]).await;
}
