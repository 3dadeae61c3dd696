//! A room's pages and its stream, on bad networks and in plain browsers.

use reqwest::Method;

use super::race::Race;
use crate::support::{Page, Player, Server};

const RELOADS: &str = r#"http-equiv="refresh""#;

fn has_field(page: &Page) -> bool {
    page.has("main input:not([type=hidden], [type=submit], [readonly])")
}

#[tokio::test]
async fn a_page_reloads_itself_only_if_it_has_nothing_to_fill_in() {
    let (race, [ann, bob, _]) = Race::with(&[]).await;
    let stranger = Player::new(&race);
    for (player, end, reloads) in [
        (&ann, "", true),
        (&bob, "", true),
        (&stranger, "?watch", true),
        (&stranger, "", false),
        (&ann, "/settings", false),
        (&bob, "/settings", false),
    ] {
        let page = player.get(&format!("{}{end}", race.room)).await;
        assert_eq!((page.body.contains(RELOADS), has_field(&page)), (reloads, !reloads), "{end}");
    }
    let refused = race.ask(&bob, "join", &[("name", "ann")]).await;
    assert_eq!(
        (refused.attr("#rename [name=name]", "value"), refused.body.contains(RELOADS)),
        ("ann", false)
    );
}

#[tokio::test]
async fn start_deals_the_board_that_the_host_chose() {
    let (race, [ann, bob, _]) = Race::with(&[]).await;
    let choice = [("level", "expert"), ("variant", "classic")];
    assert_eq!(race.ask(&bob, "settings", &choice).await.code, 403);
    let lobby = race.ask(&ann, "settings", &choice).await;
    assert_eq!(lobby.text("h1 small"), "Expert · 1 life");
    ann.submit(&lobby, "#start").await;
    race.clock().advance(4);
    assert_eq!(race.page(&bob).await.text("#mines-left"), "99");
}

/// A text browser shows what is `hidden`, so only the form's working default button may be.
#[tokio::test]
async fn no_page_hides_words_and_a_race_offers_no_help() {
    let (race, [ann, bob, _]) = Race::with(&[]).await;
    let mut pages = vec![race.page(&ann).await];
    race.start(&ann).await;
    let lost = race.lose(&bob).await;
    pages.extend([race.page(&ann).await, race.page(&bob).await]);
    assert!(!pages.iter().chain([&lost]).any(|page| page.has("[name=button]")));
    race.ask(&ann, "end", &[]).await;
    for path in ["/", "/recordings", "/analyze", &format!("{}/review", lost.game_address())] {
        pages.push(bob.get(path).await);
    }
    for page in pages {
        assert_eq!(page.texts("[hidden]:not(button)").concat(), "", "{}", page.path);
    }
}

#[tokio::test]
async fn a_quiet_room_still_sends_events_and_answers_head() {
    let (race, [ann, ..]) = Race::with(&[]).await;
    let head = ann.send(ann.bare_request(Method::HEAD, &format!("{}/events", race.room))).await;
    assert_eq!((head.code, head.header("content-type")), (200, "text/event-stream"));

    let mut events = ann.events(&race.room).await;
    let first = events.find(|_| true).await;
    race.clock().advance(19);
    assert_eq!(events.find(|_| true).await, first);
}

#[tokio::test]
async fn one_address_with_many_rooms_locks_nobody_out() {
    let server = Server::start();
    let (greedy, other) = (Player::new(&server), Player::new(&server));
    server
        .execute(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1100)
             INSERT INTO rooms (id, level, variant, used_at)
             SELECT format('%016d', i), 'beginner', 1, 1 << 50 FROM n",
        )
        .await;
    for number in 1..=1100 {
        let path = format!("/races/{number:016}?strip");
        assert_eq!(greedy.send(greedy.bare_request(Method::GET, &path)).await.code, 200);
    }
    assert!(other.post("/races", &[]).await.has("#start"));
}
