//! Keeps the module arrows of `docs/architecture.md` pointing one way.

#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

/// Each module, and the others that it may use.
const MAY_USE: &[(&str, &[&str])] = &[
    ("rules", &[]),
    ("solver", &["rules"]),
    ("generator", &["rules", "solver"]),
    ("coach", &["rules", "solver", "generator"]),
    ("formats", &["rules"]),
    ("store", &["rules"]),
    ("app", &["rules", "solver", "generator", "coach", "store"]),
    ("web", &["rules", "solver", "coach", "formats", "app"]),
    ("cli", &["rules", "solver", "formats", "generator", "store", "app", "web"]),
];
const PURE: &[&str] = &["rules", "solver", "generator", "coach", "formats"];
const IMPURE_WORDS: &[&str] =
    &["async ", "std::fs", "std::io", "std::env", "SystemTime", "Instant", "rand::rng("];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![(path.to_owned(), fs::read_to_string(path).unwrap())],
    }
}

#[test]
fn every_module_uses_only_those_below_it() {
    for folder in
        fs::read_dir(src()).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
    {
        let (module, allowed) =
            MAY_USE.iter().find(|(name, _)| folder.ends_with(name)).expect("unlisted module");
        for (file, text) in sources(&folder) {
            for rest in text.split("crate::").skip(1) {
                let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(
                    used == *module || allowed.contains(&used),
                    "{} uses `{used}`",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn the_core_knows_no_io_clock_or_ambient_randomness() {
    for (file, text) in PURE.iter().flat_map(|module| sources(&src().join(module))) {
        for word in IMPURE_WORDS {
            assert!(!text.contains(word), "{} uses `{word}`", file.display());
        }
    }
}
