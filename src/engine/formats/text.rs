//! Text as editors save it.

/// Reads UTF-8, UTF-16 of either byte order, or Latin-1, with any line ends, as lines that end in
/// `\n`. `None` means that it is not text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    // With no byte-order mark, UTF-16 shows itself by the zero byte beside each Latin letter.
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), str::to_owned),
    };
    // Byte-order marks and zero-width spaces come along with a paste, and Ctrl-Z ends DOS files.
    let text = text
        .replace(['\u{feff}', '\u{200b}', '\u{1a}'], "")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    text.chars().all(|c| !c.is_ascii_control() || c.is_whitespace()).then_some(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

/// Each line that is not blank, with its number from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
}
