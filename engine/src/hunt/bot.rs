//! Choosing a move in a hunt, from the view and the score alone.

use super::blast;
use crate::solver::{self, Analysis, Budget};
use crate::{Cell, Change, Move, Op, Pos, Random, View};

/// How many mines an opening hands a rival, on average.
const OPENING_COST: f64 = 4.0;
/// How many cells a champion thinks through, and the solver's work for all of them together.
const CANDIDATES: usize = 10;
const LOOKAHEAD_WORK: usize = 2_000_000;

/// How well a bot plays, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    /// Reads one number at a time.
    Novice,
    /// Takes the likeliest mine.
    Regular,
    /// Also avoids cells that may open ground for a rival.
    Master,
    /// Also weighs what each number that a miss could show would prove.
    Champion,
}

impl Skill {
    /// Every skill, weakest first.
    pub const ALL: [Self; 4] = [Self::Novice, Self::Regular, Self::Master, Self::Champion];

    /// The time for one live move, from 70% to 130% of what is usual for this skill.
    pub fn live_wait_ms(self, random: &mut Random) -> u32 {
        let usual_ms = [2_600, 1_500, 900, 550][self as usize];
        usual_ms * (70 + random.below(61) as u32) / 100
    }
}

/// What a player knows.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    /// The board.
    pub view: &'a View,
    /// All its mines, found or not.
    pub mines: usize,
    /// How far their side is behind its best rival.
    pub deficit: i32,
    /// Whether their side has yet to use its bomb.
    pub has_bomb: bool,
}

/// A move in a game of turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Turn {
    Reveal(Pos),
    Bomb(Pos),
}

/// The move for a game of turns. `None` if no cell is covered.
pub fn choose_turn(sight: Sight, skill: Skill, random: &mut Random) -> Option<Turn> {
    let reading = Reading::new(sight, skill, random);
    let likeliest = reading.best_by(|pos| reading.chance(pos))?;
    if reading.chance(likeliest) == 1.0 {
        return Some(Turn::Reveal(likeliest));
    }
    if let Some(centre) = reading.bomb_target(skill) {
        return Some(Turn::Bomb(centre));
    }
    Some(Turn::Reveal(match skill {
        Skill::Novice | Skill::Regular => likeliest,
        Skill::Master => reading.best_by(|pos| reading.cautious_worth(pos))?,
        Skill::Champion => reading.best_after_reply()?,
    }))
}

/// The move for a live game: it claims a proven mine, or else digs, nearest `pointer` first.
pub fn choose_live(sight: Sight, skill: Skill, pointer: Pos, random: &mut Random) -> Option<Move> {
    let reading = Reading::new(sight, skill, random);
    let pos = reading.best_by(|pos| {
        let distance = f64::from(pos.r.abs_diff(pointer.r).max(pos.c.abs_diff(pointer.c)));
        match reading.chance(pos) {
            1.0 => 3.0 - distance / 1_000.0,
            0.0 => 2.0 - distance / 1_000.0,
            // A right flag gains a point and a wrong one loses it, while a right dig gains none.
            chance => (2.0 * chance - 1.0).max(-chance),
        }
    })?;
    let chance = reading.chance(pos);
    Some(Move::new(if 2.0 * chance - 1.0 > -chance { Op::Flag } else { Op::Reveal }, pos))
}

/// What a bot makes of the board.
struct Reading<'a> {
    sight: Sight<'a>,
    /// `None` if the chances are only rough.
    analysis: Option<Analysis>,
    /// For each cell, the chance that it is a mine that is still to be found.
    chances: Vec<f64>,
    /// In random order, so that ties don't fall the same way each time.
    covered: Vec<Pos>,
}

impl<'a> Reading<'a> {
    fn new(sight: Sight<'a>, skill: Skill, random: &mut Random) -> Self {
        let Sight { view, mines, .. } = sight;
        let mut covered: Vec<Pos> =
            view.size().positions().filter(|&pos| view.cell(pos) == Cell::Covered).collect();
        let count = covered.len();
        random.sample(&mut covered, count);
        let analysis = (skill > Skill::Novice).then(|| solver::analyze(view, mines).ok()).flatten();
        let density = mines_left(sight) as f64 / count.max(1) as f64;
        let mut chances = vec![0.0; view.size().cells()];
        for &pos in &covered {
            let exact = analysis.as_ref().and_then(|analysis| analysis.probability(pos));
            chances[view.size().index(pos)] =
                exact.unwrap_or_else(|| rough_chance(view, pos).unwrap_or(density));
        }
        Self { sight, analysis: analysis.filter(Analysis::is_complete), chances, covered }
    }

    fn chance(&self, pos: Pos) -> f64 {
        self.chances[self.sight.view.size().index(pos)]
    }

    fn best_by(&self, worth: impl Fn(Pos) -> f64) -> Option<Pos> {
        let rated = self.covered.iter().map(|&pos| (worth(pos), pos));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pos)| pos)
    }

    /// The chance of a mine, less what the chance of an opening is likely to cost.
    fn cautious_worth(&self, pos: Pos) -> f64 {
        let view = self.sight.view;
        let is_clear = |near| match view.cell(near) {
            Cell::Exploded => 0.0,
            _ => 1.0 - self.chance(near),
        };
        let opening: f64 = view.size().neighbours(pos).chain([pos]).map(is_clear).product();
        self.chance(pos) - OPENING_COST * opening
    }

    /// A bomb opens ground for the next player too, so all but a novice save it for a win, or for
    /// their last chance.
    fn bomb_target(&self, skill: Skill) -> Option<Pos> {
        let Sight { view, deficit, has_bomb, .. } = self.sight;
        if !has_bomb || deficit <= 0 {
            return None;
        }
        let haul = |centre| blast(view.size(), centre).map(|pos| self.chance(pos)).sum::<f64>();
        let hauls = view.size().positions().map(|centre| (haul(centre), centre));
        let (haul, centre) = hauls.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let (left, deficit) = (mines_left(self.sight) as f64, f64::from(deficit));
        let (own_need, rivals_need) = ((left + deficit) / 2.0, (left - deficit) / 2.0);
        let is_time = match skill {
            Skill::Novice => deficit >= 3.0,
            _ => haul > own_need || rivals_need < 3.0,
        };
        (is_time && haul > 0.0).then_some(centre)
    }

    /// Of the most promising cells, the one that does best once the rival has replied to a miss.
    fn best_after_reply(&self) -> Option<Pos> {
        let mut rated: Vec<_> =
            self.covered.iter().map(|&pos| (self.cautious_worth(pos), pos)).collect();
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut work_left = LOOKAHEAD_WORK;
        let thought_through = (rated.iter().take(CANDIDATES))
            .map_while(|&(_, pos)| Some((self.worth_after_reply(pos, &mut work_left)?, pos)));
        let best = thought_through.max_by(|a, b| a.0.total_cmp(&b.0));
        best.or(rated.first().copied()).map(|(_, pos)| pos)
    }

    /// The mines that opening `pos` is expected to gain, less those that it hands over. `None` once
    /// the work has run out.
    fn worth_after_reply(&self, pos: Pos, work_left: &mut usize) -> Option<f64> {
        let (present, mut view) = (self.analysis.as_ref()?, self.sight.view.clone());
        let mut worth = 0.0;
        for cell in [Cell::Exploded].into_iter().chain((0..=8).map(Cell::Open)) {
            view.apply(&[Change { pos, cell }]);
            *work_left = work_left.checked_sub(10 * view.size().cells())?;
            let budget = Budget(*work_left);
            let Ok(next) = solver::analyze_within(&view, self.sight.mines, budget) else {
                continue;
            };
            *work_left -= next.work();
            worth += next.chance_given(present)?
                * match cell {
                    Cell::Exploded => 1.0 + prospects(&next),
                    Cell::Open(0) => -OPENING_COST,
                    _ => -prospects(&next),
                };
        }
        Some(worth)
    }
}

/// What a position is worth to whoever is up: its proven mines, and the best chance after them.
fn prospects(analysis: &Analysis) -> f64 {
    let chances = analysis.probabilities().iter().flatten().copied();
    let best_guess = chances.filter(|&chance| chance < 1.0).fold(0.0, f64::max);
    analysis.mine_cells().count() as f64 + 2.0 * best_guess - 1.0
}

fn mines_left(Sight { view, mines, .. }: Sight) -> usize {
    mines.saturating_sub(view.cells().iter().filter(|&&cell| cell == Cell::Exploded).count())
}

/// What the numbers around a covered cell say of it, each taken alone. `None` if there is none.
fn rough_chance(view: &View, pos: Pos) -> Option<f64> {
    let size = view.size();
    let count = |centre, cell| size.neighbours(centre).filter(|&it| view.cell(it) == cell).count();
    let shares = size.neighbours(pos).filter_map(|near| {
        let Cell::Open(number) = view.cell(near) else { return None };
        let missing = usize::from(number).saturating_sub(count(near, Cell::Exploded));
        Some(missing as f64 / count(near, Cell::Covered) as f64)
    });
    shares.reduce(|a, b| if a == 0.0 || b == 0.0 { 0.0 } else { a.max(b) })
}
