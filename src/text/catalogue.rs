//! One language's messages: the Fluent files of its folder in `locales/`.

use std::borrow::Cow;
use std::collections::BTreeSet;

use askama::filters::{Html, escape};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use rust_embed::Embed;

use super::message::{Argument, Message, message};

#[derive(Embed)]
#[folder = "locales"]
struct Files;

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The keys of the messages in `script.ftl`, which the browser's JavaScript uses.
    script_keys: Vec<String>,
}

/// Whether the message with this key contains HTML. Its arguments are escaped, unless they are such messages too.
pub fn is_html(key: &str) -> bool {
    key.ends_with("-html")
}

impl Catalogue {
    /// Returns the tags of the available languages, which are the folder names in `locales/`.
    pub fn tags() -> BTreeSet<String> {
        Files::iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned())).collect()
    }

    /// Loads the messages of the language `tag`. Malformed entries are skipped; `tests/catalogues.rs` checks for them.
    pub fn load(tag: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // Pages isolate players' names with `<bdi>`, so Fluent's invisible Unicode isolation marks are not needed.
        bundle.set_use_isolating(false);
        let mut script_keys = Vec::new();
        for path in Files::iter() {
            let name = path.strip_prefix(tag).and_then(|rest| rest.strip_prefix('/'));
            let Some((name, file)) = name.zip(Files::get(&path)) else { continue };
            let source = String::from_utf8_lossy(&file.data).into_owned();
            let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
            if name == "script.ftl" {
                script_keys.extend(resource.entries().filter_map(|entry| match entry {
                    Entry::Message(message) => Some(message.id.name.to_owned()),
                    _ => None,
                }));
            }
            bundle.add_resource_overriding(resource);
        }
        let mut catalogue = Self { bundle, script_keys };
        // Fluent applies a language's plural rules to numbers, but not its decimal separator.
        if catalogue.format(&message!("decimal-mark")) == "," {
            catalogue.bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
                _ => None,
            }));
        }
        catalogue
    }

    /// Translates `message`. A message that the catalogue lacks is returned as its key, so the page still renders.
    pub fn format(&self, message: &Message) -> Cow<'_, str> {
        let arguments = message.arguments.iter().map(|(name, argument)| {
            let text = match argument {
                Argument::Number(number) => return (*name, FluentValue::Number(number.clone())),
                Argument::Text(text) => Cow::Borrowed(text.as_str()),
                Argument::Message(inner) => self.format(inner),
            };
            let is_markup = matches!(argument, Argument::Message(inner) if is_html(inner.key));
            if is_html(message.key) && !is_markup {
                let Ok(escaped) = escape(text, Html);
                (*name, escaped.to_string().into())
            } else {
                (*name, text.into())
            }
        });
        self.format_key(message.key, Some(&arguments.collect()))
    }

    /// Returns the key and text of each message in `script.ftl`, with `{$name}` placeholders for JavaScript to fill.
    pub fn script_messages(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        self.script_keys.iter().map(|key| (key.as_str(), self.format_key(key, None)))
    }

    fn format_key(&self, key: &str, arguments: Option<&FluentArgs>) -> Cow<'_, str> {
        match self.bundle.get_message(key).and_then(|message| message.value()) {
            Some(pattern) => self.bundle.format_pattern(pattern, arguments, &mut Vec::new()),
            None => Cow::Owned(key.to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::message;

    #[test]
    fn a_players_text_stays_text_in_a_message_that_holds_markup() {
        let (english, name) = (Catalogue::load("en"), "<b>{ $games }");
        let sentence = message!("result-named-html", name);
        assert_eq!(
            english.format(&sentence),
            "You are on the leaderboard as <bdi>&#60;b&#62;{ $games }</bdi>."
        );
    }
}
