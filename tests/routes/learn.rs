//! The course and its drills.

use scraper::{ElementRef, Selector};
use serde_json::Value;

use crate::support::{Page, Player, Server, run};

fn within<'a>(element: ElementRef<'a>, selector: &str) -> Vec<ElementRef<'a>> {
    element.select(&Selector::parse(selector).unwrap()).collect()
}

#[tokio::test]
async fn the_solver_confirms_every_claim_of_every_diagram() {
    let server = Server::start();
    let page = Player::new(&server).get("/learn").await;
    let mut claims = 0;
    for figure in page.all("figure:has(figcaption)") {
        let caption: String = within(figure, "figcaption")[0].text().collect();
        let (squares, width) =
            (within(figure, "[data-state]"), within(figure, "[scope=col]").len());
        let glyphs: Vec<&str> = squares
            .iter()
            .map(|square| square.attr("data-state").filter(|state| state.len() == 1).unwrap_or("H"))
            .collect();
        let rows: Vec<String> = glyphs.chunks(width).map(<[_]>::concat).collect();
        let mines = within(figure, "table")[0].attr("data-mines").unwrap();
        let position = format!("{width}x{}x{mines}\n{}", rows.len(), rows.join("\n"));
        let report = run(&["analyze", "--json", "-"], &position).expect(&caption);
        let risks: Vec<Vec<Option<f64>>> = serde_json::from_value(
            serde_json::from_str::<Value>(&report).unwrap()["probability"].take(),
        )
        .unwrap();
        let risks = risks.concat();
        let least = risks.iter().flatten().copied().fold(1.0, f64::min);

        for (square, risk) in squares.iter().zip(&risks) {
            let claimed = match (square.attr("data-hint"), square.attr("data-state")) {
                (Some("safe"), _) => 0.0,
                (Some("mine"), _) | (_, Some("flag")) => 1.0,
                (Some("guess"), _) => least,
                _ => continue,
            };
            assert_eq!(*risk, Some(claimed), "{caption}\n{position}");
            claims += 1;
        }
        for quoted in caption
            .split_whitespace()
            .filter_map(|word| word.trim_end_matches('.').strip_suffix('%'))
        {
            assert!(
                risks.iter().flatten().any(|risk| format!("{:.0}", 100.0 * risk) == quoted),
                "{caption}"
            );
        }
    }
    assert!(claims >= page.all("figure:has(figcaption)").len(), "{claims}");
}

#[tokio::test]
async fn each_lessons_drill_checks_and_explains_an_answer() {
    let server = Server::with(&["--rate-limit", "off"]);
    let player = Player::new(&server);
    let course = player.get("/learn").await;
    let drills = course.attrs("a[href^='/learn/']", "href");
    assert_eq!(drills.len(), 8);
    for address in drills.iter().map(|link| link.split('?').next().unwrap()) {
        let drill = player.get(&format!("{address}?seed=1")).await;
        let mut verdicts = Vec::new();
        for name in drill.attrs(".diagram [type=submit]", "name") {
            let answer = player.get(&format!("{address}?seed=1&{name}=x")).await;
            assert!(answer.has("[data-hint]") && answer.text("#answer").contains(", column "));
            verdicts.push(answer.has(".right"));
        }
        assert_eq!(
            player.get(address).await.text(".drill"),
            player.get(address).await.text(".drill")
        );
        assert!(verdicts.contains(&true) && verdicts.contains(&false), "{address}");
    }
}

/// The first answer to a drill that is right, or that is wrong.
async fn answer(player: &Player, address: &str, is_right: bool) -> Page {
    for name in player.get(address).await.attrs(".diagram [type=submit]", "name") {
        let page = player.get(&format!("{address}&{name}=x")).await;
        if page.has(".right") == is_right {
            return page;
        }
    }
    panic!("{address} has no such answer");
}

#[tokio::test]
async fn a_lesson_scores_first_tries_and_stores_nothing_until_it_is_finished() {
    let server = Server::start();
    let player = Player::new(&server);
    let missed = answer(&player, "/learn/subtraction?seed=1", false).await;
    assert!(missed.has("[data-hint=safe]"));
    let mut page = answer(&player, missed.attr("#retry", "href"), true).await;
    for _ in 0..3 {
        page = answer(&player, page.attr("#next", "href"), true).await;
    }
    assert_eq!(page.text("#round"), "Question 4 of 4. Score: 3.");
    assert_eq!(server.number("SELECT count(*) FROM players").await, 0);

    let finish = player.request("/learn/subtraction", &page.hidden_fields("[method=post]"));
    assert_eq!(player.send(finish).await.header("location"), "/learn#patterns");
    let course = player.post("/learn/subtraction", &[("score", "1")]).await;
    assert_eq!(course.texts(".score"), ["✓", "✓ Done. Your best score is 3 out of 4."]);
}
