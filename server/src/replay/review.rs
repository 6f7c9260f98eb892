//! What the solver says of a replay. It is shown the views and never the layout.

use std::cmp::Reverse;

use minefield_engine::review::{self, Reviewer};
use minefield_engine::solver::{Analysis, analyze};
use minefield_engine::{Cell, Pos, View};
use minefield_protocol::{
    CellChange, ErrorCode, Judgement, Loss, Outlook, Pause, Reason, Refusal, Review, Verdict,
};

use super::{Replay, Step, broken};
use crate::clock::Millis;
use crate::reason;
use crate::room::entry::BrokenLog;
use crate::room::symbols;

const PAUSES: usize = 5;

impl Replay {
    pub fn review(&self) -> Result<Review, Refusal> {
        let (judgements, pauses) = (self.judgements(self.mines()?), self.pauses());
        Ok(Review { seat: self.seat, judgements, pauses, loss: self.loss() })
    }

    fn mines(&self) -> Result<usize, Refusal> {
        Ok(self.rules.for_solver("reviews and odds")?.mines.into())
    }

    /// The board just before step `step`.
    fn view_before(&self, step: usize) -> View {
        let mut view = View::covered(self.rules.size());
        let told = self.steps.iter().take(step).map(|step| &step.told.cells);
        [&self.opening].into_iter().chain(told).for_each(|cells| view.apply(&symbols::read(cells)));
        view
    }

    fn judgements(&self, mines: usize) -> Vec<Judgement> {
        let mut reviewer = Reviewer::new(mines);
        let mut view = self.view_before(0);
        let mut judgements = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            match step.played {
                None => reviewer.forget(),
                Some(_) if self.first_click == Some(index) => judgements.push(Judgement {
                    step: index as u32,
                    verdict: Verdict::FirstClick,
                    risk: Some(0.0),
                    least_risk: Some(0.0),
                }),
                Some(played) if step.opens_cells() => {
                    judgements.push(wire(index, reviewer.judge(&view, played)));
                }
                Some(_) => {}
            }
            view.apply(&symbols::read(&step.told.cells));
        }
        judgements
    }

    fn pauses(&self) -> Vec<Pause> {
        let mut pauses = Vec::new();
        let (mut free_ms, mut last_at) = (0, self.began_at.unwrap_or(Millis::MAX));
        for (step, Step { at, told, .. }) in (0..).zip(&self.steps) {
            // A penalty moves the game's clock, but takes no time.
            let ms = (told.ms - free_ms).min(at.saturating_sub(last_at));
            pauses.extend((ms > 0).then_some(Pause { step, ms }));
            (free_ms, last_at) = (told.frozen_until_ms.unwrap_or(told.ms), *at);
        }
        pauses.sort_by_key(|pause| Reverse(pause.ms));
        pauses.truncate(PAUSES);
        pauses
    }

    fn loss(&self) -> Option<Loss> {
        let last = self.steps.iter().rposition(|step| step.told.lives.is_some());
        let step = last.filter(|&step| self.steps[step].told.lives == Some(0))?;
        let analysis = self.analyze(&self.view_before(step)).ok()?;
        let (safe, mine) = self.reasons(&analysis, step);
        Some(Loss { step: step as u32, safe, mine })
    }

    /// The position before move `step`, or after the last move if that is their number.
    pub fn outlook(&self, step: u32) -> Result<Outlook, Refusal> {
        let (index, most) = (step as usize, self.steps.len());
        if index > most {
            let message = format!("step runs from 0 to {most} in this game, not {step}");
            return Err(Refusal::new(ErrorCode::NotFound, message).with_most(most));
        }
        let view = self.view_before(index);
        let analysis = self.analyze(&view)?;
        let (mut chances, mut reasons) = (analysis.probabilities().to_vec(), (None, None));
        if self.layout.is_none() || self.first_click.is_some_and(|first| index <= first) {
            // The mines aren't laid yet, and will avoid whichever cell is opened.
            chances.fill(Some(0.0));
        } else {
            reasons = self.reasons(&analysis, index);
        }
        let p = chances.chunks(view.size().cols().into()).map(<[_]>::to_vec).collect();
        let ((safe, mine), complete) = (reasons, analysis.is_complete());
        Ok(Outlook { step, board: view.rows(), p, complete, safe, mine })
    }

    fn analyze(&self, view: &View) -> Result<Analysis, Refusal> {
        analyze(view, self.mines()?).map_err(|error| broken(BrokenLog::because(error)))
    }

    /// For a safe cell near the move, and for a mine that the move hit.
    fn reasons(&self, analysis: &Analysis, step: usize) -> (Option<Reason>, Option<Reason>) {
        let told = self.steps.get(step).map(|step| &step.told);
        let near = told.or(self.steps.last().map(|last| &last.told));
        let near = near.map_or(Pos::new(0, 0), |told| Pos::new(told.r, told.c));
        let mine = (told.iter().flat_map(|told| &told.cells))
            .filter(|&&CellChange(_, _, symbol)| symbol == Cell::Exploded.symbol())
            .find_map(|&CellChange(r, c, _)| reason::of(analysis, Pos::new(r, c)));
        (reason::for_safe_cell(analysis, near), mine)
    }
}

fn wire(step: usize, judgement: review::Judgement) -> Judgement {
    let review::Judgement { verdict, risk, least_risk } = judgement;
    let verdict = match verdict {
        review::Verdict::Safe => Verdict::Safe,
        review::Verdict::ForcedGuess => Verdict::ForcedGuess,
        review::Verdict::NeedlessGuess => Verdict::NeedlessGuess,
        review::Verdict::ProvableMine => Verdict::ProvableMine,
        review::Verdict::Unknown => Verdict::Unknown,
    };
    Judgement { step: step as u32, verdict, risk, least_risk }
}
