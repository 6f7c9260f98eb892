//! Text in the form in which words are compared: one letter case, one width, and nothing invisible.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::text::is_ignorable;

#[derive(Clone, Copy)]
pub struct Letter {
    pub c: char,
    /// As after a gap, in `BigWord`, in `word99`, and at each symbol and Chinese character.
    pub starts_word: bool,
    /// A space, hyphen, full stop or the like came before it.
    pub follows_gap: bool,
}

pub fn letters(text: &str) -> Vec<Letter> {
    let is_variation_selector = |c| matches!(c, '\u{FE00}'..='\u{FE0F}');
    let visible = text.chars().filter(|&c| !is_ignorable(c) && !is_variation_selector(c));
    let (mut letters, mut previous) = (Vec::new(), None);
    for c in visible.nfkc() {
        if is_gap(c) {
            previous = None;
            continue;
        }
        let mut follows_gap = previous.is_none();
        let mut starts_word = previous.is_none_or(|previous| !continues_word(previous, c));
        // By way of capitals, as in `fold_case`, and so ß gives two letters.
        for c in c.to_uppercase().flat_map(char::to_lowercase) {
            letters.push(Letter { c, starts_word, follows_gap });
            (starts_word, follows_gap) = (false, false);
        }
        previous = previous.filter(|_| is_combining_mark(c)).or(Some(c));
    }
    letters
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | '_' | '.' | '\'' | '’' | '·' | '・' | '‐'..='―')
}

fn continues_word(previous: char, c: char) -> bool {
    let is_spaced_letter = |c: char| c.is_alphabetic() && !is_unspaced(c);
    let starts_capitalised_word = previous.is_lowercase() && c.is_uppercase();
    is_combining_mark(c)
        || (previous.is_numeric() && c.is_numeric())
        || (is_spaced_letter(previous) && is_spaced_letter(c) && !starts_capitalised_word)
}

/// Thai, Lao, Burmese, Khmer, Japanese and Chinese, which put no spaces between words, and Korean,
/// which joins endings to them.
pub fn is_unspaced(c: char) -> bool {
    matches!(
        u32::from(c),
        0xE00..=0xEFF | 0x1000..=0x109F | 0x1780..=0x17FF | 0x3040..=0x30FF | 0x3400..=0x9FFF
            | 0xAC00..=0xD7AF | 0x20000..=0x3FFFF
    )
}
