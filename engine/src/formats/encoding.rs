//! Text as editors and spreadsheets save it.

/// The text in `bytes`, or `None` if they aren't text.
///
/// Every cell symbol is ASCII, so a title in some older encoding does no harm by being misread.
pub(super) fn decode(bytes: &[u8]) -> Option<String> {
    let is_mostly_zero = |first: usize| {
        let zeros = bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
        bytes.len().is_multiple_of(2) && zeros > bytes.len() / 4
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ if is_mostly_zero(1) => utf16(bytes, u16::from_le_bytes),
        _ if is_mostly_zero(0) => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // Ctrl+Z ends a file from DOS.
    let text = text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n");
    let is_binary = |symbol: char| symbol.is_ascii_control() && !symbol.is_whitespace();
    (!text.contains(is_binary)).then_some(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
    // Half a character may be half a cell, so it has to show.
    text.extend(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER));
    text
}
