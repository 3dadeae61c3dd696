//! Playing without script, and making mistakes.

use crate::support::{BEGINNER, Player, Server, words};

#[tokio::test]
async fn a_pressed_square_keeps_the_focus_and_the_mode() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    let page = player.press(&page, "flag", "#r8c3").await;
    assert_eq!(page.state(8, 3), "flag");
    assert_eq!(page.attr("[autofocus]", "id"), "r8c3");
    assert_eq!(page.attr("[name=mode][checked]", "value"), "flag");
    assert!(page.hidden_fields("#restart").contains(&("mode", "flag")));
    assert_eq!(player.press(&page, "flag", "#r8c3").await.state(8, 3), "covered");
}

#[tokio::test]
async fn a_form_sent_twice_has_the_effect_of_once() {
    let server = Server::start();
    let player = Player::new(&server);
    let mut page = player.get("/").await;
    for (mode, state) in [("flag", "flag"), ("flag", "covered"), ("open", "0")] {
        let once = player.press(&page, mode, "#r5c5").await;
        let twice = player.press(&page, mode, "#r5c5").await;
        assert_eq!(twice.state(5, 5), state);
        assert_eq!(twice.moves_address(), once.moves_address());
        assert_eq!(twice.text("#status"), once.text("#status"));
        page = twice;
    }
    assert_eq!(page.attr("[name=revision]", "value"), "3");
}

#[tokio::test]
async fn a_number_chords_in_both_modes_unless_chording_is_off() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, BEGINNER).await;
    let page = player.play(&page, "open 1 1; flag 8 1; flag 8 5; flag 8 9").await;
    assert_eq!(player.press(&page, "open", "#r7c1").await.board()[7], "F4##F###F");
    assert_eq!(player.press(&page, "flag", "#r7c9").await.board()[7], "F4##F##3F");

    let settings = player.post("/settings", &[("chording", "off")]).await;
    assert_eq!(settings.attr("[name=chording][checked]", "value"), "off");
    assert_eq!(player.press(&page, "open", "#r7c5").await.board()[7], "F4##F##3F");
    assert_eq!(player.play(&page, "chord 7 5").await.board()[7], "F4#3F3#3F");
    assert_eq!(player.post("/settings", &[("chording", "maybe")]).await.code, 422);
}

#[tokio::test]
async fn the_typed_move_box_keeps_the_focus() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, "..*.*").await;
    let fields = [page.hidden_fields("#play"), vec![("typed", "on"), ("move", " O 1,1 ")]].concat();
    let page = player.post(page.attr("#play", "action"), &fields).await;
    assert_eq!(page.board(), words(".1###"));
    assert_eq!(page.attr("[autofocus]", "name"), "move");
}

#[tokio::test]
async fn a_bad_move_is_refused_whole_and_kept_as_text() {
    let server = Server::start();
    let (player, before) = Player::dealt(&server, "..*.*").await;
    for (typed, advice) in
        [("open 2 1", "row from 1 to 1 and then a column from 1 to 5"), ("\"><b>", "open, flag")]
    {
        let page = player.play(&before, &format!("flag 1 3;{typed}")).await;
        assert_eq!((page.code, page.board()), (422, before.board()));
        assert!(page.text(".mistake").contains(advice));
        assert_eq!(page.attr("[name=move]", "value"), typed);
    }
    let too_many = player.play(&before, &["flag 1 3"; 501].join(";")).await;
    assert_eq!(too_many.text(".mistake"), "A request may hold at most 500 moves.");
    assert_eq!(player.get("/").await.body, before.body);
}

#[tokio::test]
async fn a_bad_size_is_named_and_kept_and_leaves_the_game_alone() {
    let server = Server::start();
    let (player, before) = Player::dealt(&server, "..*.*").await;
    let custom = |mines| [("level", "custom"), ("rows", "5"), ("cols", "6"), ("mines", mines)];
    let page = player.post("/games", &custom("<22>")).await;
    assert_eq!((page.code, page.board()), (422, before.board()));
    assert_eq!(
        page.text(".mistake"),
        "Mines must be a whole number from 1 to 21 when the board is 5 by 6."
    );
    assert_eq!(page.attr("details[open] [name=mines]", "value"), "<22>");
    assert!(
        player.post("/games", &[("level", "hard")]).await.text(".mistake").contains("beginner,")
    );
    assert_eq!(player.get("/").await.body, before.body);

    let page = player.post("/games", &custom("21")).await;
    let again = player.post("/games", &page.hidden_fields("#restart")).await;
    assert_eq!((again.board(), again.text("#mines-left")), (vec!["######".into(); 5], "21".into()));
    assert_ne!(again.game_address(), page.game_address());
}

#[tokio::test]
async fn htmx_gets_a_fragment_where_a_form_gets_a_redirect() {
    let server = Server::start();
    let (player, page) = Player::dealt(&server, "..*.*").await;
    for (path, field, expected) in [
        (page.moves_address(), ("move", "flag 1 3"), "#r1c3[data-state=flag]"),
        ("/games", ("level", "beginner"), "#board[data-status=ready] #r9c9"),
        ("/settings", ("chording", "off"), "[value=off][checked]"),
    ] {
        assert_eq!(player.send(player.request(path, &[field])).await.code, 303);
        let fragment = player.htmx(path, &[field]).await;
        assert!(fragment.has(expected) && !fragment.body.contains("<html"), "{}", fragment.body);
        let refusal = player.htmx(path, &[(field.0, "?")]).await;
        assert!(refusal.code == 422 && refusal.body.starts_with("<p class=\"mistake\">"));
    }
}

#[tokio::test]
async fn a_paused_game_sends_no_clue_and_ignores_moves() {
    let mut server = Server::start();
    let (player, page) = Player::dealt(&server, "..*.*").await;
    let page = player.play(&page, "open 1 1; flag 1 3").await;
    let paused = player.press(&page, "open", "#pause").await;
    assert_eq!((paused.status(), paused.attr("[autofocus]", "value")), ("paused", "resume"));

    server.clock().advance(3600);
    server.restart();
    let ignored = player.play(&paused, "open 1 5").await;
    assert_eq!((ignored.board(), ignored.text("#mines-left")), (vec!["#####".into()], "1".into()));
    assert_eq!(ignored.attr("#board", "data-elapsed"), paused.attr("#board", "data-elapsed"));
    assert_eq!(player.press(&ignored, "open", "#pause").await.board(), words(".1F##"));
    assert!(player.play(&page, "open 1 4").await.text("#timer").parse::<f64>().unwrap() < 3600.0);
}

#[tokio::test]
async fn each_setting_is_kept_and_leaves_the_others_alone() {
    let server = Server::start();
    let player = Player::new(&server);
    let choices = [
        ("theme", "classic"),
        ("squares", "large"),
        ("chording", "off"),
        ("hold", "700"),
        ("clock", "off"),
    ];
    for choice in choices {
        player.post("/settings", &[choice]).await;
    }
    let refused = player.post("/settings", &[("hold", "5")]).await;
    assert_eq!(
        refused.text(".mistake"),
        "Hold time for a flag must be one of: 200, 300, 450, 700, 1000."
    );
    let page = player.get("/settings").await;
    for (name, value) in choices {
        assert_eq!(page.attr(&format!("[name={name}][checked]"), "value"), value);
    }
    assert!(player.get("/nowhere").await.has("link[href$='classic.css']"));

    // A setting that the catalogue lacks would borrow the words of the last one.
    let titles = page.texts(".setting legend");
    assert_eq!(titles.iter().collect::<std::collections::HashSet<_>>().len(), titles.len());
}
