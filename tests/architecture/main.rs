//! Holds `src/` to the rules of `docs/architecture.md`.

#![cfg(test)]

#[path = "../support/files.rs"]
mod files;
mod imports;
mod source;

use imports::find_cycle;
use source::{Source, sources};

/// Each module, and the others that it may use.
const MAY_USE: &[(&str, &[&str])] = &[
    ("rules", &[]),
    ("solver", &["rules"]),
    ("proof", &["rules", "solver", "generator"]),
    ("strategy", &["rules", "solver", "generator"]),
    ("generator", &["rules", "solver", "proof"]),
    ("fair", &["rules", "solver", "strategy", "generator"]),
    ("coach", &["rules", "solver", "strategy", "proof", "generator"]),
    ("formats", &["rules"]),
    ("recording", &["rules"]),
    ("archive", &["recording", "rules"]),
    ("model", &["rules", "recording"]),
    (
        "text",
        &[
            "rules",
            "solver",
            "strategy",
            "proof",
            "generator",
            "coach",
            "formats",
            "recording",
            "archive",
            "model",
        ],
    ),
    ("store", &["rules", "recording", "model"]),
    (
        "app",
        &[
            "rules",
            "solver",
            "proof",
            "generator",
            "fair",
            "coach",
            "recording",
            "archive",
            "model",
            "store",
        ],
    ),
    (
        "web",
        &[
            "recording",
            "archive",
            "rules",
            "solver",
            "proof",
            "generator",
            "coach",
            "formats",
            "model",
            "text",
            "app",
        ],
    ),
    (
        "cli",
        &[
            "rules",
            "solver",
            "strategy",
            "proof",
            "coach",
            "formats",
            "recording",
            "archive",
            "generator",
            "model",
            "text",
            "store",
            "app",
            "web",
        ],
    ),
];
const PURE: &[&str] = &[
    "recording",
    "rules",
    "solver",
    "strategy",
    "proof",
    "generator",
    "coach",
    "formats",
    "model",
    "text",
];

/// Crates and modules whose job is input, output or threads.
const IMPURE_ROOTS: &[&str] = &[
    "std::env",
    "std::fs",
    "std::io",
    "std::net",
    "std::process",
    "std::thread",
    "axum",
    "sqlx",
    "tokio",
    "tracing",
];
/// Names that are impure wherever they are imported from.
const IMPURE_NAMES: &[&str] =
    &["async", "eprintln", "println", "Instant", "SystemTime", "now_utc", "SysRng", "ThreadRng"];

/// A module that the file uses but may not.
fn forbidden_module(source: &Source) -> Option<&str> {
    let own = source.module.first()?;
    let (_, allowed) = MAY_USE.iter().find(|(name, _)| name == own).expect("an unlisted module");
    let mut used = source.paths.iter().filter_map(|path| path.in_crate()?.first());
    used.find(|&name| name != own && !allowed.contains(&name.as_str())).map(String::as_str)
}

fn impure_path(source: &Source) -> Option<String> {
    let is_impure = |path: &&source::Path| {
        let names: Vec<&str> = path.segments.iter().map(String::as_str).collect();
        // Every function at the root of `rand` draws on the thread's own generator.
        let is_ambient =
            matches!(names[..], ["rand", name] if name.starts_with(char::is_lowercase));
        is_ambient
            || names.len() > 1 && names.ends_with(&["now"])
            || names.iter().any(|name| IMPURE_NAMES.contains(name))
            || IMPURE_ROOTS
                .iter()
                .any(|root| names.starts_with(&root.split("::").collect::<Vec<_>>()))
    };
    source.paths.iter().find(is_impure).map(|path| path.segments.join("::"))
}

#[test]
fn every_module_uses_only_those_below_it() {
    for source in sources() {
        assert_eq!(forbidden_module(&source), None, "in {}", source.name());
    }
}

#[test]
fn the_core_knows_no_io_clock_or_ambient_randomness() {
    for source in sources() {
        if source.module.first().is_some_and(|module| PURE.contains(&module.as_str())) {
            assert_eq!(impure_path(&source), None, "in {}", source.name());
        }
    }
}

#[test]
fn no_files_import_each_other_even_by_way_of_others() {
    assert_eq!(find_cycle(&sources()), None);

    let through_a_re_export = [
        Source::parse("app/mod.rs", "mod error; mod game; pub use error::Error;"),
        Source::parse("app/error.rs", "use super::game; const N: u8 = game::LIMIT;"),
        Source::parse("app/game.rs", "use super::Error;"),
    ];
    assert_eq!(
        find_cycle(&through_a_re_export).unwrap(),
        ["app::error", "app::game", "app::error"]
    );
}

#[test]
fn a_breach_is_found_however_it_is_spelled() {
    for code in [
        "use crate::store::Store;",
        "use crate::{rules::Grid, store::Store};",
        "use super::super::store;",
        "mod tests { fn f() { assert!(super::super::super::store::is_open()) } }",
    ] {
        assert_eq!(forbidden_module(&Source::parse("rules/grid.rs", code)), Some("store"));
    }
    for code in [
        "fn f() -> u8 { rand::random() }",
        "use rand::{Rng, rng};",
        "use std::{fmt, fs::File};",
        "use std::time; fn f() { time::Instant::now(); }",
        "fn f() { UtcDateTime::now(); }",
        "async fn f() {}",
    ] {
        assert!(impure_path(&Source::parse("rules/grid.rs", code)).is_some(), "{code}");
    }
}
