//! English for counts.

use std::fmt::Display;

/// `1 mine`, `2 mines`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
