//! The names that players choose.

use std::str::FromStr;

use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizer;
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};

const MAX_CHARACTERS: usize = 32;
/// The most combining marks on one letter. It suits every script, and more would overlap the lines around the name.
const MAX_STACKED_MARKS: usize = 4;
/// The variation selector that phone keyboards add to ask for an emoji in colour.
const EMOJI_STYLE: char = '\u{fe0f}';
/// The zero-width non-joiner. Like `JOINER`, it changes how the letters or emoji on either side of it connect.
const NON_JOINER: char = '\u{200c}';
const JOINER: char = '\u{200d}';
const BLANK_BRAILLE: char = '\u{2800}';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    shown: String,
    plain: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong {
        limit: usize,
    },
    /// The name contains this invisible or control character.
    Invisible(char),
    /// The name has more than `limit` combining marks, such as accents, on one letter.
    Stacked {
        limit: usize,
    },
    Taken,
}

impl Name {
    /// Parses a name. Returns `Ok(None)` for blank text, which means that the player wants no name.
    pub fn parse_or_none(text: &str) -> Result<Option<Self>, NameError> {
        (!text.trim().is_empty()).then(|| text.parse()).transpose()
    }

    pub fn shown(&self) -> &str {
        &self.shown
    }

    /// Returns the form used to compare names, which ignores letter case and variants such as full-width letters.
    pub fn plain(&self) -> &str {
        &self.plain
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        // The emoji style selector is dropped unless the name has a joiner: only a joined emoji sequence needs it.
        let text = text.trim().replace(|c| c == EMOJI_STYLE && !text.contains(JOINER), "");
        let words = text.split(|c| category(c) == GeneralCategory::SpaceSeparator);
        let spaced = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let shown = ComposingNormalizer::new_nfc().normalize(&spaced).into_owned();
        if let Some(invisible) = first_invisible(&shown) {
            return Err(NameError::Invisible(invisible));
        }
        if shown.chars().all(|c| c == ' ' || is_mark(c)) {
            return Err(NameError::Empty);
        }
        if shown.chars().count() > MAX_CHARACTERS {
            return Err(NameError::TooLong { limit: MAX_CHARACTERS });
        }
        if shown.split(|c| !is_mark(c)).any(|marks| marks.chars().count() > MAX_STACKED_MARKS) {
            return Err(NameError::Stacked { limit: MAX_STACKED_MARKS });
        }
        Ok(Self { plain: fold(&shown), shown })
    }
}

/// Returns the form used to compare names: NFKC-normalised, in upper case, and without joiners or emoji selectors.
fn fold(name: &str) -> String {
    let nfkc = ComposingNormalizer::new_nfkc();
    let name = name.replace([NON_JOINER, JOINER, EMOJI_STYLE], "");
    let folded = CaseMapper::new().fold_string(&nfkc.normalize(&name)).to_uppercase();
    nfkc.normalize(&folded).into_owned()
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

fn is_mark(c: char) -> bool {
    GeneralCategoryGroup::Mark.contains(category(c))
}

/// Returns the first invisible character, apart from the joiners that Persian, Sinhala and many emoji need.
fn first_invisible(name: &str) -> Option<char> {
    let padded: Vec<char> = format!(" {name} ").chars().collect();
    let can_join = |c: char| c == EMOJI_STYLE || !(c.is_ascii() || is_invisible(c));
    padded.array_windows().find_map(|&[before, c, after]| {
        let is_needed = match c {
            // A Malayalam word may end in a virama and a joiner.
            JOINER | NON_JOINER => can_join(before) && (can_join(after) || is_mark(before)),
            EMOJI_STYLE => !before.is_ascii() && !is_invisible(before),
            _ => false,
        };
        (is_invisible(c) && !is_needed).then_some(c)
    })
}

fn is_invisible(c: char) -> bool {
    let unprintable = GeneralCategoryGroup::Other.union(GeneralCategoryGroup::Separator);
    (c != ' ' && unprintable.contains(category(c)))
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        || c == BLANK_BRAILLE
}

#[cfg(test)]
mod tests {
    use icu_properties::props::Cased;

    use super::*;

    fn shown(text: &str) -> Result<String, NameError> {
        text.parse().map(|name: Name| name.shown)
    }

    #[test]
    fn any_script_is_welcome_and_stray_spaces_go() {
        for name in ["Zoë", "山田 太郎", "محمد", "श्रीनिवास", "น้ำผึ้ง", "O'Neil <3", "💣"]
        {
            assert_eq!(shown(name).unwrap(), name);
        }
        assert_eq!(shown(" Zoe\u{308}\u{a0} ❤\u{fe0f}\r\n").unwrap(), "Zoë ❤");
    }

    #[test]
    fn joiners_are_kept_where_they_join_and_make_no_second_name() {
        for name in
            ["علی\u{200c}رضا", "ශ්\u{200d}රී", "അവന്\u{200d}", "👩\u{200d}💻", "🏳\u{fe0f}\u{200d}🌈"]
        {
            let (joined, bare): (Name, Name) =
                (name.parse().unwrap(), name.replace([JOINER, NON_JOINER], "").parse().unwrap());
            assert_eq!((joined.shown(), joined.plain()), (name, bare.plain()));
        }
        for name in ["\u{200d}علی", "علی\u{200d}", "ع\u{200d}\u{200d}ل"] {
            assert_eq!(shown(name), Err(NameError::Invisible(JOINER)));
        }
    }

    #[test]
    fn spellings_of_one_name_collide() {
        let plain = |text: &str| text.parse::<Name>().unwrap().plain;
        for (a, b) in
            [("ZOË", "zoe\u{308}"), ("Straße", "STRASSE"), ("ΟΔΟΣ", "οδοσ"), ("Ａｎｎ", "ann")]
        {
            assert_eq!(plain(a), plain(b));
        }
        assert_ne!(plain("Zoe"), plain("Zoë"));
    }

    #[test]
    fn every_character_folds_as_it_did_in_the_names_that_are_stored() {
        let nfkc = |text: &str| ComposingNormalizer::new_nfkc().normalize(text).into_owned();
        // ICU may know newer letters than the standard library. Names with such letters are folded again at start-up.
        let is_known = |c: char| c.is_alphabetic() || !CodePointSetData::new::<Cased>().contains(c);
        for c in ('\0'..=char::MAX).filter(|&c| !is_invisible(c) && is_known(c)) {
            // Also test `c` after a letter, so that a sigma is word-final and an accent has a base.
            for name in [format!("{c}"), format!("a{c}")] {
                assert_eq!(fold(&name), nfkc(&nfkc(&name).to_lowercase().to_uppercase()), "{c:?}");
            }
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for c in
            "\0\n\u{ad}\u{200b}\u{200d}\u{202e}\u{2028}\u{2800}\u{3164}\u{e000}\u{e0041}".chars()
        {
            assert_eq!(shown(&format!("a{c}b")), Err(NameError::Invisible(c)));
        }
        assert_eq!(shown(" \u{301}"), Err(NameError::Empty));
        assert!(shown(&"字".repeat(32)).is_ok());
        assert_eq!(shown(&"字".repeat(33)), Err(NameError::TooLong { limit: MAX_CHARACTERS }));
        assert_eq!(
            shown(&format!("x{}", "\u{301}".repeat(5))),
            Err(NameError::Stacked { limit: MAX_STACKED_MARKS })
        );
    }
}
