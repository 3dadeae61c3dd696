//! Moving a player's games to another site, or to another player.

use crate::support::{BEGINNER, Player, Server, arbiter_file};

#[tokio::test]
async fn an_archive_takes_every_game_to_another_site() {
    let (here, there) = (Server::start(), Server::start());
    let player = Player::named(&here, "Ann").await;
    player.win_in(&here, 30, "flag 9 9; open 1 1").await;
    player.win_in(&here, 40, "hint").await;
    player.upload_files(&[("a", &arbiter_file(20, false))]).await;
    let archive = player.get("/player/games.tar.gz").await.bytes;

    let visitor = Player::new(&there);
    assert_eq!(visitor.upload_files(&[("all", &archive)]).await.attr("#counts", "data-added"), "3");
    let figures = async |player: &Player| -> Vec<String> {
        let csv = player.get("/player/games.csv").await.body;
        let kept = |line: &str| {
            [0, 8, 9, 10, 11, 12].map(|column| line.split(',').nth(column).unwrap()).join(",")
        };
        csv.lines().map(kept).collect()
    };
    assert_eq!(figures(&visitor).await, figures(&player).await);
    assert_eq!(there.number("SELECT count(*) FROM results WHERE unranked = 'helped'").await, 1);
    let cut = visitor.upload_files(&[("cut", &archive[..archive.len() / 2])]).await;
    assert!(cut.text("#files").contains("damaged or cut short"));
}

#[tokio::test]
async fn joining_two_players_keeps_one_of_each_recording() {
    let server = Server::start();
    let (laptop, phone) = (Player::new(&server), Player::new(&server));
    let [first, second] = [20, 30].map(|pace| arbiter_file(pace, true));
    laptop.upload_files(&[("a", &first)]).await;
    phone.upload_files(&[("a", &first), ("b", &second)]).await;
    phone.sign_in(&laptop.make_key().await, "merge").await;
    assert_eq!(laptop.get("/stats").await.all(".history tbody tr").len(), 2);
}

/// Plays three restarts, a win, a no-guess win and a loss that is made in one request.
async fn play_a_mixed_sitting(server: &Server, player: &Player) {
    for _ in 0..3 {
        let page = player.post("/games", &[("level", "expert")]).await;
        player.play(&page, "open 8 15").await;
        player.post("/games", &[("level", "beginner")]).await;
    }
    player.win_in(server, 30, "flag 9 9").await;
    let page = player.post("/games", &[("level", "beginner"), ("no_guess", "on")]).await;
    let page = player.play(&page, "open 5 5").await;
    server.clock().advance(20);
    player.clear(server, &page).await;
    server.deal(BEGINNER).await;
    player.play(&player.get("/").await, "open 1 1; open 8 1").await;
}

#[tokio::test]
async fn totals_are_the_same_on_the_second_site_and_the_first_gains_nothing() {
    let (here, there) = (Server::start(), Server::start());
    let player = Player::named(&here, "Ann").await;
    play_a_mixed_sitting(&here, &player).await;
    assert_eq!(here.number("SELECT count(*) FROM results WHERE ending = 'restarted'").await, 3);
    let archive = player.get("/player/games.tar.gz").await.bytes;

    let visitor = Player::new(&there);
    visitor.upload("/recordings", archive.clone()).await;
    for (server, player) in [(&here, &player), (&there, &visitor)] {
        let stats = player.get("/stats").await;
        let rows = stats.texts("#totals tbody tr");
        assert!(
            rows[0].contains("Beginner 2 1 50%") && rows[1].contains("Beginner 1 1 100%"),
            "{rows:?}"
        );
        assert!(rows[1].to_lowercase().contains("no-guess"), "{rows:?}");
        let excused = "SELECT count(*) FROM results WHERE unranked IN ('helped', 'other-rules')";
        assert_eq!(server.number(excused).await, 0);
    }

    let games = here.number("SELECT count(*) FROM games").await;
    assert_eq!(player.upload("/recordings", archive).await.attr("#counts", "data-added"), "0");
    assert_eq!(here.number("SELECT count(*) FROM games").await, games);
}

#[tokio::test]
async fn the_question_before_joining_two_players_counts_no_restart() {
    let server = Server::start();
    let key = Player::named(&server, "Ann").await.make_key().await;
    let phone = Player::named(&server, "Bo").await;
    play_a_mixed_sitting(&server, &phone).await;
    let question = phone.sign_in(&key, "").await.text("main");
    assert!(question.contains("3 games"), "{question}");
}
