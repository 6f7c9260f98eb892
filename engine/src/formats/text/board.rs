//! A grid that shows where the mines are.

use super::TextGridError;
use super::grid::{Grid, Legend};
use super::line::{Line, Symbol};
use crate::Layout;

const MINES: [char; 7] = ['*', 'x', 'X', 'm', 'M', '💣', '💥'];
/// In a grid with these, the other mines are no cells, so that a title such as 💣💣💣 is no row.
const PLAIN_MINES: [char; 3] = ['*', 'x', 'X'];
/// A grid may use any one of these for its safe cells, and digits beside it.
const BLANKS: [char; 11] = ['.', '-', '_', 'o', 'O', '⬜', '⬛', '◻', '◼', '🟦', '🟩'];

const LEGEND: Legend = Legend {
    is_cell: |is| MINES.contains(&is) || is_safe(is),
    is_zero: |is| BLANKS.contains(&is) || is == '0',
    may_touch_zero: is_safe,
};
const PLAIN_LEGEND: Legend =
    Legend { is_cell: |is| PLAIN_MINES.contains(&is) || is_safe(is), ..LEGEND };

fn is_safe(is: char) -> bool {
    BLANKS.contains(&is) || matches!(is, '0'..='8')
}

fn is_plain_row(line: &Line) -> bool {
    line.symbols.iter().all(|symbol| (PLAIN_LEGEND.is_cell)(symbol.is))
        && line.symbols.iter().any(|symbol| !is_safe(symbol.is))
        && line.heading().is_none()
}

pub(super) fn read(lines: &[Line]) -> Result<Layout, TextGridError> {
    let legend = if lines.iter().any(is_plain_row) { PLAIN_LEGEND } else { LEGEND };
    let grid = Grid::find(lines, legend)?;
    // In a grid of only 0 and 1, a 1 can't be a count of mines, so it stands for a mine.
    let is_binary = grid.cells().all(|(_, symbol)| matches!(symbol.is, '0' | '1'));
    let mines: &[char] = if is_binary { &['1'] } else { &MINES };
    let mined = grid.cells().filter(|(_, symbol)| mines.contains(&symbol.is)).map(|(pos, _)| pos);
    let layout = Layout::new(grid.size, mined)
        .map_err(|_| TextGridError::NoSafeCell { line: grid.rows[0].number })?;
    if !is_binary {
        check_one_blank(&grid, &layout)?;
        check_numbers(&grid, &layout)?;
    }

    // A size above the grid has to be the grid's: otherwise rows have been lost.
    let (rows, cols, mines) = (grid.size.rows(), grid.size.cols(), layout.mine_count());
    match grid.headings().find(|&it| !grid.fits(it) || it.mines.is_some_and(|said| said != mines)) {
        Some(heading) => Err(TextGridError::WrongHeading { line: heading.line, rows, cols, mines }),
        None => Ok(layout),
    }
}

/// Of two symbols for a safe cell, one may be meant as a mine. In a grid with no mine, so may a 0.
/// And `Mom` above rows of 0 and 1 is more likely a title than a row.
fn check_one_blank(grid: &Grid, layout: &Layout) -> Result<(), TextGridError> {
    let has = |letter: char| grid.cells().any(|(_, it)| it.is.eq_ignore_ascii_case(&letter));
    let is_zero_doubtful = layout.mine_count() == 0 || has('m') && has('o');
    let is_blank = |it: &Symbol| BLANKS.contains(&it.is) || it.is == '0' && is_zero_doubtful;
    let mut blanks = grid.cells().map(|(_, symbol)| symbol).filter(is_blank);
    if let Some(other) = blanks.next()
        && let Some(found) = blanks.find(|it| !it.is.eq_ignore_ascii_case(&other.is))
    {
        let place = found.place;
        return Err(TextGridError::TwoBlanks { place, found: found.is, other: other.is });
    }
    Ok(())
}

fn check_numbers(grid: &Grid, layout: &Layout) -> Result<(), TextGridError> {
    let (mut has_numbers, mut has_zero, mut has_covered) = (false, false, false);
    for (pos, Symbol { place, is, .. }) in grid.cells() {
        let actual = layout.number(pos);
        match is.to_digit(10).map(|digit| digit as u8) {
            // A 0 is not checked, as RAWVF and others write it for every safe cell.
            Some(0) => has_zero = true,
            Some(found) if found != actual => {
                return Err(TextGridError::WrongNumber { place, found, actual });
            }
            Some(_) => has_numbers = true,
            None => has_covered |= BLANKS.contains(&is) && actual > 0,
        }
    }
    // Beside numbers, a dot stands for 0 unless it touches a mine. Then it is a covered cell.
    let has_dot = grid.cells().any(|(_, symbol)| BLANKS.contains(&symbol.is));
    let writes_zero = has_zero || has_dot && !has_covered;
    if has_numbers && !writes_zero { grid.check_blanks(LEGEND) } else { Ok(()) }
}
