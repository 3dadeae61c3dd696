//! Works out the answer to a puzzle from its page alone, as a player must.

use serde_json::Value;

use super::{Page, run};

/// The covered squares of a puzzle, by the names of their controls.
pub struct Answers {
    pub right: Vec<String>,
    pub wrong: Vec<String>,
}

impl Answers {
    /// Asks the `analyze` command which squares meet the goal of the puzzle on `page`.
    pub fn to(page: &Page) -> Self {
        let (rows, mines) = (page.board(), page.attr("#board", "data-mines"));
        let position = format!("{}x{}x{mines}\n{}", rows[0].len(), rows.len(), rows.join("\n"));
        let report = run(&["analyze", "--json", "-"], &position).expect(&position);
        let risks = serde_json::from_str::<Value>(&report).unwrap()["probability"].take();
        let risks = serde_json::from_value::<Vec<Vec<Option<f64>>>>(risks).unwrap().concat();
        let squares = page.all("#board [data-state]");
        let covered: Vec<(String, f64)> = (squares.iter().zip(risks))
            .filter(|(square, _)| square.attr("data-state") == Some("covered"))
            .map(|(square, risk)| (square.attr("name").unwrap().to_owned(), risk.unwrap()))
            .collect();
        let wanted = match page.attr("#puzzle", "data-goal") {
            "mine" => 1.0,
            _ => covered.iter().map(|square| square.1).fold(1.0, f64::min),
        };
        let names = |is_right| {
            let squares =
                covered.iter().filter(|(_, risk)| ((risk - wanted).abs() < 1e-9) == is_right);
            squares.map(|(name, _)| name.clone()).collect()
        };
        Self { right: names(true), wrong: names(false) }
    }

    pub fn pick(&self, is_right: bool) -> &str {
        if is_right { &self.right[0] } else { &self.wrong[0] }
    }
}
