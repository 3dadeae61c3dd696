use sqlx::Connection;
use std::time::Duration;

use crate::browser::{Browser, Device, LEFT, RIGHT, down, pause, up};
use crate::relay::{Fault, Relay};
use crate::support::Server;
use crate::{OPENED, ROUND_TRIP, SMALL, relayed};

/// Makes thirty clicks at 15 a second whose order matters: flag a square, lift it, open it.
/// Then checks that the page and the server agree, and that each click is in the log once.
async fn thirty_clicks_through(faults: &[Fault]) {
    let (server, relay, browser) = relayed("........... ***********").await;
    let mut actions = Vec::new();
    for col in 1..=10 {
        actions.push(browser.to(&format!("#r1c{col}")).await);
        actions.extend(
            [RIGHT, RIGHT, LEFT]
                .into_iter()
                .flat_map(|button| [down(button), up(button), pause(60)]),
        );
    }
    relay.plan(faults);
    browser.mouse(actions).await;
    for _ in ["as the replies left it", "as the server has it"] {
        browser.expect_board("2333333333# ###########").await;
        browser.expect_text("#mines-left", "11").await;
        browser.expect_text("#notice", "").await;
        browser.visit(&server.origin).await;
    }
    browser.expect("document.querySelector('[name=revision]').value", "30").await;
}

#[tokio::test]
async fn fast_clicks_all_apply_once_and_in_order() {
    thirty_clicks_through(&[]).await;
}

#[tokio::test]
async fn dropped_requests_lose_no_move() {
    thirty_clicks_through(&[Fault::DropRequest; 33]).await;
}

#[tokio::test]
async fn dropped_replies_repeat_no_move() {
    thirty_clicks_through(&[Fault::DropReply; 33]).await;
}

#[tokio::test]
async fn repeated_requests_repeat_no_move() {
    thirty_clicks_through(&[Fault::Repeat; 30]).await;
}

#[tokio::test]
async fn reordered_requests_and_replies_leave_the_board_right() {
    let (late, slow) = (Fault::DelayRequest(ROUND_TRIP * 3), Fault::DelayReply(ROUND_TRIP * 5));
    thirty_clicks_through(&[late, slow, Fault::Repeat, Fault::DropReply, Fault::Repeat].repeat(6))
        .await;
}

#[tokio::test]
async fn a_request_does_not_wait_for_the_one_before() {
    let (_server, relay, browser) = relayed(SMALL).await;
    relay.plan(&[Fault::DelayReply(Duration::from_secs(60))]);
    browser.press(RIGHT, "#r3c2").await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect_board("..... 11111 #F### #####").await;
    assert_eq!(
        relay.take_deliveries().iter().filter(|reply| reply.path.ends_with("/moves")).count(),
        1
    );
}

#[tokio::test]
async fn while_the_server_is_down_the_page_says_so_and_keeps_the_moves() {
    let (mut server, _relay, browser) = relayed(SMALL).await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect_board(OPENED).await;
    server.kill();
    browser.press(RIGHT, "#r3c2").await;
    browser.press(LEFT, "#r2c1").await;
    browser
        .expect_text(
            "#notice",
            "The server is not answering. Your moves are saved on this device, and will be sent again automatically.",
        )
        .await;
    browser.wait_for("#r3c2[data-pending=flag]").await;
    browser.expect_text("#mines-left", "2").await;

    server.restart();
    browser.expect_board("..... 11111 1F### #####").await;
    browser.expect_text("#notice", "").await;
}

#[tokio::test]
async fn a_newcomers_fast_clicks_make_one_game() {
    let server = Server::start();
    let relay = Relay::start(&server, ROUND_TRIP * 4).await;
    let browser = Browser::start(Device::Laptop).await;
    browser.visit(&relay.origin).await;
    for square in ["#r1c1", "#r1c2", "#r1c3"] {
        browser.press(RIGHT, square).await;
    }
    browser.expect_board(&format!("FFF###### {}", ["#########"; 8].join(" "))).await;
    assert_eq!(server.number("SELECT count(*) FROM games").await, 1);
}

#[tokio::test]
async fn a_click_while_a_new_game_is_on_its_way_goes_to_that_game() {
    let (_server, relay, browser) = relayed(SMALL).await;
    browser.press(LEFT, "#r1c1").await;
    browser.expect_board(OPENED).await;
    relay.plan(&[Fault::DropRequest, Fault::DelayReply(ROUND_TRIP * 5)]);
    browser.click(".face").await;
    browser.press(RIGHT, "#r2c2").await;
    browser.expect_board("##### #F### ##### #####").await;
    browser.client.refresh().await.unwrap();
    browser.expect_board("##### #F### ##### #####").await;
}

#[tokio::test]
async fn a_refused_move_is_explained_and_leaves_the_board_whole() {
    let (_server, _relay, browser) = relayed(SMALL).await;
    browser.client.delete_all_cookies().await.unwrap();
    browser.press(RIGHT, "#r3c2").await;
    browser
        .expect(
            "document.querySelector('#notice').textContent.includes('cookies are blocked')",
            true,
        )
        .await;
    browser.expect_board("##### ##### ##### #####").await;
}

#[tokio::test]
async fn a_click_that_meets_a_locked_database_lands_when_the_lock_goes() {
    let (server, browser) = crate::small_game(Device::Laptop).await;
    let mut intruder = server.database().await;
    let lock = intruder.begin_with("BEGIN EXCLUSIVE").await.unwrap();
    browser.press(RIGHT, "#r4c1").await;
    browser
        .expect("document.querySelector('#notice').textContent.includes('cannot save')", true)
        .await;
    lock.rollback().await.unwrap();
    browser.wait_for("#r4c1[data-state=flag]").await;
    browser.expect_text("#notice", "").await;
}
