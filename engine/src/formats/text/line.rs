//! Splits a text into lines, and a line into symbols, without what separates and wraps them.

use super::{Place, TextGridError};

/// Each of these ends a cell, so two in a row hold an empty one.
const DELIMITERS: [char; 5] = [',', ';', '|', '\t', '，'];
const QUOTES: [char; 5] = ['"', '\'', '“', '”', '`'];
const BRACKETS: [char; 2] = ['[', ']'];
/// Byte-order marks, zero-width spaces, and the marks that make an emoji of a digit or a square.
const INVISIBLE: [char; 5] = ['\u{feff}', '\u{200b}', '\u{fe0e}', '\u{fe0f}', '\u{20e3}'];

/// Emoji as Discord and Slack write them.
const SHORTCODES: [(&str, char); 19] = [
    (":zero:", '0'),
    (":one:", '1'),
    (":two:", '2'),
    (":three:", '3'),
    (":four:", '4'),
    (":five:", '5'),
    (":six:", '6'),
    (":seven:", '7'),
    (":eight:", '8'),
    (":bomb:", '💣'),
    (":boom:", '💥'),
    (":collision:", '💥'),
    (":white_large_square:", '⬜'),
    (":black_large_square:", '⬛'),
    (":white_medium_square:", '◻'),
    (":black_medium_square:", '◼'),
    (":blue_square:", '🟦'),
    (":green_square:", '🟩'),
    (":triangular_flag_on_post:", '🚩'),
];

#[derive(Clone, Copy)]
pub(super) struct Symbol {
    pub place: Place,
    pub is: char,
    /// The spaces since the symbol before it.
    pub spaces: usize,
    pub follows_delimiter: bool,
}

/// A line of the text, or a row of a matrix, wherever its lines break.
#[derive(Default)]
pub(super) struct Line {
    pub number: usize,
    pub text: String,
    pub symbols: Vec<Symbol>,
    /// The delimiters before the first symbol: a spreadsheet's empty columns.
    pub indent: usize,
    /// The first empty cell between two symbols.
    pub gap: Option<Place>,
}

/// The size that a line such as `30x16x99` or `9 9` gives.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub line: usize,
    sides: [usize; 2],
    pub mines: Option<usize>,
}

impl Heading {
    /// Programs differ on which side comes first.
    pub fn fits(self, rows: usize, cols: usize) -> bool {
        self.sides == [rows, cols] || self.sides == [cols, rows]
    }
}

pub(super) fn split(text: &str) -> Result<Vec<Line>, TextGridError> {
    let mut lines = Vec::new();
    let (mut pending, mut depth, mut matrix) = (Vec::new(), 0_usize, None);
    // What stands between the rows of a matrix is no line, not even a blank one.
    let mut end = |pending: &mut Vec<(Place, char)>, number: usize, is_in_matrix: bool| {
        let line = Line::new(number, pending);
        pending.clear();
        lines.extend((!is_in_matrix || !line.symbols.is_empty()).then_some(line));
    };
    for (line, text) in (1..).zip(text.lines()) {
        for (column, is) in (1..).zip(text.trim_start_matches('\u{feff}').chars()) {
            let place = Place { line, column };
            if (is, depth) == ('[', 1) {
                end(&mut pending, line, matrix.is_some());
                matrix = Some(place);
            } else if (is, depth) == ('[', 2) {
                return Err(TextGridError::TwoBoards { line });
            }
            pending.push((place, is));
            depth = (depth + usize::from(is == '[')).saturating_sub(usize::from(is == ']'));
            if is == ']' && depth < 2 && matrix.is_some() {
                end(&mut pending, line, depth == 1);
                matrix = matrix.filter(|_| depth == 1);
            }
        }
        if depth < 2 {
            end(&mut pending, line, matrix.is_some());
        } else {
            pending.push((Place { line, column: 1 }, ' '));
        }
    }
    matrix.map_or(Ok(lines), |place| Err(TextGridError::Unclosed(place)))
}

impl Line {
    fn new(number: usize, written: &[(Place, char)]) -> Self {
        let number = written.first().map_or(number, |(place, _)| place.line);
        let text = without_spoilers(written.iter().map(|&(_, is)| is).collect());
        let mut line = Self { number, ..Self::default() };
        if is_code_fence(&text) {
            return line;
        }
        let (mut delimiters, mut spaces, mut read_to) = (Vec::new(), 0, 0);
        for ((at, is), &(place, _)) in text.char_indices().zip(written) {
            if at < read_to || is_wrapping(is) {
                continue;
            } else if DELIMITERS.contains(&is) {
                delimiters.push(place);
            } else if is.is_whitespace() {
                spaces += 1;
            } else {
                if line.symbols.is_empty() {
                    line.indent = delimiters.len();
                } else {
                    line.gap = line.gap.or(delimiters.get(1).copied());
                }
                let code = SHORTCODES.iter().find(|(code, _)| text[at..].starts_with(code));
                read_to = at + code.map_or(0, |(code, _)| code.len());
                let is = code.map_or(is, |&(_, emoji)| emoji);
                // Word processors and chat programs make one character of three dots.
                let (is, count) = if is == '…' { ('.', 3) } else { (is, 1) };
                for _ in 0..count {
                    let follows_delimiter = !delimiters.is_empty();
                    line.symbols.push(Symbol { place, is, spaces, follows_delimiter });
                    delimiters.clear();
                    spaces = 0;
                }
            }
        }
        Self { text, symbols: line.with_numbers_as_cells(), ..line }
    }

    /// Makes one cell of `1.0`, and a mine of `-1`. Each must stand alone, since `-1*1-` is five cells.
    fn with_numbers_as_cells(&self) -> Vec<Symbol> {
        if self.fields().count() < 2 {
            return self.symbols.clone();
        }
        let has_points = self.fields().all(|it| it.len() == 1 || before_point(it).is_some());
        let mut symbols = Vec::with_capacity(self.symbols.len());
        for field in self.fields() {
            match before_point(field).filter(|_| has_points).unwrap_or(field) {
                &[sign @ Symbol { is: '-' | '−', .. }, Symbol { is: '1', .. }] => {
                    // In aligned columns, the sign takes the place of a space.
                    symbols.push(Symbol { is: '*', spaces: sign.spaces + 1, ..sign });
                }
                field => symbols.extend(field),
            }
        }
        symbols
    }

    /// The runs of symbols between spaces and delimiters.
    pub fn fields(&self) -> impl Iterator<Item = &[Symbol]> {
        self.symbols.chunk_by(|_, next| next.spaces == 0 && !next.follows_delimiter)
    }

    pub fn is_delimited(&self) -> bool {
        self.symbols.iter().skip(1).any(|symbol| symbol.follows_delimiter)
    }

    /// Whether it begins and ends with a bar, as the lines of a Markdown table do.
    pub fn is_in_bars(&self) -> bool {
        self.text.trim().starts_with('|') && self.text.trim().ends_with('|')
    }

    /// Whether there is room for an empty cell before its first symbol, and after its last.
    pub fn margins(&self) -> [bool; 2] {
        let is_delimited = self.is_delimited();
        let is_frame = |is| BRACKETS.contains(&is) || QUOTES.contains(&is) && !is_delimited;
        let (opened, closed) = (self.text.trim_start(), self.text.trim_end_matches([' ', ',']));
        let inside = if self.is_in_bars() {
            self.text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'))
        } else {
            (opened.starts_with(is_frame) && closed.ends_with(is_frame))
                .then(|| closed.trim_start())
        };
        let inside = inside.unwrap_or(&self.text);
        let is_room = |is: char| DELIMITERS.contains(&is) || is.is_whitespace() && !is_delimited;
        let is_outer = |&is: &char| is_separator(is) || is_wrapping(is);
        [
            inside.chars().take_while(is_outer).any(is_room),
            inside.chars().rev().take_while(is_outer).any(is_room),
        ]
    }

    /// Whether it has no symbol, but room for a row of `width` empty cells.
    pub fn is_empty_row(&self, width: usize) -> bool {
        self.symbols.is_empty()
            && self.text.chars().filter(|&is| is_separator(is)).count() + 1 >= width
    }

    pub fn heading(&self) -> Option<Heading> {
        let is_between = |is: char| is_separator(is) || "xX×/\u{feff}".contains(is);
        let words = self.text.split(is_between).filter(|word| !word.is_empty());
        let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (sides, mines) = match numbers[..] {
            [a @ 2..=100, b @ 2..=100] => ([a, b], None),
            [a @ 2..=100, b @ 2..=100, mines] => ([a, b], Some(mines)),
            _ => return None,
        };
        Some(Heading { line: self.number, sides, mines })
    }
}

/// The whole part of a number such as `1.0`, or NumPy's `-1.`.
fn before_point(field: &[Symbol]) -> Option<&[Symbol]> {
    let (whole, rest) = field.split_at(field.iter().position(|symbol| symbol.is == '.')?);
    let is_whole = rest[1..].iter().all(|symbol| symbol.is == '0');
    let is_digit =
        matches!(whole, [digit] | [Symbol { is: '-', .. }, digit] if digit.is.is_ascii_digit());
    (is_whole && is_digit).then_some(whole)
}

fn is_separator(is: char) -> bool {
    is.is_whitespace() || DELIMITERS.contains(&is)
}

fn is_wrapping(is: char) -> bool {
    QUOTES.contains(&is) || BRACKETS.contains(&is) || INVISIBLE.contains(&is)
}

/// Three backticks and the name of a language, which no row spells.
fn is_code_fence(text: &str) -> bool {
    text.trim().strip_prefix("```").is_some_and(|name| {
        name.chars().all(|is| is.is_ascii_lowercase()) && name.contains(|is| !"xomfh".contains(is))
    })
}

/// Discord hides a cell between two pairs of bars. As quotes, they keep their columns.
fn without_spoilers(text: String) -> String {
    let has_only_pairs = text.split("||").all(|between| !between.contains('|'));
    if has_only_pairs && text.matches("||").count().is_multiple_of(2) {
        text.replace('|', "\"")
    } else {
        text
    }
}
