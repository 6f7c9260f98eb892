//! A grid that shows a game in progress: the symbols of a view, or JSMinesweeper's.

use super::TextGridError;
use super::grid::{Grid, Legend};
use super::line::{Line, Symbol};
use crate::formats::PositionFile;
use crate::{Cell, View};

/// A position may use any one of these for its covered cells.
const COVERS: [char; 6] = ['.', 'H', 'h', '⬜', '⬛', '🟦'];

const LEGEND: Legend = Legend {
    is_cell: |is| cell(is).is_some(),
    is_zero: |is| is == '0',
    may_touch_zero: |is| is.is_ascii_digit(),
};

fn cell(symbol: char) -> Option<Cell> {
    match symbol {
        _ if COVERS.contains(&symbol) => Some(Cell::Covered),
        // JSMinesweeper reads an M as a flag.
        'f' | 'M' | '🚩' => Some(Cell::Flag),
        _ => Cell::from_symbol(symbol),
    }
}

pub(super) fn read(lines: &[Line]) -> Result<PositionFile, TextGridError> {
    read_grid(lines).map_err(|error| match error {
        TextGridError::NoGrid => TextGridError::NoPosition,
        TextGridError::EmptyCell(place) => TextGridError::BlankOrZero(place),
        TextGridError::UnknownSymbol { place, found } => {
            TextGridError::NotInPosition { place, found }
        }
        error => error,
    })
}

fn read_grid(lines: &[Line]) -> Result<PositionFile, TextGridError> {
    let grid = Grid::find(lines, LEGEND)?;
    let symbols = || grid.cells().map(|(_, symbol)| symbol);
    // Of two symbols for a covered cell, one may be meant as a 0.
    let mut covers = symbols().filter(|symbol| COVERS.contains(&symbol.is));
    if let Some(first) = covers.next()
        && let Some(Symbol { place, is, .. }) =
            covers.find(|it| !it.is.eq_ignore_ascii_case(&first.is))
    {
        return Err(TextGridError::NotInPosition { place, found: is });
    }
    if symbols().all(|symbol| symbol.is != '0') {
        grid.check_blanks(LEGEND)?;
    }
    if let Some(heading) = grid.headings().find(|&heading| !grid.fits(heading)) {
        let (rows, cols) = (grid.size.rows(), grid.size.cols());
        return Err(TextGridError::WrongPositionSize { line: heading.line, rows, cols });
    }
    let mines = (grid.headings().filter_map(|heading| heading.mines).last())
        .or_else(|| grid.above.iter().chain(grid.below).find_map(stated_mines));
    let cells = symbols().filter_map(|symbol| cell(symbol.is)).collect();
    Ok(PositionFile { view: View::from_cells(grid.size, cells), mines })
}

/// The number in a line such as `Mines: 10` or `10 mines`.
fn stated_mines(line: &Line) -> Option<usize> {
    let text = line.text.to_lowercase();
    let words = text.split(|is: char| is.is_whitespace() || ":=".contains(is));
    match words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        ["mines", count] | [count, "mines" | "mine"] => count.parse().ok(),
        _ => None,
    }
}

/// What to say of lines that aren't a board, if they are meant as a position. A board with a wrong
/// number isn't one, so mines may show only where a count says that there are more.
pub(super) fn instead_of_board(lines: &[Line]) -> Option<TextGridError> {
    let is_hidden_row = |line: &Line| {
        line.symbols.iter().all(|symbol| (LEGEND.is_cell)(symbol.is))
            && line.symbols.iter().filter(|symbol| symbol.is == 'H').count() > 1
    };
    let PositionFile { view, mines } = match read(lines) {
        Ok(position) => position,
        Err(error) => return lines.iter().any(is_hidden_row).then_some(error),
    };
    let has = |is_wanted: fn(&Cell) -> bool| view.cells().iter().any(is_wanted);
    let has_numbers = has(|cell| matches!(cell, Cell::Open(_)));
    let is_position = if has(|cell| *cell == Cell::Exploded) {
        has_numbers && mines.is_some()
    } else {
        has_numbers || mines.is_some() || lines.iter().any(is_hidden_row)
    };
    let is_unfinished = has(|cell| matches!(cell, Cell::Covered | Cell::Flag));
    (is_position && is_unfinished && !has(|cell| *cell == Cell::Mine))
        .then_some(TextGridError::Position)
}
