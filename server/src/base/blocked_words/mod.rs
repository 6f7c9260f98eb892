//! The words that an admin keeps out of names and chat.
//!
//! An entry matches whole words, so "ass" leaves "class" alone. Chinese has no spaces to tell where
//! a word ends, so there an entry matches anywhere, and the allowed list rescues innocent words.

mod letters;
mod list;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;

use minefield_protocol::{ErrorCode, Refusal, SettingsRequest, WordLists};

use self::letters::{Letter, is_unspaced, letters};
pub use self::list::read_list;

#[derive(Default)]
pub struct BlockedWords {
    blocked: Patterns,
    allowed: Patterns,
}

impl BlockedWords {
    pub fn new(lists: &WordLists) -> Self {
        Self { blocked: Patterns::new(&lists.blocked), allowed: Patterns::new(&lists.allowed) }
    }

    /// The refusal doesn't say which word, as the list is for admins alone.
    pub fn check(&self, text: &str) -> Result<(), Refusal> {
        if !self.are_in(text) {
            return Ok(());
        }
        Err(Refusal::new(ErrorCode::BlockedWord, "that holds a word which this server blocks"))
    }

    pub fn check_settings(&self, settings: &SettingsRequest) -> Result<(), Refusal> {
        let tournament = settings.tournament.as_ref().and_then(|it| it.name.as_ref());
        settings.name.iter().chain(tournament).try_for_each(|name| self.check(name))
    }

    pub fn are_in(&self, text: &str) -> bool {
        if self.blocked.0.is_empty() {
            return false;
        }
        let text = letters(text);
        let allowed: Vec<_> = self.allowed.matches(&text).collect();
        let mut blocked = self.blocked.matches(&text);
        blocked.any(|found| !allowed.iter().any(|innocent| excuses(innocent, &found)))
    }
}

/// An allowed word excuses a match that it overlaps, unless it is only a part of that match.
fn excuses(innocent: &Range<usize>, found: &Range<usize>) -> bool {
    let overlaps = innocent.start < found.end && found.start < innocent.end;
    let is_part = found.start <= innocent.start && innocent.end <= found.end && innocent != found;
    overlaps && !is_part
}

/// By their first letter.
#[derive(Default)]
struct Patterns(HashMap<char, Vec<Pattern>>);

impl Patterns {
    fn new(entries: &[String]) -> Self {
        let mut by_first = HashMap::<char, Vec<Pattern>>::new();
        for pattern in entries.iter().filter_map(|entry| Pattern::new(entry)) {
            by_first.entry(pattern.letters[0].c).or_default().push(pattern);
        }
        Self(by_first)
    }

    fn matches(&self, text: &[Letter]) -> impl Iterator<Item = Range<usize>> {
        text.iter().enumerate().flat_map(move |(at, first)| {
            let patterns = self.0.get(&first.c).into_iter().flatten();
            let found = patterns.filter(move |pattern| pattern.is_at(text, at));
            found.map(move |pattern| at..at + pattern.letters.len())
        })
    }
}

struct Pattern {
    /// At least one.
    letters: Vec<Letter>,
    /// A `*` at either end lets the word go on there.
    open_start: bool,
    open_end: bool,
}

impl Pattern {
    fn new(entry: &str) -> Option<Self> {
        let all = letters(entry.trim_matches('"'));
        let is_kept = |letter: &Letter| letter.c != '*';
        let (first, last) = (all.iter().position(is_kept)?, all.iter().rposition(is_kept)?);
        // Several stars hide letters, as in "f***", and must be there in the text too.
        let (first, open_start) = if first == 1 { (1, true) } else { (0, false) };
        let open_end = last + 2 == all.len();
        let letters = all[first..all.len() - usize::from(open_end)].to_vec();
        Some(Self { letters, open_start, open_end })
    }

    fn is_at(&self, text: &[Letter], at: usize) -> bool {
        let end = at + self.letters.len();
        let Some(found) = text.get(at..end) else { return false };
        let pairs = || found.iter().zip(&self.letters);
        if pairs().any(|(theirs, ours)| theirs.c != ours.c) {
            return false;
        }
        // "a s s" is the word spelled out, while "pen is" is two other words.
        let is_spelled_out = found[1..].iter().all(|letter| letter.follows_gap);
        let has_its_gaps =
            pairs().skip(1).all(|(theirs, ours)| ours.follows_gap || !theirs.follows_gap);
        (is_spelled_out || has_its_gaps)
            && (self.open_start || self.may_part(text, at))
            && (self.open_end || self.may_part(text, end))
    }

    /// Whether a match may begin or end just before the letter at `index`.
    fn may_part(&self, text: &[Letter], index: usize) -> bool {
        let Some([before, after]) = index.checked_sub(1).and_then(|it| text.get(it..=index)) else {
            return true;
        };
        // One Chinese character is a part of many words, so it must stand alone or be repeated.
        let is_in_word = self.letters.len() == 1
            && is_unspaced(before.c)
            && is_unspaced(after.c)
            && before.c != after.c
            && !after.follows_gap;
        after.starts_word && !is_in_word
    }
}
