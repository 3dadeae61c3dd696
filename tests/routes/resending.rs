//! Forms that are sent twice, lose their reply, or come from an old tab.

use crate::support::{Page, Player, Server};

const KEY_FORM: &str = "[action$=key]";
const DELETE_FORM: &str = "[action$=delete]";
const CONFIRM: [(&str, &str); 1] = [("confirm", "on")];

fn key_in(page: &Page) -> &str {
    page.attr(".copy input", "value")
}

#[tokio::test]
async fn no_form_makes_a_newcomer_two_players() {
    let server = Server::start();
    let maker = Player::named(&server, "Maker").await;
    let lost = maker.open_and(&server, "open 8 1").await;
    server.deal("..*.").await;
    let won = maker.win(&maker.get("/").await, "..*.").await;
    let challenge = maker.submit(&won, "[action$=challenge]").await;
    let review = format!("{}/review", lost.game_address());
    for (path, form, field) in [
        ("/", "#play", ("move", "flag 1 1")),
        ("/", "#restart", ("", "")),
        ("/", ".levels", ("level", "expert")),
        ("/daily", ".card", ("", "")),
        ("/settings", "#settings", ("theme", "dark")),
        ("/player", "[action$=settings]", ("name", "Ann")),
        ("/player", KEY_FORM, ("", "")),
        (lost.game_address(), "[action$=again]", ("", "")),
        (&review, "[action$=again]", ("", "")),
        (challenge.attr(".card", "action"), ".card", ("", "")),
    ] {
        let before = server.number("SELECT count(*) FROM players").await;
        let page = Player::new(&server).get(path).await;
        // Each has a cookie jar of its own, as if the reply before had been lost.
        for _ in 0..3 {
            assert_eq!(
                Player::new(&server).fill_in(&page, form, &[field]).await.code,
                200,
                "{form}"
            );
        }
        assert_eq!(
            server.number("SELECT count(*) FROM players").await,
            before + 1,
            "{path} {form}"
        );
    }
}

#[tokio::test]
async fn a_name_whose_reply_was_lost_can_be_taken_again_but_no_other() {
    let server = Server::start();
    let lost = Player::new(&server);
    lost.send(lost.request("/settings", &[("name", "Ann"), ("newcomer", "0123456789abcdef")]))
        .await;
    for code in [200, 422] {
        let player = Player::new(&server);
        let page = player.get("/player").await;
        assert_eq!(
            player.fill_in(&page, "[action$=settings]", &[("name", "Ann")]).await.code,
            code
        );
        server.wait_for_number("SELECT has_returned FROM players WHERE name = 'Ann'", 1).await;
    }
}

#[tokio::test]
async fn a_newcomers_old_page_is_no_way_back_in() {
    let server = Server::start();
    for (name, is_signed_out) in [("Ann", true), ("Bob", false)] {
        let player = Player::new(&server);
        let page = player.get("/").await;
        player.submit(&page, "#restart").await;
        player.post("/settings", &[("name", name)]).await;
        server
            .wait_for_number(&format!("SELECT has_returned FROM players WHERE name = '{name}'"), 1)
            .await;
        if is_signed_out {
            player.make_key().await;
            player.post("/player/sign-out", &[]).await;
        } else {
            server.clock().advance(11 * 60);
        }
        let stranger = Player::new(&server);
        stranger.submit(&page, "#restart").await;
        assert_eq!(stranger.name().await, "");
    }
}

#[tokio::test]
async fn a_key_form_sent_twice_shows_one_key_and_an_old_one_replaces_nothing() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let old = player.get("/player").await;
    for _made_then_replaced in 0..2 {
        let page = player.get("/player").await;
        let (first, second) =
            tokio::join!(player.submit(&page, KEY_FORM), player.submit(&page, KEY_FORM));
        assert_eq!(key_in(&first), key_in(&second));
        assert_eq!(key_in(&first), key_in(&player.submit(&page, KEY_FORM).await));
        assert!(player.submit(&old, KEY_FORM).await.text(".success").contains("was not changed"));
        let elsewhere = Player::new(&server);
        elsewhere.sign_in(key_in(&first), "").await;
        assert_eq!(elsewhere.name().await, "Ann");
    }
}

#[tokio::test]
async fn replacing_a_key_signs_out_other_devices_only_if_asked() {
    let server = Server::start();
    let (laptop, phone) = (Player::named(&server, "Ann").await, Player::new(&server));
    phone.sign_in(&laptop.make_key().await, "").await;
    for (asked, on_the_phone) in [("", "Ann"), ("on", "")] {
        laptop.fill_in(&laptop.get("/player").await, KEY_FORM, &[("sign_out_others", asked)]).await;
        assert_eq!([laptop.name().await, phone.name().await], ["Ann", on_the_phone]);
    }
}

#[tokio::test]
async fn an_old_tab_changes_nobody_else_and_claims_nothing() {
    let server = Server::start();
    let bobs_key = Player::named(&server, "Bob").await.make_key().await;
    let browser = Player::named(&server, "Ann").await;
    let anns_key = browser.make_key().await;
    let old = browser.get("/player").await;
    browser.submit(&old, "[action$=sign-out]").await;
    assert_eq!(browser.fill_in(&old, DELETE_FORM, &CONFIRM).await.code, 409);
    assert_eq!(browser.post("/player/delete", &CONFIRM).await.code, 409);

    browser.sign_in(&bobs_key, "").await;
    for form in [DELETE_FORM, KEY_FORM, "[action$=sign-out]", "[action$=settings]"] {
        let reply = browser.fill_in(&old, form, &[CONFIRM[0], ("name", "Cy")]).await;
        assert!(reply.code == 409 && reply.text("main").contains("nothing was changed"), "{form}");
    }
    assert_eq!(browser.name().await, "Bob");

    browser.sign_in(&anns_key, "leave").await;
    for _twice in 0..2 {
        assert!(
            browser.fill_in(&old, DELETE_FORM, &CONFIRM).await.text(".success").contains("erased")
        );
    }
    assert_eq!(server.number("SELECT count(*) FROM players").await, 1);
}

#[tokio::test]
async fn asking_twice_for_a_known_board_makes_one_game_until_that_is_played() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    server.deal("..*..*...").await;
    let lost = player.play(&player.get("/").await, "open 1 1; open 1 4; open 1 6").await;
    let again = format!("{}/again", lost.game_address());
    let challenge = player.submit(&lost, "[action$=challenge]").await;
    for (path, field) in [
        (&*again, ("", "")),
        (&again, ("step", "3")),
        (challenge.attr(".card", "action"), ("", "")),
        ("/analyze", ("position", "09 01 00 02 02 00 06 00")),
    ] {
        let first = player.post(path, &[field]).await;
        assert_eq!(
            player.post(path, &[field]).await.game_address(),
            first.game_address(),
            "{path}"
        );
        player.play(&first, "open 1 1; flag 1 3").await;
        let fresh = player.post(path, &[field]).await;
        assert_ne!(fresh.game_address(), first.game_address(), "{path}");
        player.play(&fresh, "open 1 1; flag 1 3").await;
    }
}
