//! A language that the site can be read in.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::catalogue::Catalogue;
use super::message::Message;
use super::squares::SquareLabels;

pub struct Language {
    /// Such as `en`. It is also the name of its folder in `locales/`.
    pub tag: &'static str,
    catalogue: Catalogue,
    pub squares: SquareLabels,
}

impl Language {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::load("en"));
        &ENGLISH
    }

    fn load(tag: &'static str) -> Self {
        let catalogue = Catalogue::load(tag);
        Self { tag, squares: SquareLabels::new(&catalogue), catalogue }
    }

    pub fn format(&self, message: &Message) -> Cow<'_, str> {
        self.catalogue.format(message)
    }

    /// What `static/js/messages.js` reads.
    pub fn script_messages(&self) -> BTreeMap<&str, Cow<'_, str>> {
        self.catalogue.script_messages().collect()
    }
}
