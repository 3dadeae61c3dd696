//! Holds the English catalogue and the code to each other, and every other catalogue to the English.

#![cfg(test)]

#[path = "support/files.rs"]
mod files;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use files::files_in;
use regex::Regex;

/// A message as it is written in a catalogue.
struct Definition {
    file: String,
    text: String,
}

/// A place in the code that asks for a message.
#[derive(Debug)]
struct Use {
    file: String,
    key: String,
    arguments: BTreeSet<String>,
}

fn matches(pattern: &str, text: &str) -> BTreeSet<String> {
    // Compiling one for each of thousands of messages would take most of the time.
    thread_local!(static COMPILED: RefCell<BTreeMap<String, Regex>> = RefCell::default());
    COMPILED.with_borrow_mut(|compiled| {
        let regex = compiled.entry(pattern.into()).or_insert_with(|| Regex::new(pattern).unwrap());
        regex.captures_iter(text).map(|found| found[1].to_owned()).collect()
    })
}

fn definitions() -> BTreeMap<String, Definition> {
    definitions_in("en")
}

fn translations() -> Vec<(String, BTreeMap<String, Definition>)> {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    let tags = folders.map(|folder| folder.unwrap().file_name().into_string().unwrap());
    tags.map(|tag| (tag.clone(), definitions_in(&tag))).collect()
}

fn definitions_in(tag: &str) -> BTreeMap<String, Definition> {
    // A message goes on for as long as its lines are indented.
    let message = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\r?\n .*)*)").unwrap();
    let mut all = BTreeMap::new();
    for (file, source) in files_in(&format!("locales/{tag}")) {
        if let Err((_, errors)) = fluent_syntax::parser::parse(source.as_str()) {
            panic!("{file} is not Fluent: {errors:?}");
        }
        for (_, [key, text]) in message.captures_iter(&source).map(|found| found.extract()) {
            let definition = Definition { file: file.clone(), text: text.to_owned() };
            assert!(all.insert(key.to_owned(), definition).is_none(), "{key} is defined twice");
        }
    }
    all
}

/// The other messages that a message uses.
fn references(definition: &Definition) -> BTreeSet<String> {
    matches(r"\{ *([a-z][\w-]*) *\}", &definition.text)
}

/// What a pattern finds in a message, and in those that it uses.
fn found_in(key: &str, pattern: &str, all: &BTreeMap<String, Definition>) -> BTreeSet<String> {
    let definition = all.get(key).unwrap_or_else(|| panic!("{key} is not in the catalogue"));
    let mut found = matches(pattern, &definition.text);
    found.extend(references(definition).iter().flat_map(|key| found_in(key, pattern, all)));
    found
}

/// `message!("key", a, b = …)` in Rust and templates, `"key"|t` in templates, and
/// `message("key", { a, b: … })` in scripts.
fn uses() -> Vec<Use> {
    let call = Regex::new(r#"\bmessage!?\(\s*"([\w-]+)"(?:, \{)?|"([\w-]+)"\|t\b"#).unwrap();
    let comment = Regex::new(r"(?m)^\s*//.*").unwrap();
    let mut uses = Vec::new();
    for (file, code) in ["src", "templates", "static/js"].into_iter().flat_map(files_in) {
        let code = comment.replace_all(&code, "");
        for found in call.captures_iter(&code) {
            let (key, arguments) = match found.get(1) {
                Some(key) => (key.as_str(), argument_names(&code[found.get_match().end()..])),
                None => (&found[2], BTreeSet::new()),
            };
            uses.push(Use { file: file.clone(), key: key.to_owned(), arguments });
        }
    }
    uses
}

/// The first word of each item of a list, up to the bracket that closes it.
fn argument_names(code: &str) -> BTreeSet<String> {
    let (mut depth, mut list) = (0, String::from(","));
    for c in code.chars() {
        match c {
            '(' | '{' => depth += 1,
            ')' | '}' if depth == 0 => break,
            ')' | '}' => depth -= 1,
            _ if depth == 0 => list.push(c),
            _ => {}
        }
    }
    matches(r",\s*(\w+)", &list)
}

#[test]
fn every_message_that_is_used_exists_and_is_given_its_arguments() {
    let all = definitions();
    for Use { file, key, arguments } in uses() {
        assert_eq!(arguments, found_in(&key, r"\$(\w+)", &all), "the arguments of {key} in {file}");
    }
}

#[test]
fn every_message_is_used() {
    let all = definitions();
    let mut used: BTreeSet<String> = uses().into_iter().map(|found| found.key).collect();
    used.extend(all.values().flat_map(references));
    let unused: Vec<&String> = all.keys().filter(|&key| !used.contains(key)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_language_has_the_same_keys_in_the_same_files() {
    let places = |all: &BTreeMap<String, Definition>| -> BTreeSet<String> {
        all.iter()
            .map(|(key, found)| {
                format!("{key} in {}", found.file.rsplit(['/', '\\']).next().unwrap())
            })
            .collect()
    };
    let english = places(&definitions());
    for (tag, all) in translations() {
        let different: Vec<String> = places(&all).symmetric_difference(&english).cloned().collect();
        assert!(different.is_empty(), "{tag}: {different:?}");
    }
}

#[test]
fn every_translation_has_the_arguments_markup_and_cases_of_the_english() {
    let english = definitions();
    for (tag, all) in translations() {
        for key in english.keys().filter(|&key| all.contains_key(key)) {
            for pattern in [r"\$(\w+)", "<(/?[a-z][^>]*)>"] {
                assert_eq!(
                    found_in(key, pattern, &all),
                    found_in(key, pattern, &english),
                    "{key} in {tag}"
                );
            }
            let cases = |all| found_in(key, r"\[([a-z][a-z-]*)\]", all);
            let (wanted, own) = (cases(&english), cases(&all));
            let lacking =
                wanted.difference(&own).find(|case| !["one", "other"].contains(&case.as_str()));
            assert_eq!(lacking, None, "{key} in {tag}");
        }
    }
}

#[test]
fn only_a_message_named_html_holds_markup() {
    for (key, Definition { text, .. }) in translations().into_iter().flat_map(|(_, all)| all) {
        assert!(!text.contains('<') || key.ends_with("-html"), "{key}");
    }
}

#[test]
fn scripts_use_only_the_messages_that_are_sent_to_them_and_those_choose_no_form() {
    let translations = translations();
    for Use { key, .. } in uses().into_iter().filter(|found| found.file.starts_with("static")) {
        for Definition { file, text } in translations.iter().map(|(_, all)| &all[&key]) {
            assert!(file.ends_with("script.ftl") && !text.contains("->"), "{key} in {file}");
        }
    }
}

#[test]
fn no_template_has_words_of_its_own() {
    let without =
        |pattern, text: &str| Regex::new(pattern).unwrap().replace_all(text, " ").into_owned();
    for (file, template) in files_in("templates") {
        // What is left once askama's own syntax, key caps and typed moves are taken out.
        let html = without(
            r"(?s)\{% block script %\}.*?endblock %\}|\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<kbd>.*?</kbd>|<code>.*?</code>",
            &template,
        );
        let mut shown = matches(r">([^<>]*)<", &html);
        shown.extend(matches(r#"(?:aria-label|title|alt)="([^"]*)"#, &html));
        shown.extend(matches(r#"type="submit"[^>]* value="([^"]*)"#, &html));
        // A macro may hold attributes alone, outside any tag.
        shown.retain(|text| text.contains(char::is_alphabetic) && !text.contains("=\""));
        assert_eq!(shown, BTreeSet::new(), "in {file}");
    }
}
