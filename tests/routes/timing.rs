//! Where the time went: in a review, in the statistics and on the command line.

use serde_json::Value;

use crate::support::{BEGINNER, Page, Player, Server, run};

/// Wins a strip in five moves. The fourth, which one number shows, comes after a long stop.
/// The waits are long, so that the real time that the requests take cannot change the figures' first digits.
async fn win_with_a_stop(server: &Server) -> (Player, String) {
    let (player, page) = Player::dealt(server, "..*..*.").await;
    for (seconds, action) in
        [(0, "o 1 1"), (10, "f 1 3"), (10, "o 1 4"), (280, "o 1 5"), (10, "o 1 7")]
    {
        server.clock().advance(seconds);
        player.play(&page, action).await;
    }
    (player, format!("{}/review", page.game_address()))
}

fn squares(page: &Page) -> String {
    page.attrs("#viewport input", "value").concat()
}

#[tokio::test]
async fn a_review_opens_on_its_story_and_a_square_leads_to_its_moment() {
    let server = Server::start();
    let (player, review) = win_with_a_stop(&server).await;
    let story = player.get(&review).await;
    assert!(story.text("#moments").contains("The longest stop at 30"));
    assert!(story.text("#time-spent [data-part=stalls]").starts_with("Long stops 1"));

    let heat = player.get(&format!("{review}?view=time")).await;
    assert_eq!(heat.attrs("[data-shade='4']", "name"), ["r1c5"]);
    let moment = player.get(&format!("{review}?view=time&r1c5=1")).await;
    assert_eq!(moment.path, format!("{review}?step=4&view=time"));
    assert_eq!(
        (squares(&moment).as_str(), moment.attr("[data-played]", "name")),
        (".1F1###", "r1c5")
    );
    assert!(moment.text("#caption").ends_with("and one number was enough to see it."));
    assert!(moment.text("#reasons").contains("already has its mine"));
}

#[tokio::test]
async fn a_shorter_way_is_stepped_beside_the_players_own_clicks() {
    let server = Server::start();
    let (player, review) = win_with_a_stop(&server).await;
    let route = player.get(&format!("{review}?view=route")).await;
    assert_eq!(route.texts("#legend b"), ["4", "5"]);
    assert_eq!(
        (route.all("[data-route]").len(), route.attrs("[data-shade]:not([data-route])", "name")),
        (4, vec!["r1c3"])
    );
    let first = player.get(route.attr("#first", "href")).await;
    assert_eq!(squares(&player.get(first.attr("#next", "href")).await), ".1#####");
}

#[tokio::test]
async fn the_parts_of_a_recording_add_up_and_several_are_summed_up() {
    let server = Server::start();
    let (player, review) = win_with_a_stop(&server).await;
    let file = player.get(&review.replace("review", "replay.evf")).await.bytes;
    let found: Value =
        serde_json::from_str(&run(&["analyze", "--json", "-"], &file).unwrap()).unwrap();
    let parts = found["time_spent"].as_object().unwrap();
    let sum: f64 = parts.values().map(|seconds| seconds.as_f64().unwrap()).sum();
    assert!(parts.len() == 9 && (sum - found["seconds"].as_f64().unwrap()).abs() < 1e-6);
    assert_eq!(found["opening_clicks"], 0);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("win.evf").to_string_lossy().into_owned();
    std::fs::write(&path, file).unwrap();
    let report = run(&["analyze", &path, &path], "").unwrap();
    assert!(
        report.contains("2 wins, 1 by 7 with 2 mines") && report.contains("win.evf, move 4: 28")
    );
}

#[tokio::test]
async fn wins_are_measured_in_the_background_and_compared_with_earlier_ones() {
    let server = Server::start();
    let (player, _) = Player::dealt(&server, BEGINNER).await;
    player.win_in(&server, 200, "open 1 1").await;
    let latest = player.win_in(&server, 100, "open 1 1").await;
    server.wait_for_number("SELECT count(spent) FROM timings", 2).await;
    let stats = player.get("/stats").await;
    assert_eq!(stats.text("#finding h3"), "Compared with your own earlier wins");
    assert!(stats.text("#finding p").ends_with("seconds less in each game than before."));
    assert_eq!((stats.all("#parts polyline").len(), stats.has("#measuring")), (9, false));
    assert_eq!(
        stats.attr("#finding a", "href"),
        format!("{}/review?step=2", latest.game_address())
    );
}

#[tokio::test]
async fn ten_fast_expert_wins_name_the_part_to_work_on() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    for _ in 0..10 {
        let game =
            player.play(&player.post("/games", &[("level", "expert")]).await, "open 8 8").await;
        server.clock().advance(60);
        player.clear(&server, &game).await;
    }
    server.wait_for_number("SELECT count(spent) = count(*) FROM timings", 1).await;
    // Random boards would give random parts, so every win is given the same ones.
    server
        .execute(
            "UPDATE timings SET spent = json_array(json_array(27000, 0, 0, 0, 0, 33000, 0, 0, 0),
        json_set(spent -> 1, '$[5]', json_array(33000, 2)), spent -> 2)",
        )
        .await;
    let stats = player.get("/stats").await;
    assert_eq!(stats.text("#finding h3"), "What to work on: Long stops");
    assert!(stats.text("#finding p").contains("32.8 seconds more"));
    assert_eq!(
        (stats.all("#finding a").len(), stats.attr("#parts [aria-current]", "data-part")),
        (3, "stalls")
    );
}
