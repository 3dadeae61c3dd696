//! A system clock that is wrong, and a site that is not in UTC.

use crate::support::{BEGINNER, Clock, Page, Player, Server, winning_moves};

const DAILY: [(&str, &str); 2] = [("level", "beginner"), ("daily", "on")];

fn seconds(page: &Page) -> f64 {
    page.text("#timer").parse().unwrap()
}

/// Plays a game for 100 seconds, lets `happen` happen after `moves`, and wins it.
async fn win_across(server: &mut Server, moves: &str, happen: impl FnOnce(&mut Server)) -> Page {
    let player = Player::new(server);
    player.post("/settings", &[]).await;
    let game = player.open_and(server, "flag 8 1").await;
    server.clock().advance(100);
    player.play(&game, moves).await;
    happen(server);
    player.play(&game, &format!("resume;{}", winning_moves(BEGINNER).join(";"))).await
}

#[track_caller]
fn assert_timed_truly(won: &Page) {
    assert!(
        (100.0..200.0).contains(&seconds(won)) && won.has(".new-best"),
        "{}",
        won.text("#result")
    );
}

#[track_caller]
fn assert_untimed(won: &Page, at_least: f64) {
    assert!(won.text(".record").contains("could not be timed") && won.text("#best") == "–");
    assert!(seconds(won) >= at_least, "{}", seconds(won));
}

#[tokio::test]
async fn a_clock_set_back_while_the_server_runs_changes_no_time() {
    let set_back = |server: &mut Server| server.clock().step(-3600);
    assert_timed_truly(&win_across(&mut Server::start(), "flag 8 3", set_back).await);
}

#[tokio::test]
async fn a_game_that_spans_a_sleep_sets_no_record_and_a_later_one_is_timed_truly() {
    let mut server = Server::start();
    let sleep = |server: &mut Server| server.clock().step(8 * 3600);
    assert_untimed(&win_across(&mut server, "flag 8 3", sleep).await, 28_900.0);
    assert_timed_truly(&win_across(&mut server, "flag 8 3", Server::restart).await);
}

#[tokio::test]
async fn a_reboot_or_a_step_back_across_a_restart_unranks_a_game_unless_it_is_paused() {
    let changes: [fn(&Clock); 3] =
        [Clock::reboot, |clock| clock.step(-2), |clock| clock.step(-3600)];
    for change in changes {
        let mut server = Server::start();
        let restart = |server: &mut Server| {
            server.clock().advance(5);
            change(server.clock());
            server.restart();
        };
        assert_untimed(&win_across(&mut server, "flag 8 3", restart).await, 105.0);
        assert_timed_truly(&win_across(&mut server, "pause", restart).await);
    }
}

#[tokio::test]
async fn a_win_dated_ahead_or_behind_keeps_nobody_off_todays_table() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let mut times = Vec::new();
    for (year, seconds) in [("2099", 100), ("2030", 200), ("1971", 300)] {
        server.clock().set(&format!("{year}-01-02T12:00"));
        times.push(player.win_in(&server, seconds, "open 1 1").await.text("#timer"));
    }
    server.clock().set("2030-01-02T13:00");
    assert_eq!(
        player.get("/leaderboard?period=today").await.texts(".ranking td.time"),
        [&*times[1]]
    );
}

#[tokio::test]
async fn days_turn_at_the_midnight_of_the_sites_zone() {
    let server = Server::with(&["--time-zone", "America/Los_Angeles"]);
    let player = Player::named(&server, "Ann").await;
    // Monday at 3 and Tuesday at 5 in the afternoon there, which are Monday and Wednesday in UTC.
    for time in ["2030-01-07T23:00", "2030-01-09T01:00"] {
        server.clock().set(time);
        player.clear(&server, &player.post("/games", &DAILY).await).await;
    }
    let page = player.get("/daily").await;
    assert!(page.text("main").contains("8 January") && page.text("#streak").contains("2 days"));
    assert!(page.text("main").contains("in 7 hours, at midnight PST"));

    player.win_in(&server, 1, "open 1 1").await;
    for (time, is_listed) in [("2030-01-09T07:59", true), ("2030-01-09T08:00", false)] {
        server.clock().set(time);
        assert_eq!(player.get("/leaderboard?period=today").await.has(".ranking bdi"), is_listed);
    }
}

#[tokio::test]
async fn a_daily_begun_on_its_day_resumes_and_counts_for_an_hour_after_it() {
    for (is_begun, minutes, is_ranked) in [(true, 55, true), (true, 71, false), (false, 11, false)]
    {
        let server = Server::start();
        server.clock().set("2030-01-02T23:50");
        let player = Player::named(&server, "Ann").await;
        let game = player.post("/games", &DAILY).await;
        if is_begun {
            player.play(&game, &game.start()).await;
        }
        let yesterdays = player.get("/daily").await;
        server.clock().advance(60 * minutes);
        let resumed = player.submit(&yesterdays, ".card[aria-label=Beginner]").await;
        assert_eq!(resumed.game_id(), game.game_id());
        player.clear(&server, &resumed).await;
        let table = player.get("/daily?day=2030-01-02").await;
        assert_eq!(table.has(".ranking bdi"), is_ranked, "{is_begun} {minutes}");
    }
}
