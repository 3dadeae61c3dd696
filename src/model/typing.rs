//! Normalises numbers and commands that were typed on keyboards for other scripts.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizer;
use icu_properties::props::{BidiControl, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};

/// Turns every script's decimal digits and commas, and full-width letters, into ASCII.
pub fn in_ascii(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let is_shown = |&c: &char| !CodePointSetData::new::<BidiControl>().contains(c);
    let plain = |c| match c {
        '،' | '、' | '٬' => ',',
        // NFKC would also make digits of `²` and `①`, which are no way to write a number.
        '！'..='～' | '\u{3000}' => narrow(c),
        _ => digit(c).unwrap_or(c),
    };
    text.chars().filter(is_shown).map(plain).collect()
}

fn narrow(c: char) -> char {
    ComposingNormalizer::new_nfkc().normalize_iter([c].into_iter()).next().unwrap_or(c)
}

/// Returns the ASCII form of a decimal digit of any script. Unicode keeps each set of digits in order from zero.
fn digit(c: char) -> Option<char> {
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_digit = |&code: &u32| categories.get32(code) == GeneralCategory::DecimalNumber;
    let first = (0..=u32::from(c)).rev().take_while(is_digit).last()?;
    char::from_digit((u32::from(c) - first) % 10, 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_of_any_script_are_read_and_nothing_else_becomes_one() {
        for typed in ["１９０", "١٩٠", "\u{200f}۱۹۰", "१९०", "๑๙๐", "𝟙𝟡𝟘"]
        {
            assert_eq!(in_ascii(typed), "190");
        }
        assert_eq!(in_ascii("ｏｐｅｎ　３、４"), "open 3,4");
        assert_eq!(in_ascii("2² ① é"), "2² ① é");
    }
}
