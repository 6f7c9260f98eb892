//! Which lines of a text are its grid.

use super::line::{Heading, Line, Symbol};
use super::title::RowShape;
use super::{Place, TextGridError};
use crate::{Pos, Size};

/// What the symbols of a board, or of a position, mean.
#[derive(Clone, Copy)]
pub(super) struct Legend {
    pub is_cell: fn(char) -> bool,
    /// Whether it can stand for a cell with no mine around it.
    pub is_zero: fn(char) -> bool,
    /// Whether such a cell can lie beside it.
    pub may_touch_zero: fn(char) -> bool,
}

/// Rows of cells, all equally long.
pub(super) struct Grid<'a> {
    pub size: Size,
    pub rows: Vec<&'a Line>,
    pub above: &'a [Line],
    pub below: &'a [Line],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// A blank line or a rule.
    Gap,
    Text,
    Row,
    /// A line that is as good a rule as a row.
    RuleOrRow,
}

impl<'a> Grid<'a> {
    pub fn find(lines: &'a [Line], legend: Legend) -> Result<Self, TextGridError> {
        let model = model_row(lines, legend).ok_or(TextGridError::NoGrid)?;
        let shape = row_shape(lines, model, legend);
        let mut roles: Vec<Role> = (lines.iter())
            .map(
                |line| {
                    if std::ptr::eq(line, model) { Role::Row } else { role(line, &shape, legend) }
                },
            )
            .collect();
        let is_row = |role: &Role| matches!(role, Role::Row | Role::RuleOrRow);
        let count = roles.iter().filter(|role| is_row(role)).count();
        // Above a grid of five columns, 5x4x3 is five cells too.
        if let Some(top) = roles.iter().position(is_row)
            && lines[top].fields().count() == 1
            && lines[top]
                .heading()
                .is_some_and(|it| it.mines.is_some() && it.fits(count - 1, shape.width))
        {
            roles[top] = Role::Text;
        }
        let first = roles.iter().position(is_row).ok_or(TextGridError::NoGrid)?;
        let last = roles.iter().rposition(is_row).ok_or(TextGridError::NoGrid)?;
        let kept: Vec<usize> = (first..=last).filter(|&at| roles[at] != Role::Gap).collect();
        kept.iter().try_for_each(|&at| check_row(&lines[at], model, legend))?;

        let size = Size::new(kept.len() as i64, shape.width as i64)
            .map_err(|cause| TextGridError::Size { line: lines[first].number, cause })?;
        let rows = kept.iter().map(|&at| &lines[at]).collect();
        let grid = Self { size, rows, above: &lines[..first], below: &lines[last + 1..] };
        if !grid.has_stated_size() {
            let is_doubtful = |&&at: &&usize| {
                roles[at] == Role::RuleOrRow
                    || at == first && is_underline(&lines[..=at])
                    || is_table_rule(&lines[..=at])
            };
            if let Some(&at) = kept.iter().find(is_doubtful) {
                return Err(TextGridError::RuleOrRow { line: lines[at].number });
            }
            if let Some(at) = second_board(&kept) {
                return Err(TextGridError::TwoBoards { line: lines[at].number });
            }
        }
        Ok(grid)
    }

    pub fn cells(&self) -> impl Iterator<Item = (Pos, Symbol)> {
        self.size.positions().zip(self.rows.iter().flat_map(|row| &row.symbols).copied())
    }

    pub fn headings(&self) -> impl Iterator<Item = Heading> {
        self.above.iter().filter_map(Line::heading)
    }

    pub fn fits(&self, heading: Heading) -> bool {
        heading.fits(self.size.rows().into(), self.size.cols().into())
    }

    /// A size above the grid settles which lines and blanks belong to it.
    fn has_stated_size(&self) -> bool {
        self.headings().any(|heading| self.fits(heading))
    }

    /// For a grid of numbers with no symbol for 0, which may be writing it as a blank. Refuses
    /// blanks that stand only where a 0 could.
    pub fn check_blanks(&self, legend: Legend) -> Result<(), TextGridError> {
        let may_touch = |symbol: &Symbol| (legend.may_touch_zero)(symbol.is);
        let (rows, width) = (&self.rows, usize::from(self.size.cols()));
        let at_side = |side: usize| {
            let with_margin = rows.iter().filter(move |row| row.margins()[side]);
            with_margin.map(move |row| row.symbols[side * (width - 1)]).map(move |outer| {
                let column = if side == 0 { 1 } else { outer.place.column + 1 };
                (Place { column, ..outer.place }, may_touch(&outer))
            })
        };
        let pairs =
            || rows.iter().filter(|row| !row.is_delimited()).flat_map(|row| row.symbols.windows(2));
        let usual = pairs().map(|pair| pair[1].spaces).min();
        let inside = pairs().filter(|pair| Some(pair[1].spaces) > usual).map(|pair| {
            (
                Place { column: pair[0].place.column + 1, ..pair[0].place },
                pair.iter().all(may_touch),
            )
        });
        let beyond = |line: Option<&Line>, row: &Line| {
            let line = line.filter(|line| line.is_empty_row(width))?;
            Some((Place { line: line.number, column: 1 }, row.symbols.iter().all(may_touch)))
        };
        let kinds: [Vec<(Place, bool)>; 5] = [
            beyond(self.above.last(), rows[0]).into_iter().collect(),
            at_side(0).collect(),
            inside.collect(),
            at_side(1).collect(),
            beyond(self.below.first(), rows[rows.len() - 1]).into_iter().collect(),
        ];
        let doubtful =
            kinds.iter().filter(|blanks| blanks.iter().all(|&(_, may_be_zero)| may_be_zero));
        match doubtful.flatten().next().filter(|_| !self.has_stated_size()) {
            Some(&(place, _)) => Err(TextGridError::BlankOrZero(place)),
            None => Ok(()),
        }
    }
}

fn cells_in(line: &Line, legend: Legend) -> usize {
    line.symbols.iter().filter(|symbol| (legend.is_cell)(symbol.is)).count()
}

fn is_all_cells(line: &Line, legend: Legend) -> bool {
    cells_in(line, legend) == line.symbols.len()
}

fn is_rule_shaped(line: &Line) -> bool {
    let is_stroke = |is| "-_=+:~–—".contains(is) || ('─'..='╿').contains(&is);
    line.symbols.iter().all(|symbol| is_stroke(symbol.is))
}

/// The first line of the commonest length among those that are most like rows.
fn model_row(lines: &[Line], legend: Legend) -> Option<&Line> {
    let doubt = |line: &Line| match is_all_cells(line, legend) {
        _ if line.symbols.is_empty() => None,
        true if line.heading().is_some() => Some(2),
        true => Some(u8::from(is_rule_shaped(line) || line.symbols.len() == 1)),
        false => (2 * cells_in(line, legend) >= line.symbols.len()).then_some(3),
    };
    let least = lines.iter().filter_map(doubt).min()?;
    let mut rows: Vec<&Line> = lines.iter().filter(|line| doubt(line) == Some(least)).collect();
    rows.sort_by_key(|row| row.symbols.len());
    let by_length = rows.chunk_by(|a, b| a.symbols.len() == b.symbols.len());
    by_length.max_by_key(|alike| alike.len()).map(|alike| alike[0])
}

fn row_shape(lines: &[Line], model: &Line, legend: Legend) -> RowShape {
    let width = model.symbols.len();
    let sound = lines.iter().filter(|line| {
        line.symbols.len() == width && is_all_cells(line, legend) && !is_rule_shaped(line)
    });
    let symbols = sound.chain([model]).flat_map(|row| &row.symbols).map(|symbol| symbol.is);
    RowShape {
        width,
        symbols: symbols.filter(|&is| (legend.is_cell)(is)).collect(),
        is_spaced: model.fields().count() == width,
        is_cell: legend.is_cell,
    }
}

fn role(line: &Line, shape: &RowShape, legend: Legend) -> Role {
    let excess = line.symbols.len().abs_diff(shape.width);
    let shares_symbol = line.symbols.iter().any(|symbol| shape.uses(symbol));
    let is_all_cells = is_all_cells(line, legend);
    let row_if = |is_row, otherwise| if is_row { Role::Row } else { otherwise };
    if line.symbols.is_empty() {
        Role::Gap
    } else if is_rule_shaped(line) && shares_symbol {
        row_if(excess <= 1 || is_all_cells && !line.text.contains('|'), Role::Gap)
    } else if is_rule_shaped(line) {
        // Dashes are safe cells only in a grid that has no other symbol for those.
        let has_zero = shape.symbols.iter().any(|&is| (legend.is_zero)(is));
        if has_zero || excess > 0 || !(repeats(line, '-') || repeats(line, '_')) {
            Role::Gap
        } else {
            row_if(
                !shape.has_numbers() || line.is_delimited() && !line.is_in_bars(),
                Role::RuleOrRow,
            )
        }
    } else if line.heading().is_some() {
        row_if(is_all_cells && excess == 0, Role::Text)
    } else if is_all_cells {
        row_if(shares_symbol || excess <= 1, Role::Text)
    } else {
        row_if(shape.could_be_row(line), Role::Text)
    }
}

fn repeats(line: &Line, is: char) -> bool {
    line.symbols.iter().all(|symbol| symbol.is == is)
}

/// Whether the last of `lines` could underline the one before, being one symbol as long as that.
fn is_underline(lines: &[Line]) -> bool {
    let [.., title, line] = lines else { return false };
    ['-', '_', '*'].iter().any(|&is| repeats(line, is))
        && line.fields().count() == 1
        && title.text.trim().chars().count() == line.symbols.len()
        && !is_rule_shaped(title)
}

/// Whether the last of `lines` stands where a Markdown table has the rule beneath its header.
fn is_table_rule(lines: &[Line]) -> bool {
    let has_columns = |line: &Line| line.text.matches('|').count() > line.symbols.len();
    lines.last().is_some_and(|line| repeats(line, '-') && has_columns(line))
        && lines.iter().rev().take(3).take_while(|line| line.is_in_bars()).count() == 2
}

/// Where a second group of two rows or more begins. Rows that are evenly spaced are one group.
fn second_board(rows: &[usize]) -> Option<usize> {
    let usual = rows.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    let groups = rows.chunk_by(|a, b| b - a == usual).filter(|group| group.len() > 1);
    groups.map(|group| group[0]).nth(1)
}

fn check_row(row: &Line, model: &Line, legend: Legend) -> Result<(), TextGridError> {
    if let Some(&Symbol { place, is, .. }) = row.symbols.iter().find(|it| !(legend.is_cell)(it.is))
    {
        return Err(TextGridError::UnknownSymbol { place, found: is });
    }
    let indented = if row.indent > model.indent { row } else { model };
    let shifted =
        (row.indent != model.indent).then_some(Place { line: indented.number, column: 1 });
    if let Some(place) = row.gap.or(shifted) {
        return Err(TextGridError::EmptyCell(place));
    }
    // Some programs write 10 for a covered cell, which would pass for a mine and a safe cell.
    let is_long =
        |field: &&[Symbol]| field.len() == 2 && field.iter().all(|it| it.is.is_ascii_digit());
    if let Some(field) = row.fields().find(is_long).filter(|_| row.is_delimited()) {
        return Err(TextGridError::LongNumber(field[0].place));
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
