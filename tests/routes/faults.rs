//! A killed process, a full disk and a locked database.

use std::time::Duration;

use futures_util::future::join_all;
use sqlx::Connection;

use crate::support::{BEGINNER, Page, Player, Server, arbiter_file, winning_moves};

/// Flags square after square until the server is gone. Returns how many were answered.
async fn flag_until_cut_off(player: &Player, page: &Page) -> usize {
    for answered in 0..10_000 {
        let (after, flag) =
            (answered.to_string(), format!("flag {} {}", answered / 100 + 1, answered % 100 + 1));
        let fields = [
            ("page", "0123456789abcdef"),
            ("after", &after),
            ("revision", &after),
            ("move", &flag),
        ];
        match player
            .request(page.moves_address(), &fields)
            .header("HX-Request", "true")
            .send()
            .await
        {
            Ok(reply) => assert_eq!(reply.status(), 200),
            Err(_) => return answered,
        }
    }
    panic!("the server was never killed");
}

#[tokio::test]
async fn a_kill_under_load_loses_no_answered_move() {
    let mut server = Server::start();
    let size = [("level", "custom"), ("rows", "100"), ("cols", "100"), ("mines", "9")];
    let mut games = Vec::new();
    for _ in 0..12 {
        let player = Player::new(&server);
        games.push((player.post("/games", &size).await, player));
    }
    let load = join_all(games.iter().map(|(page, player)| flag_until_cut_off(player, page)));
    let kill = async {
        while server.number("SELECT ifnull(sum(applied), 0) FROM pages").await < 1200 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        server.kill();
    };
    let (answered, ()) = tokio::join!(load, kill);
    server.restart();
    for ((_, player), answered) in games.iter().zip(answered) {
        // One more may have been stored, with its answer still on the way.
        let flags = player.get("/").await.all("[data-state=flag]").len();
        assert!((answered..=answered + 1).contains(&flags), "{flags} of {answered}");
    }
}

/// The winning moves fail and leave no trace. Once `mend` has run, they win.
async fn assert_play_survives(
    server: &Server,
    player: &Player,
    page: &Page,
    mend: impl AsyncFnOnce(),
) {
    let win = winning_moves(BEGINNER).join(";");
    let failed = player.play(page, &win).await;
    assert_eq!((failed.code, failed.header("retry-after")), (503, "2"));
    assert!(failed.text("main").contains("cannot save"));
    assert_eq!(player.get("/").await.board(), page.board());
    assert_eq!(server.number("SELECT count(*) FROM results").await, 0);

    mend().await;
    let won = player.play(page, &win).await;
    assert_eq!((won.status(), won.text("#best")), ("won", won.text("#timer")));
}

#[tokio::test]
async fn a_locked_database_fails_a_move_whole_and_play_resumes() {
    let server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let page = player.open_and(&server, "flag 8 1").await;
    let mut intruder = server.database().await;
    let lock = intruder.begin_with("BEGIN EXCLUSIVE").await.unwrap();
    assert_play_survives(&server, &player, &page, async || lock.rollback().await.unwrap()).await;
}

#[tokio::test]
async fn a_nearly_full_disk_refuses_what_is_new_and_lets_a_game_finish() {
    let mut server = Server::start();
    let player = Player::named(&server, "Ann").await;
    let page = player.open_and(&server, "flag 8 1").await;
    server.restart_with(&["--min-free-disk", "1000PB"]);
    for refused in [
        player.post("/games", &[("level", "expert")]).await,
        player.post("/races", &[]).await,
        player.upload("/recordings", arbiter_file(100, true)).await,
        Player::new(&server).post("/settings", &[]).await,
    ] {
        assert!(refused.code == 507 && refused.text("main").contains("short of disk space"));
    }
    assert_eq!(player.clear(&server, &page).await.status(), "won");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_fails_a_move_whole_and_play_resumes() {
    let mut server = Server::start();
    server.restart_to_limit_files();
    let player = Player::named(&server, "Ann").await;
    let page = player.open_and(&server, "flag 8 1").await;
    server.let_files_grow(Some(10_000)).await;
    assert_play_survives(&server, &player, &page, async || server.let_files_grow(None).await).await;
}
