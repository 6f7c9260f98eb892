//! What the solver says of a position that someone brings.
//!
//! It is given only what was sent. Whether a position agrees with a game's layout would tell where
//! that game's mines are, so none is ever looked at.

use minefield_engine::solver::{self, Budget, Proofs};
use minefield_engine::{Pos, View};
use minefield_protocol::{Clash, PositionAnalysis};

use super::reason::{self, pair};

/// `asked` is the cell to prove, in place of the easiest safe one.
pub fn analyse(view: &View, given_mines: Option<usize>, asked: Option<Pos>) -> PositionAnalysis {
    let mines = given_mines.unwrap_or_else(|| solver::likely_mines(view, Budget::DEFAULT));
    let blank = PositionAnalysis {
        view: view.rows(),
        mines,
        mines_assumed: given_mines.is_none(),
        clash: None,
        p: Vec::new(),
        complete: true,
        steps: Vec::new(),
        guess: None,
    };
    let proofs = match Proofs::new(view, mines) {
        Ok(proofs) => proofs,
        Err(contradiction) => {
            let clash = Some(clash(solver::find_clash(view, contradiction)));
            return PositionAnalysis { clash, ..blank };
        }
    };
    let analysis = proofs.analysis();
    let chain = match asked {
        Some(cell) => proofs.chain_to(cell),
        None => proofs.chain_to_safe(view.size().centre()),
    };
    let has_safe_cell = analysis.safe_cells().next().is_some();
    PositionAnalysis {
        p: analysis.probabilities().chunks(view.size().cols().into()).map(<[_]>::to_vec).collect(),
        complete: analysis.is_complete(),
        steps: chain.as_ref().map_or_else(Vec::new, reason::steps),
        guess: if has_safe_cell { None } else { analysis.best_move().map(pair) },
        ..blank
    }
}

fn clash(clash: solver::Clash) -> Clash {
    match clash {
        solver::Clash::Numbers(numbers) => {
            Clash::Numbers { numbers: numbers.into_iter().map(pair).collect() }
        }
        solver::Clash::MineCount(counts) => {
            Clash::MineCount { allowed: counts.map(|counts| [*counts.start(), *counts.end()]) }
        }
    }
}
