//! The sections of the site, and the row of levels.

use crate::support::{Player, Server};

#[tokio::test]
async fn each_page_marks_its_section_and_its_tab() {
    let server = Server::start();
    let player = Player::new(&server);
    for (path, marked) in [
        ("/", &["Play"][..]),
        ("/daily", &["Play"]),
        ("/practice", &["Puzzles", "From my games"]),
        ("/leaderboard", &["Friends", "Leaderboard"]),
        ("/learn", &["Learn", "Lessons"]),
        ("/learn/patterns", &["Learn"]),
        ("/settings", &["You", "Settings"]),
        ("/nowhere", &[]),
    ] {
        let page = player.get(path).await;
        assert_eq!(page.texts(".masthead nav a"), ["Play", "Puzzles", "Friends", "Learn", "You"]);
        assert_eq!(page.texts(":is(.masthead, .tabs) [aria-current]"), marked, "{path}");
    }
}

#[tokio::test]
async fn custom_remembers_the_last_size() {
    let server = Server::start();
    let player = Player::new(&server);
    player
        .post("/games", &[("level", "custom"), ("rows", "7"), ("cols", "21"), ("mines", "30")])
        .await;
    let page = player.post("/games", &[("level", "expert")]).await;
    assert_eq!(page.attrs(".custom:not([open]) label input", "value"), ["7", "21", "30"]);
}
