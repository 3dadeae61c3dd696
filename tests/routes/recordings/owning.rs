//! Which recordings are a player's own, and taking them away again.

use crate::support::{Player, Server, arbiter_file};

async fn totals(player: &Player) -> String {
    player.get("/stats").await.texts("#totals tbody tr").concat()
}

#[tokio::test]
async fn a_recording_that_is_only_looked_at_counts_for_nothing_until_it_is_kept() {
    let server = Server::start();
    let player = Player::new(&server);
    let review = player.upload("/analyze", arbiter_file(20, true)).await;
    assert!(review.text("#keep").contains("only looking") && review.has("#viewport [data-state]"));
    let stored = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM players)";
    assert_eq!(server.number(stored).await, 0);

    for _press in 0..2 {
        assert!(player.submit(&review, "#keep").await.has("#news"));
        assert!(totals(&player).await.starts_with("Recorded Beginner 1 1 100%"));
    }
}

#[tokio::test]
async fn removing_a_recording_or_an_upload_works_out_bests_and_totals_again() {
    let server = Server::start();
    let player = Player::new(&server);
    let [fast, middling, slow] = [20, 30, 40].map(|pace| arbiter_file(pace, true));
    player.upload("/recordings", slow.clone()).await;
    let lost = arbiter_file(20, false);
    let upload = player.upload_files(&[("a", &middling), ("b", &slow), ("c", &lost)]).await;
    let review = player.upload("/recordings", fast).await;
    let assert_totals = async |counts: &str, best: &str| {
        let totals = totals(&player).await;
        assert!(totals.contains(counts) && totals.contains(best), "{counts} in {totals}");
    };
    assert_totals("4 3 75%", "0.40").await;

    let stranger = Player::named(&server, "Eve").await;
    for page in [&review, &upload] {
        stranger.post(page.attr("#remove", "action"), &[]).await;
    }
    assert_eq!(stranger.get(&upload.path).await.code, 404);
    assert_totals("4 3 75%", "0.40").await;

    player.submit(&review, "#remove").await;
    assert_totals("3 2 67%", "0.60").await;
    for _press in 0..2 {
        assert_eq!(player.submit(&upload, "#remove").await.code, 200);
        assert_totals("1 1 100%", "0.80").await;
    }
}

#[tokio::test]
async fn a_page_left_open_across_a_sign_out_uploads_to_nobody() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    player.make_key().await;
    let page = player.get("/recordings").await;
    player.post("/player/sign-out", &[]).await;
    let fields = page.hidden_fields("#upload");
    assert_eq!(player.upload_with(&fields, &[("a", &arbiter_file(20, true))]).await.code, 409);
    assert_eq!(server.number("SELECT count(*) FROM players").await, 1);
    assert_eq!(server.number("SELECT count(*) FROM games").await, 0);
}

#[tokio::test]
async fn recordings_have_no_figures_of_luck() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    player.win_in(&server, 9, "flag 8 1").await;
    player.upload("/recordings", arbiter_file(20, true)).await;
    for (series, has_luck) in [("classic", true), ("recorded", false)] {
        let page = player.get(&format!("/stats?level=beginner&series={series}")).await;
        assert_eq!(page.text("main").contains("Skill and luck"), has_luck, "{series}");
    }
}
