//! Tells a title or a note from a row with a mistake in it. To skip such a row would silently
//! change the board.

use std::collections::BTreeSet;

use super::line::{Line, Symbol};
use crate::formats::encoding;

/// Fewer cells in a run than this are just punctuation, as in "Loading...".
const SHORTEST_RUN: usize = 4;

/// What the sound rows of a grid look like.
pub(super) struct RowShape {
    pub width: usize,
    pub symbols: BTreeSet<char>,
    /// Whether spaces or delimiters stand between all the cells.
    pub is_spaced: bool,
    pub is_cell: fn(char) -> bool,
}

impl RowShape {
    pub fn uses(&self, symbol: &Symbol) -> bool {
        self.symbols.contains(&symbol.is)
    }

    pub fn has_numbers(&self) -> bool {
        self.symbols.range('1'..='8').next().is_some()
    }

    /// Whether `line`, which has something in it that is no cell, may still be meant as a row.
    pub fn could_be_row(&self, line: &Line) -> bool {
        !counts_columns(line)
            && (self.is_mistyped(line)
                || self.is_garbled(line)
                || self.holds_row(line)
                || self.has_words_as_cells(line))
    }

    /// About as long as a row, with one or two kinds of wrong symbol.
    fn is_mistyped(&self, line: &Line) -> bool {
        let symbols = || line.symbols.iter().map(|symbol| symbol.is);
        let kinds: BTreeSet<char> = symbols().filter(|&is| !(self.is_cell)(is)).collect();
        let has_cell = symbols().any(self.is_cell);
        kinds.len() <= 2 && line.symbols.len().abs_diff(self.width) <= usize::from(has_cell)
    }

    /// A whole row with wrongly decoded characters in it. An ellipsis in UTF-16 without a
    /// byte-order mark is decoded as `&`.
    fn is_garbled(&self, line: &Line) -> bool {
        let cells_in = |symbol: &Symbol| match symbol.is {
            '&' => Some(3),
            is if is == char::REPLACEMENT_CHARACTER || encoding::is_binary(is) => Some(0),
            is => (self.is_cell)(is).then(|| usize::from(self.uses(symbol))),
        };
        line.symbols.iter().map(cells_in).sum::<Option<usize>>() == Some(self.width)
    }

    /// All but one cell of a row, with words beside it.
    fn holds_row(&self, line: &Line) -> bool {
        let mut runs = line.symbols.split(|symbol| !self.uses(symbol));
        // Where cells stand apart, digits that run together are a number, such as a year.
        let is_number = |run: &[Symbol]| {
            run.iter().all(|it| it.is.is_ascii_digit())
                && run[1..].iter().all(|it| it.spaces == 0 && !it.follows_delimiter)
        };
        runs.any(|run| {
            run.len() >= SHORTEST_RUN.max(self.width - 1) && !(self.is_spaced && is_number(run))
        })
    }

    /// As long as a row if each word is taken as one cell, or as one for each of its letters.
    fn has_words_as_cells(&self, line: &Line) -> bool {
        let is_capitalised = is_capitalised(line);
        let symbols = if is_capitalised { without_ornament(&line.symbols) } else { &line.symbols };
        let is_known = |symbol: &Symbol| {
            self.uses(symbol)
                || symbol.is == '*'
                || matches!(symbol.is, '0'..='8') && self.has_numbers()
        };
        let begins_with_cell = symbols.first().is_some_and(is_known);
        let is_row = |pieces: &[&[Symbol]], length: usize| {
            let words = pieces.iter().filter(|piece| !matches!(piece, [one] if is_known(one)));
            let words = words.map(|word| word.iter().map(|symbol| symbol.is).collect());
            // A title's words differ, while a row repeats its word for a mine.
            let words = words.collect::<BTreeSet<String>>().len();
            length.abs_diff(self.width) <= usize::from(begins_with_cell && !is_capitalised)
                && pieces.len() >= 2 * words + usize::from(is_capitalised || words > 1)
                && (words < 2 || begins_with_cell || symbols.last().is_some_and(is_known))
        };
        let fields: Vec<_> = line.fields().collect();
        let runs: Vec<_> = symbols.chunk_by(|a, b| !is_known(a) && !is_known(b)).collect();
        let is_spaced = self.is_spaced && fields.len() == symbols.len();
        self.is_spaced && is_row(&fields, fields.len())
            || (fields.len() == 1 || is_spaced && begins_with_cell)
                && (is_row(&runs, runs.len()) || is_row(&runs, symbols.len()))
    }
}

/// Whether its first letter is a capital, or of a script that has none, and it names no mine.
fn is_capitalised(line: &Line) -> bool {
    let letters = || line.symbols.iter().map(|symbol| symbol.is).filter(|is| is.is_alphabetic());
    let word = letters().collect::<String>().to_lowercase();
    letters().next().is_some_and(|first| !first.is_lowercase())
        && !["mine", "bomb", "雷"].iter().any(|name| word.replace(name, "").is_empty())
}

/// Without the stars of `**Title**` and the dots of `Title...`.
fn without_ornament(mut symbols: &[Symbol]) -> &[Symbol] {
    while let [Symbol { is: '*', .. }, inside @ .., Symbol { is: '*', .. }] = symbols {
        symbols = inside;
    }
    let dots = symbols.iter().rev().take_while(|it| it.is == '.' && !it.follows_delimiter).count();
    let is_sentence = dots <= 3 && symbols.first().is_some_and(|first| first.is.is_alphabetic());
    &symbols[..symbols.len() - if is_sentence { dots } else { 0 }]
}

/// Whether it numbers the columns, as a spreadsheet's header does.
fn counts_columns(line: &Line) -> bool {
    let numbers = || {
        let read = |field: &[Symbol]| field.iter().map(|it| it.is).collect::<String>().parse().ok();
        line.fields().map(read)
    };
    [0_usize, 1].iter().any(|&first| numbers().zip(first..).all(|(found, n)| found == Some(n)))
}
