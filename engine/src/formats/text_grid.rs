//! A board drawn as text, however it was typed or saved.
//!
//! Whatever has one sensible reading is read. Whatever has two is refused, since a board that is
//! silently wrong is worse than none.

use std::collections::BTreeSet;
use std::fmt;

use crate::{GridError, Layout, Size};

const MINES: [char; 3] = ['*', 'x', 'X'];
/// A grid may use any one of these for its safe cells, and digits beside it.
const BLANKS: [char; 5] = ['.', '-', '_', 'o', 'O'];
/// Each of these ends a cell, so two in a row hold an empty one.
const DELIMITERS: [char; 5] = [',', ';', '|', '\t', '，'];
/// Quotes, brackets, byte-order marks and zero-width spaces.
const PACKAGING: [char; 8] = ['"', '\'', '“', '”', '[', ']', '\u{feff}', '\u{200b}'];

/// Fewer cells in a run than this are just punctuation, as in "Loading...".
const SHORTEST_RUN: usize = 4;

/// A place in a text, counted from 1 as editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Why a text isn't one board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum TextGridError {
    #[error("there is no grid: write a line for each row, with * for a mine and . for a safe cell")]
    NoGrid,
    #[error("{place}: {found:?} is not a cell: write * or x for a mine, and . for a safe cell")]
    UnknownSymbol { place: Place, found: char },
    #[error("{0}: a cell is empty: write . for a safe cell")]
    EmptyCell(Place),
    #[error("line {line} has {found} cells, but line {model} has {expected}")]
    Ragged { line: usize, found: usize, model: usize, expected: usize },
    #[error(
        "{place}: {found:?} and {other:?} are both used, so one of them may be a mine: \
         write * for every mine and . for every safe cell"
    )]
    TwoBlanks { place: Place, found: char, other: char },
    #[error("{place}: the cell says {found}, but the mines around it number {actual}")]
    WrongNumber { place: Place, found: u8, actual: u8 },
    #[error(
        "line {line} gives another size than the grid's {rows} rows, {cols} columns and {mines} mines"
    )]
    WrongHeading { line: usize, rows: u8, cols: u8, mines: usize },
    #[error("the grid from line {line} on has the wrong size: {cause}")]
    Size { line: usize, cause: GridError },
    #[error("the grid from line {line} on has only mines: write . for each safe cell")]
    NoSafeCell { line: usize },
}

#[derive(Clone, Copy)]
struct Symbol {
    place: Place,
    is: char,
}

impl Symbol {
    fn is_cell(self) -> bool {
        MINES.contains(&self.is) || BLANKS.contains(&self.is) || matches!(self.is, '0'..='8')
    }
}

/// A line that isn't blank.
struct Line<'a> {
    number: usize,
    text: &'a str,
    symbols: Vec<Symbol>,
    /// The delimiters before the first symbol: a spreadsheet's empty columns.
    indent: usize,
    /// The first empty cell between two symbols.
    gap: Option<Place>,
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str) -> Option<Self> {
        let mut line = Self { number, text, symbols: Vec::new(), indent: 0, gap: None };
        let mut delimiters = Vec::new();
        for (column, is) in (1..).zip(text.trim_start_matches('\u{feff}').chars()) {
            let place = Place { line: number, column };
            if DELIMITERS.contains(&is) {
                delimiters.push(place);
            } else if !is.is_whitespace() && !PACKAGING.contains(&is) {
                if line.symbols.is_empty() {
                    line.indent = delimiters.len();
                } else {
                    line.gap = line.gap.or(delimiters.get(1).copied());
                }
                delimiters.clear();
                // Word processors and chat programs make one character of three dots.
                let (is, count) = if is == '…' { ('.', 3) } else { (is, 1) };
                line.symbols.extend(std::iter::repeat_n(Symbol { place, is }, count));
            }
        }
        (!line.symbols.is_empty()).then_some(line)
    }

    fn strangers(&self) -> impl Iterator<Item = &Symbol> {
        self.symbols.iter().filter(|symbol| !symbol.is_cell())
    }

    fn is_all_cells(&self) -> bool {
        self.strangers().next().is_none()
    }

    /// Whether this is a title or a note, as against a row of `width` cells, even a mistyped one.
    fn is_prose(&self, width: usize) -> bool {
        let length = self.symbols.len();
        if self.is_all_cells() {
            return length != width && self.heading().is_some();
        }
        let kinds: BTreeSet<char> = self.strangers().map(|symbol| symbol.is).collect();
        let has_cells = self.strangers().count() < length;
        let is_row_long = length == width || has_cells && length.abs_diff(width) == 1;
        kinds.len() > 2 || !is_row_long
    }

    /// Whether this is all but one cell of a row, with words in or beside it. Taking it for a
    /// title would silently lose the row.
    fn holds_row(&self, width: usize, alphabet: &BTreeSet<char>) -> bool {
        let mut runs = self.symbols.split(|symbol| !alphabet.contains(&symbol.is));
        !self.is_all_cells() && runs.any(|run| run.len() >= SHORTEST_RUN.max(width - 1))
    }

    /// The two sides, and perhaps the mines, of a line such as `30x16x99` or `9 9`.
    fn heading(&self) -> Option<([usize; 2], Option<usize>)> {
        let is_between = |symbol: char| {
            symbol.is_whitespace()
                || DELIMITERS.contains(&symbol)
                || "xX×/\u{feff}".contains(symbol)
        };
        let words = self.text.split(is_between).filter(|word| !word.is_empty());
        let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        match numbers[..] {
            [a @ 2..=100, b @ 2..=100] => Some(([a, b], None)),
            [a @ 2..=100, b @ 2..=100, mines] => Some(([a, b], Some(mines))),
            _ => None,
        }
    }
}

pub(super) fn read(text: &str) -> Result<Layout, TextGridError> {
    let lines: Vec<Line> = (1..).zip(text.lines()).filter_map(|(n, it)| Line::new(n, it)).collect();
    let model = model_row(&lines).ok_or(TextGridError::NoGrid)?;
    let width = model.symbols.len();
    let sound = lines.iter().filter(|line| line.symbols.len() == width && line.is_all_cells());
    let alphabet = sound.flat_map(|row| &row.symbols).map(|symbol| symbol.is).collect();
    let is_row = |line: &Line| {
        line.number == model.number || !line.is_prose(width) || line.holds_row(width, &alphabet)
    };
    let first = lines.iter().position(is_row).ok_or(TextGridError::NoGrid)?;
    let last = lines.iter().rposition(is_row).ok_or(TextGridError::NoGrid)?;
    let rows = &lines[first..=last];
    rows.iter().try_for_each(|row| check_row(row, model))?;
    let layout = lay_out(rows)?;
    lines[..first].iter().try_for_each(|title| check_heading(title, &layout))?;
    Ok(layout)
}

/// The first line of the commonest length among those that are most like rows.
fn model_row<'a>(lines: &'a [Line]) -> Option<&'a Line<'a>> {
    let is_half_cells = |line: &&Line| 2 * line.strangers().count() <= line.symbols.len();
    let mut rows: Vec<&Line> = lines.iter().filter(|line| line.is_all_cells()).collect();
    if rows.is_empty() {
        rows.extend(lines.iter().filter(is_half_cells));
    }
    rows.sort_by_key(|row| row.symbols.len());
    let by_length = rows.chunk_by(|a, b| a.symbols.len() == b.symbols.len());
    by_length.max_by_key(|alike| alike.len()).map(|alike| alike[0])
}

fn check_row(row: &Line, model: &Line) -> Result<(), TextGridError> {
    if let Some(&Symbol { place, is }) = row.strangers().next() {
        return Err(TextGridError::UnknownSymbol { place, found: is });
    }
    let indented = if row.indent > model.indent { row } else { model };
    let shifted =
        (row.indent != model.indent).then_some(Place { line: indented.number, column: 1 });
    if let Some(place) = row.gap.or(shifted) {
        return Err(TextGridError::EmptyCell(place));
    }
    let (found, expected) = (row.symbols.len(), model.symbols.len());
    if found != expected {
        return Err(TextGridError::Ragged {
            line: row.number,
            found,
            model: model.number,
            expected,
        });
    }
    Ok(())
}

/// The layout that rows of one length draw.
fn lay_out(rows: &[Line]) -> Result<Layout, TextGridError> {
    let line = rows[0].number;
    let size = Size::new(rows.len() as i64, rows[0].symbols.len() as i64)
        .map_err(|cause| TextGridError::Size { line, cause })?;
    let cells = || size.positions().zip(rows.iter().flat_map(|row| &row.symbols));

    let mut blanks = cells().map(|(_, symbol)| symbol).filter(|it| BLANKS.contains(&it.is));
    if let Some(other) = blanks.next()
        && let Some(found) = blanks.find(|it| !it.is.eq_ignore_ascii_case(&other.is))
    {
        let place = found.place;
        return Err(TextGridError::TwoBlanks { place, found: found.is, other: other.is });
    }

    // With nothing but 0 and 1, a 1 has no mine to count, so it is one.
    let is_binary = cells().all(|(_, symbol)| matches!(symbol.is, '0' | '1'));
    let mines: &[char] = if is_binary { &['1'] } else { &MINES };
    let mined = cells().filter(|(_, symbol)| mines.contains(&symbol.is)).map(|(pos, _)| pos);
    let layout = Layout::new(size, mined).map_err(|_| TextGridError::NoSafeCell { line })?;

    // A 0 is not checked, as RAWVF and others write it for every safe cell.
    for (pos, &Symbol { place, is }) in cells().filter(|_| !is_binary) {
        if let Some(found @ 1..) = is.to_digit(10).map(|digit| digit as u8)
            && found != layout.number(pos)
        {
            return Err(TextGridError::WrongNumber { place, found, actual: layout.number(pos) });
        }
    }
    Ok(layout)
}

/// A size above the grid has to be the grid's, in either order: otherwise rows have been lost.
fn check_heading(title: &Line, layout: &Layout) -> Result<(), TextGridError> {
    let Some((sides, count)) = title.heading() else { return Ok(()) };
    let (rows, cols, mines) = (layout.size().rows(), layout.size().cols(), layout.mine_count());
    let fits = [[rows, cols], [cols, rows]].iter().any(|it| it.map(usize::from) == sides);
    if fits && count.is_none_or(|count| count == mines) {
        return Ok(());
    }
    Err(TextGridError::WrongHeading { line: title.number, rows, cols, mines })
}
