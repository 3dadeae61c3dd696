use fantoccini::key::Key;

use crate::at_level;
use crate::browser::{Browser, Device, LEFT, RIGHT};
use crate::support::Server;

#[tokio::test]
async fn beginner_fills_a_phone() {
    let (_server, browser) = at_level(Device::Phone, "beginner").await;
    browser.expect("document.querySelector('#board').offsetWidth", 351).await;
    browser.expect("document.documentElement.scrollWidth", 360).await;
    browser.expect_in_view(&["#r1c1", "#r9c9", "[type=radio][value=flag]"]).await;
}

/// Where the board and the controls that stay with it are.
const PLACES: &str = "['#r1c1', '.face', '.mines'].map((selector) => {
    const { x, y } = document.querySelector(selector).getBoundingClientRect();
    return [x, y];
})";

/// Rows of mines with a safe square in every second column, under rows that one click clears.
fn striped(rows: usize, cols: usize) -> String {
    let (clear, stripe) = (".".repeat(cols), "*.".repeat(cols / 2));
    let rows = (0..rows).map(|row| if row + 2 < rows { &clear } else { &stripe });
    rows.cloned().collect::<Vec<_>>().join(" ")
}

pub async fn take_a_hint(browser: &Browser) {
    ask_for(browser, "#get-hint").await;
    browser.wait_for("#hint:not(:empty)").await;
}

/// Presses one `choice` of the Help menu.
pub async fn ask_for(browser: &Browser, choice: &str) {
    browser.click("#help").await;
    browser.wait_for("#ask[open]").await;
    browser.click(choice).await;
}

/// Closes a hint's proof, which on a phone covers the board.
async fn close_the_proof(browser: &Browser) {
    if browser.eval("document.querySelector('.proof-close') !== null").await == true {
        browser.click(".proof-close").await;
    }
}

async fn mistype(browser: &Browser) {
    browser.focus("#typed input[name=move]").await;
    browser.keys(&format!("dig{}", Key::Enter)).await;
    browser.wait_for("#move-mistake").await;
    browser.expect("document.readyState", "complete").await;
}

/// After `open 8 8`, the mine at row 1, column 7 takes a long proof to explain.
pub const LONG_PROOF: &str = "
    ......*...*......**....**.*.*.
    ..**...*...*..*...*.*..*......
    ..*.*.*..........*..*.**.*...*
    *..*......*...................
    ...**....*.**..*...*..........
    .........*.........*.*......*.
    *.*.............*..........*..
    .........*..*......**..*.*....
    ...........*..........*.......
    ..*...*..*....*.*..**......*..
    ...*.*.......*..*...*..*.....*
    ...*.*.....*.....*.*.....*.**.
    ..............*....*....**..*.
    *..**.*........*....*....*....
    ....*.....*...**...*...**....*
    *.*.......*............*....*.";

#[tokio::test]
async fn expert_is_centred_on_a_small_laptop_and_moves_only_once_for_what_stands_beside_it() {
    let server = Server::start();
    let browser = Browser::dealt(Device::Laptop, &server, &server.origin, LONG_PROOF).await;
    browser.resize(1366, 650).await;
    let is_centred = "[document.querySelector('.console').getBoundingClientRect()]
        .every(({ left, right }) => Math.abs(left + right - document.body.offsetWidth) < 2)";
    browser.press(LEFT, "#r8c8").await;
    browser.wait_for("#board[data-status=playing]").await;
    browser.expect(is_centred, true).await;
    take_a_hint(&browser).await;
    let with_help = browser.eval(PLACES).await;
    let expect_fit = async |selectors: &[&str]| {
        browser.expect_in_view(&["#mines-left", "#timer", "#best", "#r1c1", "#r16c30"]).await;
        browser.expect_in_view(selectors).await;
        browser.expect("document.documentElement.scrollHeight <= innerHeight", true).await;
        browser.expect(PLACES, with_help.clone()).await;
    };
    expect_fit(&["#hint", "#pause"]).await;
    browser.eval("document.querySelector('#hint').append('A long hint. '.repeat(200))").await;
    expect_fit(&["#hint"]).await;
    browser.press(RIGHT, "#r16c1").await;
    browser.wait_for("#hint:empty").await;
    expect_fit(&["#pause"]).await;

    browser.press(LEFT, "#r1c7").await;
    browser.wait_for(".ending").await;
    expect_fit(&["#status", ".why .remarks", "#new-game", "#undo", "#review", ".more > summary"])
        .await;
    browser.click(".more > summary").await;
    expect_fit(&["#new-game", ".figures"]).await;
    browser.click("#new-game").await;
    browser.wait_for("#board[data-status=ready]").await;
    browser.expect(is_centred, true).await;
}

#[tokio::test]
async fn a_mistyped_move_is_explained_clear_of_its_box_and_of_a_hint() {
    let is_stacked = "['#typed .button', '#move-mistake', '#hint']
        .map((selector) => document.querySelector(selector).getBoundingClientRect())
        .sort((one, other) => one.top - other.top)
        .every((box, at, boxes) => at === 0 || boxes[at - 1].bottom <= box.top)";
    for device in [Device::Laptop, Device::NoScript, Device::Phone] {
        let (_server, browser) = crate::opened_game(device).await;
        ask_for(&browser, "#nudge").await;
        browser.wait_for("#hint:not(:empty)").await;
        mistype(&browser).await;
        browser.expect_in_view(&["#typed .button", "#move-mistake", "#hint"]).await;
        browser.expect(is_stacked, true).await;
    }
}

#[tokio::test]
async fn a_mistyped_move_is_explained_in_view_where_the_board_fills_the_window() {
    let (_server, browser) = at_level(Device::Laptop, "expert").await;
    browser.resize(800, 650).await;
    mistype(&browser).await;
    browser.expect_in_view(&["#typed .button", "#move-mistake"]).await;
}

#[tokio::test]
async fn a_mistyped_move_is_explained_in_full_under_beginner_on_a_phone() {
    let (_server, browser) = at_level(Device::Phone, "beginner").await;
    crate::languages::pick(&browser, "de").await;
    mistype(&browser).await;
    let is_whole =
        "[document.querySelector('.side')].every((side) => side.scrollHeight <= side.clientHeight)";
    browser.expect(is_whole, true).await;
}

#[tokio::test]
async fn a_mistyped_move_leaves_its_room_to_the_result() {
    let (_server, browser) = crate::opened_game(Device::Laptop).await;
    mistype(&browser).await;
    browser.click("#r3c2").await;
    browser.wait_for("#result .figures").await;
    browser.expect("document.querySelector('#move-mistake') === null", true).await;
}

#[tokio::test]
async fn a_phone_turns_expert_under_a_head_of_two_rows_unless_told_not_to() {
    let (server, browser) = at_level(Device::Phone, "expert").await;
    browser
        .expect("document.querySelector('#r1c1').getBoundingClientRect().top <= 102", true)
        .await;
    browser.wait_for("[data-more=bottom]").await;
    browser.expect_in_view(&["#r1c1", "#r16c1", "#timer", "[type=radio][value=flag]"]).await;
    browser.focus("#r1c1").await;
    browser.keys(&Key::Down).await;
    browser.expect_focus("r1c2").await;

    server.execute("UPDATE players SET settings = json_object('turn', 'off')").await;
    browser.reload().await;
    browser.expect("document.querySelector('#r1c1').offsetWidth", 34).await;
    browser.wait_for("[data-more='right bottom']").await;
    browser.eval("document.querySelector('#viewport').scrollTo(2000, 2000)").await;
    browser.wait_for("[data-more='top left']").await;
    browser.expect_in_view(&["#r16c30", "#mines-left", "[type=radio][value=flag]"]).await;
}

#[tokio::test]
async fn on_a_phone_a_hint_is_shown_with_its_squares_and_goes_without_moving_the_board() {
    let server = Server::start();
    let browser = Browser::dealt(Device::Phone, &server, &server.origin, &striped(30, 10)).await;
    browser.click("#r1c1").await;
    let tools = "document.querySelector('#pause').getBoundingClientRect().top";
    let tools_at_first = browser.eval(tools).await;
    take_a_hint(&browser).await;
    close_the_proof(&browser).await;
    browser.expect_in_view(&["[data-hint=safe], [data-hint=guess]", "#hint"]).await;
    browser.expect(tools, tools_at_first.clone()).await;

    let with_hint = browser.eval(PLACES).await;
    browser.hold("#r29c9", 700).await;
    browser.wait_for("#hint:empty").await;
    browser.expect(PLACES, with_hint).await;
    browser.expect(tools, tools_at_first).await;
}

#[tokio::test]
async fn a_huge_board_is_drawn_wherever_it_is_panned_and_a_reload_keeps_the_place() {
    for (rows, cols) in [(50, 50), (40, 100)] {
        let (server, picture) = (Server::start(), striped(rows, cols));
        let browser = Browser::dealt(Device::Phone, &server, &server.origin, &picture).await;
        browser.eval("document.querySelector('#viewport').scrollTo(9000, 0)").await;
        browser.wait_for("[data-more='bottom left']").await;
        browser.eval("document.querySelector('#viewport').scrollTo(9000, 9000)").await;
        // Asking a square where it is would have its row laid out, so ask the screen instead.
        let corner = "[document.querySelector('#viewport').getBoundingClientRect()]
            .map(({ right, bottom }) => document.elementFromPoint(right - 9, bottom - 9).id)[0]";
        browser.expect(corner, format!("r{rows}c{cols}")).await;
        browser.reload().await;
        browser.expect(corner, format!("r{rows}c{cols}")).await;
    }
}

#[tokio::test]
async fn a_hint_a_reviews_step_and_a_start_are_brought_into_view_with_script_or_without() {
    for device in [Device::Phone, Device::PhoneWithoutScript] {
        let server = Server::start();
        let browser = Browser::dealt(device, &server, &server.origin, &striped(40, 20)).await;
        browser.click("#r36c19").await;
        browser.wait_for("#board[data-status=playing]").await;
        browser.eval("document.querySelector('#viewport').scrollTo(0, 0)").await;
        take_a_hint(&browser).await;
        close_the_proof(&browser).await;
        browser.expect_in_view(&["[data-hint=safe], [data-hint=guess]"]).await;

        browser.click("#r39c19").await;
        browser.wait_for("#result .actions").await;
        browser.click("#review").await;
        browser.wait_for("#moments").await;
        browser.click("#moments li:last-child a").await;
        browser.expect_in_view(&["[data-played]"]).await;
        browser.click("#this-board [action$=again] [type=submit]").await;
        browser.expect_in_view(&["#r36c19[data-start]"]).await;
    }
}

#[tokio::test]
async fn nothing_is_too_wide_for_a_phone() {
    let (server, browser) = crate::opened_game(Device::Phone).await;
    server.clock().advance(86_414);
    browser.click("#r3c2").await;
    browser.wait_for("#board[data-status=lost]").await;
    let edge = |selector, side| {
        format!("document.querySelector('{selector}').getBoundingClientRect().{side}")
    };
    browser.expect(&format!("{} > {}", edge("#timer", "left"), edge(".face", "right")), true).await;

    for page in [
        "/",
        "/analyze",
        "/settings",
        "/learn",
        "/puzzles",
        "/tutorial",
        "/stats",
        "/daily",
        "/player",
    ] {
        browser.visit(&format!("{}{page}", server.origin)).await;
        browser.expect("document.documentElement.scrollWidth", 360).await;
    }
    browser.click("[action$=key] [type=submit]").await;
    let is_whole = "[document.querySelector('.copy input')].every((key) => key.scrollWidth <= key.clientWidth)";
    browser.expect(is_whole, true).await;
}

#[tokio::test]
async fn on_a_phone_large_type_and_long_times_hide_nothing() {
    let (server, browser) = crate::opened_game(Device::Phone).await;
    server.clock().advance(123);
    browser.click("#r3c2").await;
    browser.wait_for("#board[data-status=lost]").await;
    browser.eval("document.querySelector('#best').textContent = '123.45'").await;
    browser.expect_in_view(&["#mines-left", "#timer", "#best", ".face"]).await;

    browser.click(".face").await;
    for pixels in [20, 32] {
        let sizes = serde_json::json!({ "fontSizes": { "standard": pixels, "fixed": pixels } });
        browser.devtools("Page.setFontSizes", sizes).await;
        browser.reload().await;
        browser.expect(&Browser::style("html", "fontSize"), format!("{pixels}px")).await;
        browser.expect_in_view(&[".chooser b", "#mines-left", "#timer", "#best", ".face"]).await;
        browser.expect("document.documentElement.scrollWidth", 360).await;
    }
}

#[tokio::test]
async fn a_phone_on_its_side_shows_all_of_beginner_and_its_tools() {
    let (_server, browser) = at_level(Device::Phone, "beginner").await;
    let screen =
        serde_json::json!({ "width": 640, "height": 320, "deviceScaleFactor": 1, "mobile": true });
    browser.devtools("Emulation.setDeviceMetricsOverride", screen).await;
    browser.expect("innerHeight", 320).await;
    browser
        .expect_in_view(&["#r1c1", "#r9c9", "#flag-mode", "#pause", ".face", ".chooser b"])
        .await;
}
