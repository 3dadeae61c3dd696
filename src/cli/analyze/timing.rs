//! The `analyze` command's account of where the time went, in one recording and across several.

use std::fmt::Write;

use crate::cli::board::Dimensions;
use crate::engine::coach::{Finding, Habits};
use crate::engine::rules::{Kind, Part, TimeSpent};
use crate::text::{Language, Message, message, timing};

/// The won recordings so far, with their files' names, for each size and variant in the order that they were met.
#[derive(Default)]
pub struct Wins(Vec<(Kind, Vec<String>, Vec<TimeSpent>)>);

fn english(message: &Message) -> String {
    Language::english().format_plain(message)
}

/// Returns a line for each part that took some of a game's time.
pub fn parts_of(spent: &TimeSpent) -> String {
    let mut lines = String::new();
    for part in Part::ALL.into_iter().filter(|&part| spent.parts[part].as_millis() >= 5) {
        _ = writeln!(
            lines,
            "  {:<24}{:>8.2} s",
            english(&timing::name(part)),
            spent.parts[part].as_secs_f64()
        );
    }
    if lines.is_empty() {
        lines
    } else {
        format!("{}:\n{lines}", english(&message!("time-heading")))
    }
}

impl Wins {
    pub fn add(&mut self, name: &str, kind: Kind, spent: TimeSpent) {
        match self.0.iter_mut().find(|(other, ..)| *other == kind) {
            Some((_, names, all)) => {
                names.push(name.into());
                all.push(spent);
            }
            None => self.0.push((kind, vec![name.into()], vec![spent])),
        }
    }

    /// Returns a summary for each size that has several wins. It takes the first that was read for the oldest.
    pub fn summaries(&self) -> impl Iterator<Item = String> {
        let several = self.0.iter().filter(|(_, names, _)| names.len() > 1);
        several
            .filter_map(|(kind, names, all)| Some(summary(*kind, names, &Habits::of(*kind, all)?)))
    }
}

fn summary(kind: Kind, names: &[String], habits: &Habits) -> String {
    let mut text = format!("{} wins, {}\n", names.len(), Dimensions::from(kind.size));
    for sentence in [timing::headline(habits)].into_iter().chain(timing::findings(habits)) {
        _ = writeln!(text, "{}", english(&sentence));
    }
    let [own, reference] = timing::columns(habits).map(|heading| english(&heading));
    _ = writeln!(text, "  {:<24}{own:>20}{reference:>26}", "");
    for part in Part::ALL {
        let other = habits.reference.map_or(0.0, |reference| reference[part]);
        _ = writeln!(
            text,
            "  {:<24}{:>18.2} s{other:>24.2} s",
            english(&timing::name(part)),
            habits.own[part]
        );
    }
    let shows_part = matches!(habits.finding, Finding::WorkOn(_));
    _ = writeln!(text, "{}", english(&message!("habits-examples", shows_part)));
    for &(index, delay) in &habits.examples {
        _ = writeln!(
            text,
            "  {}, move {}: {:.2} s",
            names[index],
            delay.step,
            delay.time.as_secs_f64()
        );
    }
    if habits.has_norm() {
        _ = writeln!(text, "{}", english(&message!("habits-norms")));
    }
    text
}
