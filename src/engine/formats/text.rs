//! Decodes text files, whichever encoding and line endings an editor saved them with.

/// Decodes UTF-8, or UTF-16 that has a byte-order mark, and turns every line end into `\n`. Bytes that are
/// neither become U+FFFD. Returns `None` for binary data.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Byte-order marks and zero-width spaces come along with a paste, and Ctrl-Z ends DOS files.
    let text = text
        .replace(['\u{feff}', '\u{200b}', '\u{1a}'], "")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    text.chars().all(|c| !c.is_ascii_control() || c.is_whitespace()).then_some(text)
}

/// Returns each line that is not blank, with its line number counted from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
}
