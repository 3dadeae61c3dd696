use crate::accessibility::assert_axe_finds_nothing;
use crate::browser::{Browser, Device, LEFT, down, pause, up};
use crate::races::{open, squares, wait_for_board};
use crate::support::{Player, Server};

/// Whether the page does not scroll, and every racer's row is on the screen and as tall as its name.
const FITS: &str = "document.documentElement.scrollHeight <= innerHeight
    && [...document.querySelectorAll('[data-racer]')].every((row) =>
        row.getBoundingClientRect().bottom <= innerHeight && row.querySelector('bdi').offsetHeight <= row.offsetHeight + 1)";

async fn type_into(browser: &Browser, field: &str, text: &str) {
    browser.wait_for(field).await;
    browser.focus(field).await;
    browser.keys(text).await;
}

/// Returns a pupil who has typed `code` as the projector shows it, and then their name.
async fn pupil(device: Device, server: &Server, code: &str, name: &str) -> Browser {
    let browser = Browser::start(device).await;
    browser.visit(&format!("{}/join", server.origin)).await;
    type_into(&browser, "[name=code]", code).await;
    browser.click("#by-code [type=submit]").await;
    type_into(&browser, "#join [name=name]", name).await;
    browser.click("#join [type=submit]").await;
    browser.wait_for("[data-racer][aria-current]").await;
    browser
}

/// Returns a teacher who has made a room for watching, with two lives, and is at its projector view.
async fn teacher(server: &Server) -> Browser {
    let browser = Browser::start(Device::Laptop).await;
    browser.resize(1280, 720).await;
    browser.visit(&format!("{}/races", server.origin)).await;
    for control in [
        "[name=watch]",
        "#make [type=submit]",
        "#change-setup",
        "[name=lives][value='2']",
        "#choose [type=submit]",
        "#projector",
    ] {
        browser.wait_for(control).await;
        browser.click(control).await;
    }
    browser.wait_for(".projector").await;
    browser
}

async fn text_of(browser: &Browser, expression: &str) -> String {
    browser.eval(expression).await.as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_whole_lesson_is_run_from_the_projector() {
    let mut server = Server::start();
    let teacher = teacher(&server).await;
    let code = text_of(&teacher, "document.querySelector('[data-code]').textContent").await;
    let ada = pupil(Device::Phone, &server, &code, "Ada").await;
    let ben = pupil(Device::Phone, &server, &code, "=Ben").await;
    let cy = pupil(Device::NoScript, &server, &code, "Cy").await;
    teacher.expect_text("#news", "3 racers have joined.").await;
    ada.expect("document.querySelector('.qr') === null", true).await;
    assert_axe_finds_nothing(&teacher, "a projector view").await;

    // In round 1 Ada wins with a life lost, Ben leaves, and Cy runs out of time. Di comes too late for it.
    teacher.click("#start [type=submit]").await;
    for racer in [&ada, &ben, &cy] {
        wait_for_board(racer).await;
    }
    let di = pupil(Device::Phone, &server, &code, "Di").await;
    ada.click(&squares(&server, '*').await[0]).await;
    ada.expect_text("#lives", "1").await;
    let room = text_of(&teacher, "race.dataset.room").await;
    ben.visit(&format!("{}{room}/leave", server.origin)).await;
    ben.click("#confirm .danger").await;
    ben.wait_for("#make").await;
    server.restart();
    open(&ada, &squares(&server, '.').await).await;
    teacher.expect_text("#news", "Round 1: 1 of 3 have cleared the board.").await;
    teacher.expect_in_view(&["[data-code]", ".invitation b", "#left"]).await;
    cy.click("#refresh").await;
    cy.expect("document.querySelector('#last-call')?.textContent.startsWith('Someone')", true)
        .await;
    server.clock().advance(60);
    teacher.expect_text(".podium [data-place='1'] bdi", "Ada").await;

    // Round 2 takes Ada from her review. Cy has no script and stays in his, so he is left out.
    ada.wait_for("#own-place").await;
    ada.expect_in_view(&["#own-place"]).await;
    let review = text_of(&ada, "document.querySelector('#round a').href").await;
    for reader in [&ada, &cy] {
        reader.visit(&review).await;
    }
    assert_axe_finds_nothing(&ada, "a race's review").await;
    teacher.expect_in_view(&["#start [type=submit]"]).await;
    teacher.click("#start [type=submit]").await;
    for racer in [&ada, &di] {
        wait_for_board(racer).await;
    }
    open(&di, &squares(&server, '.').await).await;
    teacher.expect_text("#news", "Round 2: 1 of 2 have cleared the board.").await;
    let end = teacher.to("#end [type=submit]").await;
    teacher.mouse([end, down(LEFT), up(LEFT), pause(200), down(LEFT), up(LEFT)]).await;
    teacher.wait_for(".podium").await;

    teacher.eval("fetch(race.dataset.room + '/results.csv').then((reply) => reply.text()).then((text) => { window.csv = text }).ok").await;
    let rows = "window.csv?.trim().split('\\r\\n').slice(1).map((row) => row.split(',')).map((row) => [...row.slice(0, 5), row[7]].join(' '))";
    let expected = [
        "1 Ada 1 3 won 1",
        "1 '=Ben 2 0 gave-up 0",
        "1 Cy 2 0 cut-off 0",
        "2 Di 1 2 won 0",
        "2 Ada 2 0 cut-off 0",
    ];
    teacher.expect(rows, expected.to_vec()).await;
}

#[tokio::test]
async fn a_class_fits_the_projector_in_every_phase() {
    for (pupils, width, height) in [(30, 1280, 720), (50, 1920, 1080)] {
        let server = Server::start();
        let teacher = teacher(&server).await;
        teacher.resize(width, height).await;
        let join = text_of(&teacher, "race.dataset.room").await + "/join";
        for number in 0..pupils {
            Player::new(&server).post(&join, &[("name", &format!("Maximiliane {number}"))]).await;
        }
        teacher.expect("document.querySelectorAll('[data-racer]').length", pupils).await;
        // Nobody moves, so at the end the whole class ties on the podium.
        for (phase, button) in [("lobby", "#start"), ("racing", "#end"), ("over", "")] {
            teacher.wait_for(&format!("#strip[data-phase={phase}]")).await;
            teacher.expect(FITS, true).await;
            teacher.expect_in_view(&["[data-code]", ".invitation b", ".qr"]).await;
            if !button.is_empty() {
                teacher.click(&format!("{button} [type=submit]")).await;
            }
        }
    }
}
