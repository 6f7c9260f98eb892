//! What a replay shows of whether it was played fairly. It is for a person to weigh.

use std::collections::BTreeMap;

use minefield_engine::Cell;
use minefield_protocol::{CellChange, Evidence, Guesses, Judgement, Pace, Seat, Verdict};

use super::Replay;
use crate::Millis;

impl Replay {
    pub fn evidence(&self) -> Evidence {
        let guesses = self.mines().ok().map(|mines| self.guesses(&self.judgements(mines)));
        Evidence { pace: self.pace(), guesses }
    }

    fn pace(&self) -> Pace {
        let mut times = BTreeMap::<Seat, Vec<Millis>>::new();
        for step in self.steps.iter().filter(|step| step.played.is_some()) {
            times.entry(step.told.by).or_default().push(step.at);
        }
        let pairs = times.values().flat_map(|times| times.windows(2));
        let mut gaps: Vec<Millis> = pairs.map(|pair| pair[1] - pair[0]).collect();
        gaps.sort_unstable();
        let busiest = times.values().map(|times| busiest_second(times)).max();
        Pace {
            moves: times.values().map(Vec::len).sum::<usize>() as u32,
            bbbv_per_s: self.summary.as_ref().and_then(|summary| summary.stats?.bbbv_per_s),
            busiest_second: busiest.unwrap_or(0) as u32,
            usual_gap_ms: gaps.get(gaps.len() / 2).copied(),
        }
    }

    fn guesses(&self, judgements: &[Judgement]) -> Guesses {
        let count = |verdict| judgements.iter().filter(|it| it.verdict == verdict).count() as u32;
        let is_guess =
            |it: &&Judgement| matches!(it.verdict, Verdict::NeedlessGuess | Verdict::ForcedGuess);
        let hit_a_mine = |guess: &&Judgement| {
            let cells = &self.steps[guess.step as usize].told.cells;
            cells.iter().any(|&CellChange(_, _, symbol)| symbol == Cell::Exploded.symbol())
        };
        let guesses = judgements.iter().filter(is_guess);
        let hits = guesses.clone().filter(hit_a_mine).count();
        let risks: Vec<f64> = guesses.filter_map(|guess| guess.risk).collect();
        Guesses {
            needless: count(Verdict::NeedlessGuess),
            forced: count(Verdict::ForcedGuess),
            hits: hits as u32,
            expected_hits: risks.iter().fold(0.0, |sum, risk| sum + risk),
            luck: chance_of_at_most(hits, &risks),
            unjudged: count(Verdict::Unknown),
        }
    }
}

/// `times` are in order.
fn busiest_second(times: &[Millis]) -> usize {
    let from =
        |(nth, &start): (usize, &Millis)| times[nth..].partition_point(|&at| at < start + 1_000);
    times.iter().enumerate().map(from).max().unwrap_or(0)
}

/// Counting only the guesses that came off would make any game with a lost life look lucky.
fn chance_of_at_most(hits: usize, risks: &[f64]) -> f64 {
    // The chance of each number of hits so far.
    let mut chances = vec![0.0; hits + 1];
    chances[0] = 1.0;
    for risk in risks {
        for count in (0..=hits).rev() {
            let one_fewer = count.checked_sub(1).map_or(0.0, |fewer| chances[fewer]);
            chances[count] = chances[count] * (1.0 - risk) + one_fewer * risk;
        }
    }
    chances.iter().sum::<f64>().min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_counts_every_outcome_that_is_at_least_as_good() {
        let risks = [0.5, 0.5, 0.25];
        let chances = [0, 1, 2, 3].map(|hits| chance_of_at_most(hits, &risks));
        assert_eq!(chances, [3.0 / 16.0, 10.0 / 16.0, 15.0 / 16.0, 1.0]);
        assert_eq!(chance_of_at_most(0, &[]), 1.0);
    }

    #[test]
    fn the_busiest_second_may_begin_at_any_move() {
        assert_eq!(busiest_second(&[0, 900, 1_000, 1_500, 1_899, 1_900]), 4);
    }
}
