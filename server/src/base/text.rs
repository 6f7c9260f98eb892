//! Checks the text that players write. It stays plain text, so nothing is escaped or stripped here.

use minefield_protocol::{ErrorCode, PlayerId, Refusal, SettingsRequest};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::limits::{self, TextLimit};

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

pub fn clean_if_given(text: Option<&str>, limit: &TextLimit) -> Result<Option<String>, Refusal> {
    text.map(|text| clean(text, limit)).transpose()
}

pub fn clean_unless_blank(text: &str, limit: &TextLimit) -> Result<Option<String>, Refusal> {
    clean_if_given(Some(text).filter(|text| !text.trim().is_empty()), limit)
}

/// A reason that was left blank is none.
pub fn clean_reason(reason: Option<String>) -> Result<Option<String>, Refusal> {
    clean_unless_blank(&reason.unwrap_or_default(), &limits::REASON)
}

/// Cleans the text that a room's settings hold.
pub fn clean_settings(settings: &mut SettingsRequest) -> Result<(), Refusal> {
    if let Some(name) = settings.tournament.as_mut().and_then(|it| it.name.as_mut()) {
        *name = clean(name, &limits::TOURNAMENT_NAME)?;
    }
    settings.name = clean_if_given(settings.name.as_deref(), &limits::ROOM_NAME)?;
    Ok(())
}

/// For comparing text in any letter case. Going by way of capitals unites ß with ss, and ς with σ.
pub fn fold_case(text: &str) -> String {
    text.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect()
}

/// Controls, line separators, and the embeddings, overrides and isolates that reorder other text.
fn disturbs_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// With spaces, and marks that have nothing to sit on.
fn is_invisible(c: char) -> bool {
    c.is_whitespace() || is_combining_mark(c) || is_ignorable(c)
}

/// Unicode's default-ignorables and the blank Braille cell.
pub fn is_ignorable(c: char) -> bool {
    matches!(
        u32::from(c),
        0xAD | 0x61C | 0x115F | 0x1160 | 0x180E | 0x200B..=0x200F | 0x2060..=0x206F | 0x2800
            | 0x3164 | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFFC | 0x1BCA0..=0x1BCA3
            | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF
    )
}

/// A player's name for plain text, where nothing else can show that they are a bot account.
pub fn labelled(player: PlayerId, name: &str) -> String {
    if player.is_bot() { format!("{name} [bot]") } else { name.to_owned() }
}
