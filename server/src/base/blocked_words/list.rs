//! Reads a list of words as people type or paste one.

use std::collections::HashSet;

use minefield_protocol::{ErrorCode, Refusal};
use unicode_normalization::UnicodeNormalization;

use super::Pattern;
use super::letters::is_unspaced;
use crate::base::{limits, text};

const SEPARATORS: [char; 6] = [',', ';', '、', '|', '/', '\t'];
const QUOTES: [char; 8] = ['"', '\'', '“', '”', '‘', '’', '「', '」'];
/// An entry with more, and no quotes, is likelier a list with spaces between its words.
const WORDS_IN_PHRASE: usize = 4;

/// Gives each entry once, in lower case, and with quotes round a phrase. One on each line, they
/// read back as the same list.
pub fn read_list(typed: &str) -> Result<Vec<String>, Refusal> {
    let typed = text::fold_case(&typed.nfkc().filter(|&c| c != '\u{FEFF}').collect::<String>());
    let lines = typed.split(['\n', '\r']).map(str::trim).filter(|line| !line.starts_with("# "));
    let items = lines.flat_map(|line| without_bullet(line).split(SEPARATORS));
    let is_wrapping = |c: char| c.is_whitespace() || matches!(c, '[' | ']' | '。');
    let items: Vec<&str> =
        items.map(|item| item.trim_matches(is_wrapping)).filter(|it| !it.is_empty()).collect();

    let (mut entries, mut seen) = (Vec::new(), HashSet::new());
    for item in &items {
        for entry in read_item(item, items.len() == 1)? {
            let entry = text::clean(&entry, &limits::LISTED_WORD)?;
            if Pattern::new(&entry).is_none() {
                let message = format!("{entry:?} has no letters to match");
                return Err(Refusal::new(ErrorCode::BlankText, message));
            }
            let needs_quotes = entry.contains(' ') || without_bullet(&entry) != entry;
            let entry = if needs_quotes { format!("\"{entry}\"") } else { entry };
            entries.extend(seen.insert(entry.clone()).then_some(entry));
        }
    }
    if entries.len() > limits::LISTED_WORDS {
        let (most, count) = (limits::LISTED_WORDS, entries.len());
        let message = format!("a list has at most {most} entries, not {count}");
        return Err(Refusal::new(ErrorCode::TooLarge, message).with_most(most));
    }
    Ok(entries)
}

/// Drops the `- ` or `12.` that begins a line of a list.
fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after_number.strip_prefix(['.', ')', '、']).filter(|rest| {
        after_number.len() < line.len() && !rest.starts_with(|c: char| c.is_ascii_digit())
    });
    let bulleted = || ["- ", "* ", "•"].iter().find_map(|bullet| line.strip_prefix(bullet));
    numbered.or_else(bulleted).unwrap_or(line)
}

/// What stands between two separators is one entry, unless its spaces are separators too.
fn read_item(item: &str, is_whole_list: bool) -> Result<Vec<String>, Refusal> {
    let inner = item.trim_matches(QUOTES);
    let words: Vec<&str> = inner.split_whitespace().collect();
    let is_quoted = item.starts_with(QUOTES) && item.ends_with(QUOTES) && !inner.contains('"');
    if is_quoted || words.len() == 1 {
        Ok(vec![words.join(" ")])
    } else if words.iter().all(|word| word.contains(is_unspaced)) {
        Ok(words.into_iter().map(|word| word.trim_matches(QUOTES).to_owned()).collect())
    } else if is_whole_list || words.len() > WORDS_IN_PHRASE || inner.contains('"') {
        let start: String = item.chars().take(limits::LISTED_WORD.characters).collect();
        let message = format!(
            "{start:?} could be several words or one phrase: put commas or line breaks between \
             words, and quotes round a phrase"
        );
        Err(Refusal::new(ErrorCode::BadSettings, message))
    } else {
        Ok(vec![words.join(" ")])
    }
}
