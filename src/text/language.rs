//! A language that the site can be read in.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use icu_locale::{LanguageIdentifier, Locale, LocaleExpander};

use super::catalogue::{Catalogue, is_html};
use super::message::{Message, message};
use super::squares::SquareLabels;

pub struct Language {
    /// The language tag, such as `en`. It is also the name of the language's folder in `locales/`.
    pub tag: String,
    /// The language's name in that language, such as "English".
    pub name: String,
    id: LanguageIdentifier,
    catalogue: Catalogue,
    pub squares: SquareLabels,
}

impl Language {
    /// Returns every available language, one for each folder in `locales/`, with English first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
            let mut all: Vec<_> = Catalogue::tags().into_iter().map(Language::load).collect();
            all.sort_by_key(|language| language.tag != "en");
            all
        });
        &ALL
    }

    pub fn english() -> &'static Self {
        &Self::all()[0]
    }

    /// Returns the available language for a tag such as `es-MX` or `zh-TW`, preferring one in the same writing system.
    pub fn matching(tag: &str) -> Option<&'static Self> {
        let wanted = with_script(tag)?;
        let same_language = Self::all().iter().filter(|known| known.id.language == wanted.language);
        same_language.min_by_key(|known| known.id.script != wanted.script)
    }

    /// Returns the available language for a tag, if it is in the same writing system. So `zh-TW` has none.
    pub fn matching_script(tag: &str) -> Option<&'static Self> {
        let script = with_script(tag)?.script;
        Self::matching(tag).filter(|known| known.id.script == script)
    }

    fn load(tag: String) -> Self {
        let catalogue = Catalogue::load(&tag);
        let name = catalogue.format(&message!("language-name")).into_owned();
        let id = with_script(&tag).unwrap_or(LanguageIdentifier::UNKNOWN);
        Self { tag, name, id, squares: SquareLabels::new(&catalogue), catalogue }
    }

    pub fn format(&self, message: &Message) -> Cow<'_, str> {
        self.catalogue.format(message)
    }

    /// Translates `message`, and leaves out any HTML tags. It must contain no user input, which would stay HTML-escaped.
    pub fn format_plain(&self, message: &Message) -> String {
        let text = self.format(message);
        if is_html(message.key) {
            text.split(['<', '>']).step_by(2).collect()
        } else {
            text.into_owned()
        }
    }

    /// Returns the messages, by key, that `static/js/messages.js` uses in the browser.
    pub fn script_messages(&self) -> BTreeMap<&str, Cow<'_, str>> {
        self.catalogue.script_messages().collect()
    }
}

/// Parses a language tag, and fills in the writing system that it implies, such as `Hant` for `zh-TW`.
fn with_script(tag: &str) -> Option<LanguageIdentifier> {
    let mut id = Locale::try_from_str(&tag.trim().replace('_', "-")).ok()?.id;
    LocaleExpander::new_common().maximize(&mut id);
    Some(id)
}
