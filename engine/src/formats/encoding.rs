//! Turns the bytes of a board file into text.

/// The text in `bytes`, with `\n` for every line ending. It is read as UTF-8 unless a byte-order
/// mark says UTF-16, and invalid bytes become U+FFFD.
///
/// A title in another encoding does no harm by being misread, and a misread row is refused. ASCII in
/// UTF-16 without a mark has a NUL beside each character, and those are ignored. Two NULs in a row
/// involve some other character, so they count as invalid.
pub(super) fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\0\0", "\u{fffd}").replace('\0', "");
    // Ctrl+Z ends a file from DOS.
    text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether `symbol` is a control character that text files don't contain.
pub(super) fn is_binary(symbol: char) -> bool {
    symbol.is_ascii_control() && !symbol.is_whitespace()
}
