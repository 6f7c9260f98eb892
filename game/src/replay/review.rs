//! What the solver says of a replay. It is shown the views and never the layout.

use std::cmp::Reverse;

use minefield_engine::review::{self, Reviewer};
use minefield_engine::solver::Proofs;
use minefield_engine::{Cell, Op, Pos, View};
use minefield_protocol::{
    CellChange, ErrorCode, Judgement, Loss, Outlook, Pause, Reason, Refusal, Review, Verdict,
};

use super::{Replay, Step, broken};
use crate::Millis;
use crate::log::BrokenLog;
use crate::minesweeper::{reason, symbols};

const PAUSES: usize = 5;

impl Replay {
    pub fn review(&self) -> Result<Review, Refusal> {
        let moves: Vec<_> = self.steps.iter().map(|step| &step.told).collect();
        if let Some(review) = self.rules.review(&self.opening, &moves) {
            return Ok(review);
        }
        let (judgements, pauses) = (self.judgements(self.mines()?), self.pauses());
        Ok(Review { seat: self.seat, judgements, pauses, loss: self.loss(), ..Review::default() })
    }

    pub(super) fn mines(&self) -> Result<usize, Refusal> {
        Ok(self.rules.for_solver("reviews and odds")?.mines.into())
    }

    /// The board just before step `step`.
    pub(super) fn view_before(&self, step: usize) -> View {
        let mut view = View::covered(self.rules.size());
        let told = self.steps.iter().take(step).map(|step| &step.told.cells);
        [&self.opening].into_iter().chain(told).for_each(|cells| view.apply(&symbols::read(cells)));
        view
    }

    pub(super) fn judgements(&self, mines: usize) -> Vec<Judgement> {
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
        let view = self.view_before(step);
        let wrong_flags = self.wrong_flags(&view, step);
        let [safe_steps, mine_steps] = self.chains(&self.prove(&view).ok()?, step, &wrong_flags);
        let (safe, mine) = (safe_steps.last().cloned(), mine_steps.last().cloned());
        Some(Loss { step: step as u32, safe, mine, safe_steps, mine_steps, wrong_flags })
    }

    /// The position before move `step`, or after the last move if that is their number.
    pub fn outlook(&self, step: u32) -> Result<Outlook, Refusal> {
        let (index, most) = (step as usize, self.steps.len());
        if index > most {
            let message = format!("step runs from 0 to {most} in this game, not {step}");
            return Err(Refusal::new(ErrorCode::NotFound, message).with_most(most));
        }
        let view = self.view_before(index);
        let (proofs, wrong_flags) = (self.prove(&view)?, self.wrong_flags(&view, index));
        let mut chances = proofs.analysis().probabilities().to_vec();
        let [mut safe_steps, mut mine_steps] = [Vec::new(), Vec::new()];
        if self.layout.is_none() || self.first_click.is_some_and(|first| index <= first) {
            // The mines aren't laid yet, and will avoid whichever cell is opened.
            chances.fill(Some(0.0));
        } else {
            [safe_steps, mine_steps] = self.chains(&proofs, index, &wrong_flags);
        }
        let p = chances.chunks(view.size().cols().into()).map(<[_]>::to_vec).collect();
        let (safe, mine) = (safe_steps.last().cloned(), mine_steps.last().cloned());
        let (board, complete) = (view.rows(), proofs.analysis().is_complete());
        Ok(Outlook { step, board, p, complete, safe, mine, safe_steps, mine_steps, wrong_flags })
    }

    fn prove(&self, view: &View) -> Result<Proofs, Refusal> {
        let mines = self.layout.as_ref().map_or_else(|| self.mines(), |it| Ok(it.mine_count()))?;
        Proofs::new(view, mines).map_err(|error| broken(BrokenLog::because(error)))
    }

    /// The flags on safe cells that let move `step`, a chord, open a mine. `view` is from before it.
    fn wrong_flags(&self, view: &View, step: usize) -> Vec<[u8; 2]> {
        let played = self.steps.get(step).filter(|it| it.opens_cells()).and_then(|it| it.played);
        let chord = played.filter(|played| played.op == Op::Chord);
        let Some((chord, layout)) = chord.zip(self.layout.as_ref()) else { return Vec::new() };
        let is_wrong = |&pos: &Pos| view.cell(pos) == Cell::Flag && !layout.is_mine(pos);
        view.size().neighbours(chord.pos).filter(is_wrong).map(reason::pair).collect()
    }

    /// The proofs of a safe cell, best of all under a wrong flag or the move itself, and of a mine
    /// that the move hit.
    fn chains(&self, proofs: &Proofs, step: usize, wrong_flags: &[[u8; 2]]) -> [Vec<Reason>; 2] {
        let told = self.steps.get(step).map(|step| &step.told);
        let near = told.or(self.steps.last().map(|last| &last.told));
        let near = near.map_or(Pos::new(0, 0), |told| Pos::new(told.r, told.c));
        let hit = (told.iter().flat_map(|told| &told.cells))
            .filter(|&&CellChange(_, _, symbol)| symbol == Cell::Exploded.symbol())
            .map(|&CellChange(r, c, _)| Pos::new(r, c));
        // A chord is on an open cell, so its own cells are those around it.
        let is_chord = proofs.analysis().probability(near).is_none();
        let opened = (proofs.analysis().safe_cells())
            .filter(|&pos| pos == near || is_chord && pos.touches(near));
        let safe = (proofs.chain_to_any(wrong_flags.iter().map(|&[r, c]| Pos::new(r, c)), near))
            .or_else(|| proofs.chain_to_any(opened, near))
            .or_else(|| proofs.chain_to_safe(near));
        [safe, proofs.chain_to_any(hit, near)]
            .map(|chain| chain.as_ref().map_or_else(Vec::new, reason::steps))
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
