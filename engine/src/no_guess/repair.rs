//! Moving mines where logic is stuck, for boards too dense or too large to find by luck.

use super::bits::Bits;
use super::draft::Draft;
use crate::{Pos, Random};

/// The most repairs for one board. Boards at the density limit need far fewer.
const MOST_REPAIRS: usize = 100_000;

/// Moves mines until `solve` clears `draft`, and says whether it did so within the budget.
pub(crate) fn repair(
    draft: &mut Draft,
    random: &mut Random,
    mut solve: impl FnMut(&mut Draft) -> bool,
) -> bool {
    (0..MOST_REPAIRS).any(|_| {
        if solve(draft) {
            return true;
        }
        match draft.frontier.pick(random) {
            Some(number) => unblock(draft, number, random),
            None => breach_wall(draft, random),
        }
        false
    })
}

/// Makes the unknown neighbours of a stuck number all mines or all safe, by trading with unknown
/// cells elsewhere.
fn unblock(draft: &mut Draft, number: Pos, random: &mut Random) {
    let mut far_mines = draft.board.map(|line| draft.unknown[line] & draft.mines[line]);
    let mut far_safes = draft.board.map(|line| draft.unknown[line] & !draft.mines[line]);
    let (mines, safes): (Vec<Pos>, Vec<Pos>) = (draft.size().neighbours(number))
        .filter(|&near| draft.unknown.contains(near))
        .partition(|&near| draft.mines.contains(near));
    mines.iter().for_each(|&mine| far_mines.remove(mine));
    safes.iter().for_each(|&safe| far_safes.remove(safe));

    let (mines_ahead, safes_ahead) = (far_mines.len(), far_safes.len());
    let can_fill = mines_ahead >= safes.len();
    let can_empty = safes_ahead >= mines.len();
    // Always moving mines to other unknown cells would crowd them into the last area solved.
    let is_crowded_ahead =
        mines_ahead * draft.size().cells() > (mines_ahead + safes_ahead) * draft.mines.len();
    let should_fill = !can_empty || is_crowded_ahead && safes.len() <= mines.len();
    // Choosing at random avoids a loop that rebuilds the mines that `breach_wall` just moved.
    if can_fill && should_fill && random.below(2) == 0 {
        for safe in safes {
            if let Some(mine) = take(&mut far_mines, random) {
                draft.move_mine(mine, safe);
            }
        }
        return;
    }
    if !can_empty {
        // The last unknown cells have nothing to trade with, so their mines go anywhere else.
        far_safes = draft.board.map(|line| draft.board[line] & !draft.mines[line]);
        let start = draft.start();
        draft.size().neighbours(start).chain([start]).for_each(|pos| far_safes.remove(pos));
    }
    for mine in mines {
        if let Some(safe) = take(&mut far_safes, random) {
            draft.move_mine(mine, safe);
        }
    }
}

/// For when known mines enclose all the unknown cells, so that no number touches one. Moves one of
/// those mines into the enclosed area.
fn breach_wall(draft: &mut Draft, random: &mut Random) {
    let Draft { board, mines, unknown, .. } = &*draft;
    let wall = board.map(|line| board[line] & !unknown[line] & unknown.around(line));
    let inside = board.map(|line| unknown[line] & !mines[line]);
    if let (Some(from), Some(to)) = (wall.pick(random), inside.pick(random)) {
        draft.move_mine(from, to);
    }
}

fn take(cells: &mut Bits, random: &mut Random) -> Option<Pos> {
    cells.pick(random).inspect(|&pos| cells.remove(pos))
}
