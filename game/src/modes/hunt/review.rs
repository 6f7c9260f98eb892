//! Judges a hunt's moves by the best chance that was there, and by what they gave away.

use std::collections::HashMap;

use minefield_engine::solver::{self, Analysis, Budget};
use minefield_engine::{Cell, Pos, Size, View};
use minefield_protocol::{CellChange, HuntJudgement, RecordedMove, RecordedOp};

use super::bot::are_one_side;
use crate::minesweeper::reason::pair;
use crate::minesweeper::symbols;

/// The solver's work for a whole game. Later moves are left unjudged.
const WORK: usize = 50_000_000;

pub fn judge(
    size: Size,
    mines: usize,
    opening: &[CellChange],
    moves: &[&RecordedMove],
) -> Vec<HuntJudgement> {
    let (mut view, mut work_left) = (View::covered(size), WORK);
    let mut look = |cells: &[CellChange]| {
        view.apply(&symbols::read(cells));
        work_left = work_left.checked_sub(size.cells())?;
        let budget = Budget(work_left.min(Budget::DEFAULT.0));
        let analysis = solver::analyze_within(&view, mines, budget).ok()?;
        work_left -= analysis.work();
        Some(analysis)
    };
    let mut before = look(opening);
    let mut judgements: Vec<HuntJudgement> = Vec::new();
    // For each mine that is certain and still covered, the judgement of the move that proved it.
    let mut proved_by: HashMap<Pos, usize> = HashMap::new();
    for (step, &told) in moves.iter().enumerate().filter(|(_, told)| !told.cells.is_empty()) {
        let is_claim = told.frozen_until_ms.is_none();
        for found in symbols::read(&told.cells).iter().filter(|it| it.cell == Cell::Exploded) {
            let Some(giver) = proved_by.remove(&found.pos).map(|nth| &mut judgements[nth]) else {
                continue;
            };
            giver.given_away += u16::from(is_claim && are_rivals(moves[giver.step as usize], told));
        }
        let after = look(&told.cells);
        let mut judgement = weigh(step, told, size, before.as_ref());
        let keeps_turn = told.extras.hunt.as_ref().is_some_and(|hunt| hunt.turn == Some(told.by));
        if let Some((before, after)) = before.zip(after.as_ref()).filter(|_| !keeps_turn) {
            for mine in after.mine_cells().filter(|&pos| before.probability(pos) != Some(1.0)) {
                proved_by.insert(mine, judgements.len());
                judgement.proved += 1;
            }
        }
        judgements.push(judgement);
        before = after;
    }
    judgements
}

fn weigh(step: usize, told: &RecordedMove, size: Size, before: Option<&Analysis>) -> HuntJudgement {
    let before = before.filter(|analysis| analysis.is_complete());
    let chance_at = |pos| Some((before?.probability(pos)?, pos));
    let names_a_cell = matches!(told.op, RecordedOp::Reveal | RecordedOp::Flag);
    let own = chance_at(Pos::new(told.r, told.c)).filter(|_| names_a_cell);
    // The move's own cell comes last, so that it wins a tie.
    let best = size.positions().filter_map(chance_at).chain(own).max_by(|a, b| a.0.total_cmp(&b.0));
    HuntJudgement {
        step: step as u32,
        chance: own.map(|(chance, _)| chance),
        best: best.map(|(_, pos)| pair(pos)),
        best_chance: best.map(|(chance, _)| chance),
        proved: 0,
        given_away: 0,
    }
}

fn are_rivals(earlier: &RecordedMove, later: &RecordedMove) -> bool {
    let hunters = || later.extras.hunt.iter().flat_map(|hunt| &hunt.hunters);
    let [a, b] = [earlier.by, later.by].map(|seat| hunters().find(|hunter| hunter.seat == seat));
    a.zip(b).is_some_and(|(a, b)| !are_one_side(a, b))
}
