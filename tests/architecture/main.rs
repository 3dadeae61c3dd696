//! Holds `src/` to the rules of `docs/architecture.md`.

#![cfg(test)]

#[path = "../support/files.rs"]
mod files;
mod imports;
mod source;

use imports::{find_cycle, find_service_cycle};
use source::{Source, sources};

/// Each module, and the others that it may use. A module that is not listed is judged as its parent.
const MAY_USE: &[(&str, &str)] = &[
    ("engine", ""),
    ("engine::rules", ""),
    ("engine::solver", "engine::rules"),
    ("engine::proof", "engine::rules engine::solver"),
    ("engine::strategy", "engine::rules engine::solver"),
    ("engine::generator", "engine::rules engine::solver engine::proof"),
    ("engine::fair", "engine::rules engine::solver engine::strategy engine::generator"),
    ("engine::coach", "engine::rules engine::solver engine::strategy engine::proof"),
    (
        "engine::puzzle",
        "engine::rules engine::solver engine::strategy engine::proof engine::generator engine::coach",
    ),
    ("engine::formats", "engine::rules"),
    ("engine::recording", "engine::rules"),
    ("archive", "engine::recording engine::rules"),
    ("model", "engine::rules engine::recording engine::puzzle"),
    ("text", "engine archive model"),
    ("store", "engine::rules engine::recording engine::puzzle model"),
    ("app", "engine archive model store"),
    ("web", "engine archive model text app"),
    ("cli", "engine archive model text store app web"),
];
/// Any module's tests may also deal boards.
const TESTS_MAY_USE: &str = "engine::generator";
const PURE: &[&str] = &["engine", "model", "text"];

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

/// The first path in the file that leads to a module which it may not use.
fn forbidden_path(source: &Source) -> Option<String> {
    let is_within = |path: &[String], module: &str| {
        path.iter().take(module.split("::").count()).eq(module.split("::"))
    };
    source.module.first()?;
    let rule = MAY_USE.iter().rfind(|(module, _)| is_within(&source.module, module));
    let (own, others) = rule.expect("an unlisted module");
    source.paths.iter().find_map(|path| {
        let mut allowed =
            others.split(' ').chain([*own]).chain(path.is_in_tests.then_some(TESTS_MAY_USE));
        let target = path.in_crate().filter(|target| !target.is_empty())?;
        (!allowed.any(|module| is_within(target, module))).then(|| target.join("::"))
    })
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
        assert_eq!(forbidden_path(&source), None, "in {}", source.name());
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

/// A service is a file or a folder directly under `app/`. It can call another only through a field, whose
/// type it must import, so a cycle of calls is a cycle of imports.
#[test]
fn no_services_use_each_other_even_by_way_of_others() {
    assert_eq!(find_service_cycle(&sources()), None);

    let with_no_cycle_of_files = [
        Source::parse("app/games/moves.rs", "use crate::app::rooms::live::Room;"),
        Source::parse("app/games/batch.rs", ""),
        Source::parse("app/rooms/live.rs", "use crate::app::games::batch::Batch;"),
    ];
    assert_eq!(find_cycle(&with_no_cycle_of_files), None);
    assert_eq!(find_service_cycle(&with_no_cycle_of_files).unwrap(), ["games", "rooms", "games"]);
}

#[test]
fn a_breach_is_found_however_it_is_spelled() {
    for code in [
        "use crate::store::Store;",
        "use crate::{engine::rules::Grid, store::Store};",
        "use super::super::generator;",
        "mod tests { fn f() { assert!(super::super::super::coach::is_open()) } }",
    ] {
        assert!(forbidden_path(&Source::parse("engine/proof/step.rs", code)).is_some(), "{code}");
    }
    for code in [
        "fn f() -> u8 { rand::random() }",
        "use rand::{Rng, rng};",
        "use std::{fmt, fs::File};",
        "use std::time; fn f() { time::Instant::now(); }",
        "fn f() { UtcDateTime::now(); }",
        "async fn f() {}",
    ] {
        assert!(impure_path(&Source::parse("engine/rules/grid.rs", code)).is_some(), "{code}");
    }
}
