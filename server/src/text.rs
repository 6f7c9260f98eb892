//! Checks the text that players write. It stays plain text, so nothing is escaped or stripped here.

use minefield_protocol::{ErrorCode, Refusal};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::limits::TextLimit;

/// Gives the text trimmed and in normal form, or says what is wrong with it.
pub fn clean(text: &str, limit: &TextLimit) -> Result<String, Refusal> {
    let TextLimit { what, characters, bytes } = *limit;
    let text: String = text.trim().nfc().collect();
    if let Some(found) = text.chars().find(|&c| disturbs_layout(c)) {
        let message = format!(
            "a {what} can't hold the control or direction character U+{:04X}",
            u32::from(found)
        );
        return Err(Refusal::new(ErrorCode::BadCharacter, message));
    }
    if text.chars().all(is_invisible) {
        let message = format!("a {what} needs at least one visible character");
        return Err(Refusal::new(ErrorCode::BlankText, message));
    }
    if text.len() > bytes || text.graphemes(true).count() > characters {
        let message = format!("a {what} has at most {characters} characters, in {bytes} bytes");
        return Err(Refusal::new(ErrorCode::TextTooLong, message).with_most(characters));
    }
    Ok(text)
}

/// Controls, line separators, and the embeddings, overrides and isolates that reorder other text.
fn disturbs_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Spaces, marks with nothing to sit on, Unicode's default-ignorables and the blank Braille cell.
fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || is_combining_mark(c)
        || matches!(
            u32::from(c),
            0xAD | 0x61C | 0x115F | 0x1160 | 0x180E | 0x200B..=0x200F | 0x2060..=0x206F | 0x2800
                | 0x3164 | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFFC | 0x1BCA0..=0x1BCA3
                | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF
        )
}
