use std::time::Duration;

use crate::ROUND_TRIP;
use crate::accessibility::assert_axe_finds_nothing;
use crate::browser::{Browser, Device, LEFT};
use crate::relay::{Fault, Relay};
use crate::support::{Player, Server, places};

const HOSTS_PROGRESS: &str = "document.querySelector('[data-racer=\"1\"]').dataset.progress";

async fn join(device: Device, link: &str, name: &str) -> Browser {
    let browser = Browser::start(device).await;
    browser.visit(link).await;
    browser.eval(&format!("document.querySelector('#join [name=name]').value = {name:?}")).await;
    browser.click("#join [type=submit]").await;
    browser.wait_for("[data-racer][aria-current]").await;
    browser
}

/// The squares of the latest round that hold `glyph`.
pub async fn squares(server: &Server, glyph: char) -> Vec<String> {
    let mines = server.newest_mines().await;
    places(&mines, glyph).iter().map(|(row, col)| format!("#r{row}c{col}")).collect()
}

/// Opens those of `squares` that are still covered, for as long as the board is there.
pub async fn open(browser: &Browser, squares: &[String]) {
    for square in squares {
        if browser.eval(&format!("document.querySelector('{square}')?.dataset.state")).await
            == "covered"
        {
            browser.press(LEFT, square).await;
        }
    }
}

pub async fn wait_for_board(browser: &Browser) {
    browser.wait_for("#board[data-status=playing]").await;
    browser.expect("document.readyState", "complete").await;
}

#[tokio::test]
async fn an_evening_of_races_outlasts_a_bad_network_and_a_restart() {
    let mut server = Server::start();
    let relay = Relay::start(&server, ROUND_TRIP).await;
    let ann = Browser::start(Device::Laptop).await;
    ann.visit(&format!("{}/races", relay.origin)).await;
    ann.click("#make [type=submit]").await;
    ann.wait_for(".invite svg").await;
    let link = ann.client.current_url().await.unwrap().to_string();
    let bob = join(Device::Phone, &link, "Bob").await;
    let cy = join(Device::NoScript, &link, "Cy").await;
    ann.expect_text("#announcer", "3 racers have joined.").await;
    assert_axe_finds_nothing(&ann, "a lobby").await;

    ann.click("#start [type=submit]").await;
    for racer in [&ann, &bob, &cy] {
        wait_for_board(racer).await;
    }
    bob.expect_in_view(&["[data-racer]", "#r1c1", "#r9c9"]).await;
    assert_axe_finds_nothing(&bob, "a race on a phone").await;
    let (safe, mines) = (squares(&server, '.').await, squares(&server, '*').await);
    bob.click(&mines[0]).await;
    bob.wait_for("[data-racer] .field [data-state=covered]").await;
    assert_axe_finds_nothing(&bob, "watching").await;

    // Ann plays through lost replies, a broken stream, a restart and a reload, and Bob keeps up.
    relay.plan(&[Fault::DropReply, Fault::DelayRequest(Duration::from_millis(400)), Fault::Repeat]);
    let covered = format!(
        "{safe:?}.filter((square) => document.querySelector(square).dataset.state === 'covered')"
    );
    let covered: Vec<String> = serde_json::from_value(ann.eval(&covered).await).unwrap();
    open(&ann, &covered[..1]).await;
    relay.drop_streams();
    server.restart();
    ann.reload().await;
    ann.wait_for(&format!("{}:not([data-state=covered])", covered[0])).await;
    bob.wait_for("#offline:empty").await;
    relay.plan(&[Fault::DropRequest, Fault::DropReply]);
    open(&ann, &covered).await;
    bob.expect(HOSTS_PROGRESS, "100").await;
    bob.wait_for("#left").await;

    cy.click(&mines[1]).await;
    for racer in [&ann, &bob] {
        racer.expect_text(".podium [data-place='1'] bdi", "Host").await;
    }
    assert_axe_finds_nothing(&ann, "a podium").await;
    bob.expect("document.documentElement.scrollWidth", 360).await;

    // In the second round the host gives up waiting.
    cy.visit(&link).await;
    ann.expect_in_view(&["#start [type=submit]"]).await;
    ann.click("#start [type=submit]").await;
    wait_for_board(&cy).await;
    wait_for_board(&ann).await;
    ann.click("[href$=controls]").await;
    ann.wait_for("#end").await;
    ann.click("#end [type=submit]").await;
    bob.expect_text("#announcer", "Nobody cleared the board in round 2.").await;
    bob.expect_text("[data-racer='1'] b", "3 points").await;
}

/// Returns the host of a new room, on their board in a round of one.
async fn racing_alone(origin: &str) -> Browser {
    let browser = Browser::start(Device::Laptop).await;
    browser.visit(&format!("{origin}/races")).await;
    browser.click("#make [type=submit]").await;
    browser.wait_for("#start").await;
    browser.click("#start [type=submit]").await;
    wait_for_board(&browser).await;
    browser
}

#[tokio::test]
async fn a_racer_who_finishes_just_before_a_restart_reaches_the_room() {
    let mut server = Server::start();
    let browser = racing_alone(&server.origin).await;
    browser.click(&squares(&server, '*').await[0]).await;
    browser.wait_for("#strip:not([data-racing])").await;
    server.kill();
    tokio::time::sleep(Duration::from_secs(3)).await;
    server.restart();
    browser.wait_for(".podium").await;
}

#[tokio::test]
async fn moves_that_get_through_only_after_the_round_are_reported() {
    let server = Server::start();
    let relay = Relay::start(&server, Duration::ZERO).await;
    let browser = racing_alone(&relay.origin).await;
    relay.cut();
    open(&browser, &squares(&server, '.').await).await;
    server.clock().advance(3600);
    browser.wait_for("#strip[data-phase=over]").await;
    tokio::time::sleep(Duration::from_secs(3)).await;
    relay.plan(&[]);
    browser.wait_for("#controls #late").await;
}

#[tokio::test]
async fn a_stream_that_goes_silent_is_opened_again() {
    let server = Server::start();
    let relay = Relay::start(&server, Duration::ZERO).await;
    let (host, browser) = (Player::new(&server), Browser::start(Device::Laptop).await);
    let room = host.post("/races", &[]).await.path;
    browser.visit(&format!("{}{room}", relay.origin)).await;
    Player::new(&server).post(&format!("{room}/join"), &[("name", "Bob")]).await;
    browser.expect_text("#news", "2 racers have joined.").await;

    relay.silence_streams();
    Player::new(&server).post(&format!("{room}/join"), &[("name", "Cy")]).await;
    tokio::time::sleep(Duration::from_secs(24)).await;
    browser.expect_text("#news", "3 racers have joined.").await;
}

#[tokio::test]
async fn the_settings_page_and_both_questions_pass_axe() {
    let server = Server::start();
    let browser = racing_alone(&server.origin).await;
    for link in ["#give-up", "[href$=leave]"] {
        browser.click(link).await;
        browser.wait_for("#confirm").await;
        assert_axe_finds_nothing(&browser, link).await;
        browser.click(if link == "#give-up" { "#confirm .danger" } else { "#confirm a" }).await;
        browser.wait_for(".podium").await;
    }
    browser.click("#change-setup").await;
    browser.wait_for("#choose").await;
    assert_axe_finds_nothing(&browser, "a room's settings").await;
}

#[tokio::test]
async fn an_expert_race_shows_its_last_column_on_every_laptop() {
    let server = Server::start();
    let browser = racing_alone(&server.origin).await;
    browser.eval("fetch(race.dataset.room + '/end', { method: 'POST' }).then(() => fetch(race.dataset.room + '/start', { method: 'POST', body: new URLSearchParams({ level: 'expert' }) })).ok").await;
    browser.wait_for("#r16c30").await;
    for width in [1280, 1366, 1440, 1536] {
        browser.resize(width, 720).await;
        browser.expect_in_view(&["#r1c1", "#r1c30", "#r16c30"]).await;
    }
}

#[tokio::test]
async fn eight_visible_pages_of_a_room_all_load_and_follow_it() {
    let server = Server::start();
    let room = Player::new(&server).post("/races", &[]).await.path;
    let browser = Browser::start(Device::Laptop).await;
    for _ in 0..8 {
        let window = browser.client.new_window(false).await.unwrap();
        browser.client.switch_to_window(window.handle).await.unwrap();
        browser.visit(&format!("{}{room}", server.origin)).await;
    }
    Player::new(&server).post(&format!("{room}/join"), &[("name", "Bob")]).await;
    for window in browser.client.windows().await.unwrap() {
        browser.client.switch_to_window(window).await.unwrap();
        if browser.eval("location.pathname").await == room {
            browser.expect_text("#news", "2 racers have joined.").await;
        }
    }
}
