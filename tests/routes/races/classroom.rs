//! Codes, locks, watchers, the projector view and the export.

use reqwest::Method;

use super::race::Race;
use crate::support::{Player, Server};

async fn code(race: &Race, member: &Player) -> String {
    race.page(member).await.attr("[data-code]", "data-code").to_owned()
}

/// Returns the status of the answer to a stranger who types `code`.
async fn try_code(server: &Server, code: &str) -> u16 {
    let stranger = Player::new(server);
    stranger.send(stranger.bare_request(Method::GET, &format!("/join?code={code}"))).await.code
}

#[tokio::test]
async fn a_code_leads_to_its_room_until_it_is_changed() {
    let (mut race, [ann, bob, _]) = Race::with(&[]).await;
    let first = code(&race, &ann).await;
    race.server.restart();
    let spaced = format!("/join?code={}+{}", &first[..3], &first[3..]);
    assert_eq!(Player::new(&race).visit(&spaced).await.path, race.room);
    assert_eq!(try_code(&race, "12345").await, 422);

    assert_eq!(race.ask(&bob, "code", &[]).await.code, 403);
    race.ask(&ann, "code", &[("code", &first)]).await;
    let second = code(&race, &ann).await;
    race.ask(&ann, "code", &[("code", &first)]).await;
    assert_eq!([try_code(&race, &first).await, try_code(&race, &second).await], [404, 303]);
}

#[tokio::test]
async fn a_code_lasts_while_members_come_and_expires_when_the_room_is_idle() {
    let (race, [ann, ..]) = Race::with(&[]).await;
    let first = code(&race, &ann).await;
    for _ in 0..3 {
        race.clock().advance(7000);
        let before = race.number("SELECT code_expires_at FROM rooms").await;
        assert_eq!(code(&race, &ann).await, first);
        race.wait_for_number(&format!("SELECT code_expires_at > {before} FROM rooms"), 1).await;
    }
    race.clock().advance(7201);
    race.page(&Player::new(&race)).await;
    assert_eq!(try_code(&race, &first).await, 404);
    assert_eq!(try_code(&race, &code(&race, &ann).await).await, 303);
}

#[tokio::test]
async fn a_guesser_is_stopped_even_at_the_right_code() {
    let (race, [ann, ..]) = Race::with(&[]).await;
    let (right, guesser) = (code(&race, &ann).await, Player::new(&race));
    let guess = async || {
        guesser.send(guesser.bare_request(Method::GET, &format!("/join?code={right}"))).await.code
    };
    let mut allowed = 0;
    while guess().await == 303 {
        allowed += 1;
        assert!(allowed < 1100);
    }
    assert!(allowed >= 1000);
}

#[tokio::test]
async fn a_locked_room_keeps_newcomers_out_and_its_members_in() {
    let (race, [ann, bob, _]) = Race::with(&[]).await;
    assert_eq!(race.ask(&bob, "lock", &[("locked", "on")]).await.code, 403);
    race.ask(&ann, "lock", &[("locked", "on")]).await;
    assert_eq!(try_code(&race, &code(&race, &ann).await).await, 403);
    let refused = race.ask(&Player::new(&race), "join", &[("name", "Di")]).await;
    assert!(refused.code == 403 && refused.text("main").contains("locked"));
    race.ask(&bob, "join", &[("name", "Rob")]).await;
    race.ask(&ann, "lock", &[("locked", "off")]).await;
    race.join("Di").await;
    assert_eq!(race.racers().await, ["Ann host", "Rob", "<i>Cy", "Di"]);
}

#[tokio::test]
async fn a_watching_host_is_dealt_nothing_sees_no_board_and_never_hands_over() {
    let (race, [ann, bob, cy]) = Race::with(&[]).await;
    race.ask(&ann, "join", &[("watch", "on")]).await;
    race.ask(&ann, "join", &[("name", "Ms Ann")]).await;
    race.start(&ann).await;
    race.lose(&bob).await;
    let page = race.page(&ann).await;
    assert_eq!((page.all("[data-racer]").len(), page.has("#board, pre")), (2, false));
    race.clock().advance(120);
    assert_eq!(race.ask(&cy, "end", &[]).await.code, 403);

    race.ask(&ann, "end", &[]).await;
    race.clock().advance(120);
    assert_eq!(race.ask(&ann, "start", &[]).await.code, 409);
}

#[tokio::test]
async fn the_projector_ranks_only_winners_and_shows_no_board() {
    let (race, [ann, bob, cy]) = Race::with(&[]).await;
    let abe = race.join("abe").await;
    race.start(&ann).await;
    race.lose(&abe).await;
    race.win(&bob).await;
    for viewer in [&ann, &bob, &cy] {
        let screen = viewer.get(&format!("{}/screen", race.room)).await;
        assert_eq!(screen.texts("[data-racer] bdi"), ["Bob", "<i>Cy", "abe", "Ann"]);
        assert_eq!(screen.text("[data-status=lost]"), "abe");
        assert!(screen.has("[data-code]") && !screen.has("#board, pre"));
    }
}

#[tokio::test]
async fn the_export_has_every_round_and_neither_a_formula_nor_a_deleted_name() {
    let (race, [ann, bob, cy]) = Race::with(&[]).await;
    race.ask(&cy, "join", &[("name", "=1+1")]).await;
    for winner in [&bob, &cy] {
        race.start(&ann).await;
        race.win(winner).await;
        race.ask(&ann, "end", &[]).await;
    }
    race.start(&ann).await;
    bob.post("/player/delete", &[("confirm", "on")]).await;
    let address = format!("{}/results.csv", race.room);
    let csv = ann.get(&address).await.body;
    let rows = csv
        .trim_start_matches('\u{feff}')
        .lines()
        .map(|row| row.split(',').take(5).collect::<Vec<_>>().join(" "));
    let expected = [
        "round name place points outcome",
        "1  1 3 won",
        "1 Ann 2 0 gave-up",
        "1 '=1+1 2 0 cut-off",
        "2 '=1+1 1 3 won",
        "2 Ann 2 0 gave-up",
        "2  2 0 cut-off",
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    assert_eq!(cy.get(&address).await.code, 403);
}

#[tokio::test]
async fn a_racer_in_a_review_is_left_out_unless_its_page_follows_the_room() {
    let (race, [ann, bob, cy]) = Race::begun().await;
    let lost = race.lose(&bob).await;
    race.ask(&ann, "end", &[]).await;
    let review = format!("{}/review", lost.game_address());
    assert!(!Player::new(&race).get(&review).await.body.contains(&race.room));
    for reader in [&bob, &cy] {
        assert_eq!(reader.get(&review).await.attr("#way-back a", "href"), race.room);
    }
    let mut events = cy.events(&race.room).await;
    events.find(|_| true).await;
    race.start(&ann).await;
    assert!(events.find(|state| state["dealt"] == 2).await.is_some());
    assert!(!race.page(&bob).await.has("#board"));
    assert!(bob.get(lost.game_address()).await.body.contains(&format!("url={}", race.room)));
}

#[tokio::test]
async fn a_link_that_only_this_machine_can_open_says_what_to_do() {
    let (race, [ann, ..]) = Race::with(&[]).await;
    let port = race.address().rsplit(':').next().unwrap();
    assert_eq!(race.page(&ann).await.text("#link-advice code"), format!("--listen 0.0.0.0:{port}"));
    let by_name = ann.bare_request(Method::GET, &race.room).header("host", "pi.example:8080");
    let page = ann.send(by_name).await;
    assert!(!page.has("#link-advice") && page.text(".invitation b") == "pi.example:8080/join");
}
