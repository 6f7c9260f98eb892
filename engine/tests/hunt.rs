//! The hunt's rules, against a model that is too simple to be wrong, and its bots.

#[path = "common/duel.rs"]
mod duel;

use std::collections::{BTreeMap, BTreeSet};

use minefield_engine::hunt::bot::{Sight, Skill, Turn, choose_turn};
use minefield_engine::hunt::{self, Hunt};
use minefield_engine::{Layout, Level, Pos, Random, Seed, Size, View};

/// Keeps only what has been opened and by whom, and works all else out afresh.
struct Model {
    layout: Layout,
    sides: Vec<usize>,
    open: BTreeSet<Pos>,
    owners: BTreeMap<Pos, usize>,
    mistakes: Vec<usize>,
    left: BTreeSet<usize>,
    bombers: BTreeSet<usize>,
    /// When each hunter's turn last passed. Those who have had none stand in their first order.
    passed_at: Vec<i32>,
    side_passed_at: BTreeMap<usize, i32>,
    passes: i32,
}

impl Model {
    fn new(layout: Layout, sides: Vec<usize>, first: usize) -> Self {
        let count = sides.len();
        let passed_at: Vec<_> =
            (0..count).map(|it| ((it + count - first) % count) as i32 - 100).collect();
        let earliest =
            |side| (0..count).filter(|&it| sides[it] == side).map(|it| passed_at[it]).min();
        let side_passed_at = sides.iter().map(|&side| (side, earliest(side).unwrap())).collect();
        let (open, owners, mistakes, left, bombers) = Default::default();
        Self {
            layout,
            sides,
            open,
            owners,
            mistakes,
            left,
            bombers,
            passed_at,
            side_passed_at,
            passes: 0,
        }
    }

    fn playing(&self) -> impl Iterator<Item = usize> {
        (0..self.sides.len()).filter(|it| !self.left.contains(it))
    }

    fn turn(&self) -> usize {
        let waited = |&it: &usize| (self.side_passed_at[&self.sides[it]], self.passed_at[it]);
        self.playing().min_by_key(waited).unwrap()
    }

    fn pass(&mut self) {
        let hunter = self.turn();
        self.passes += 1;
        self.passed_at[hunter] = self.passes;
        self.side_passed_at.insert(self.sides[hunter], self.passes);
    }

    /// Gives whether any of the cells was covered.
    fn open(&mut self, cells: &[Pos], owner: Option<usize>) -> bool {
        let (size, before) = (self.layout.size(), self.open.len());
        for &pos in cells {
            if self.open.insert(pos) && self.layout.is_mine(pos) {
                self.owners.extend(owner.map(|owner| (pos, owner)));
            }
        }
        let is_zero = |&&pos: &&Pos| !self.layout.is_mine(pos) && self.layout.number(pos) == 0;
        loop {
            let around = self.open.iter().filter(is_zero).flat_map(|&pos| size.neighbours(pos));
            let flooded: Vec<_> = around.filter(|pos| !self.open.contains(pos)).collect();
            if flooded.is_empty() {
                return self.open.len() > before;
            }
            self.open.extend(flooded);
        }
    }

    fn score(&self, hunter: usize) -> i32 {
        self.owners.values().filter(|&&it| it == hunter).count() as i32
            - self.mistakes.iter().filter(|&&it| it == hunter).count() as i32
    }

    fn side_score(&self, side: usize) -> i32 {
        (0..self.sides.len()).filter(|&it| self.sides[it] == side).map(|it| self.score(it)).sum()
    }

    /// The scores of the sides that are still in, the highest first.
    fn table(&self) -> Vec<i32> {
        let sides: BTreeSet<_> = self.playing().map(|it| self.sides[it]).collect();
        let mut scores: Vec<_> = sides.into_iter().map(|side| self.side_score(side)).collect();
        scores.sort_by(|a, b| b.cmp(a));
        scores
    }

    fn is_over(&self) -> bool {
        let left = self.layout.mines().filter(|pos| !self.open.contains(pos)).count() as i32;
        let table = self.table();
        left == 0 || table.len() < 2 || table[0] > table[1] + left
    }

    fn symbols(&self) -> String {
        let symbol = |pos| match (self.open.contains(&pos), self.layout.is_mine(pos)) {
            (false, _) => '.',
            (true, true) => 'X',
            (true, false) => char::from(b'0' + self.layout.number(pos)),
        };
        self.layout.size().positions().map(symbol).collect()
    }
}

fn play_turn(hunt: &mut Hunt, model: &mut Model, pos: Pos, random: &mut Random) {
    let (hunter, side) = (model.turn(), model.sides[model.turn()]);
    match random.below(8) {
        0 => {
            hunt.pass();
            model.pass();
        }
        1 => {
            hunt.bomb(pos);
            let is_near = |it: &Pos| it.r.abs_diff(pos.r) <= 2 && it.c.abs_diff(pos.c) <= 2;
            let square: Vec<_> = model.layout.size().positions().filter(is_near).collect();
            let may = model.side_score(side) < model.table()[0] && !model.bombers.contains(&side);
            if may && model.open(&square, Some(hunter)) {
                model.bombers.insert(side);
                model.pass();
            }
        }
        _ => {
            hunt.take_turn(pos);
            if model.open(&[pos], Some(hunter)) && !model.layout.is_mine(pos) {
                model.pass();
            }
        }
    }
}

fn play_live(hunt: &mut Hunt, model: &mut Model, hunter: usize, pos: Pos, random: &mut Random) {
    let is_mine = model.layout.is_mine(pos);
    let (attempt, is_mistake) = match random.below(3) {
        0 => (hunt.flag(hunter, pos), model.open(&[pos], Some(hunter)) && !is_mine),
        1 => (hunt.dig(hunter, pos), model.open(&[pos], None) && is_mine),
        _ => {
            let around: Vec<_> = model.layout.size().neighbours(pos).collect();
            let is_known = |it: &Pos| model.open.contains(it) || !model.layout.is_mine(*it);
            if model.open.contains(&pos) && !is_mine && around.iter().all(is_known) {
                model.open(&around, None);
            }
            (hunt.chord(pos), false)
        }
    };
    assert_eq!(attempt.is_mistake, is_mistake);
    model.mistakes.extend(is_mistake.then_some(hunter));
}

#[test]
fn random_games_agree_with_the_model_after_every_move() {
    let mut bombs = 0;
    for seed in 0..1_000 {
        let mut random = Random::new(Seed::from(seed));
        let size = Size::new(2 + random.below(7) as i64, 2 + random.below(7) as i64).unwrap();
        let layout =
            hunt::scatter(size, 1 + random.below(size.cells() / 2), random.seed()).unwrap();
        let (count, has_teams) = (2 + random.below(7), random.below(3) == 0);
        let side_of = |nth: usize| if has_teams && nth > 1 { random.below(2) } else { nth };
        let sides: Vec<_> = (0..count).map(side_of).collect();
        let (first, is_live) = (random.below(count), seed % 2 == 0);
        let mut hunt = Hunt::new(layout.clone(), &sides, first).unwrap();
        let mut model = Model::new(layout, sides, first);
        while !model.is_over() {
            let playing: Vec<_> = model.playing().collect();
            let hunter = playing[random.below(playing.len())];
            let pos = size.pos_at(random.below(size.cells()));
            if random.below(40) == 0 {
                hunt.leave(hunter);
                model.left.insert(hunter);
            } else if is_live {
                play_live(&mut hunt, &mut model, hunter, pos, &mut random);
            } else {
                play_turn(&mut hunt, &mut model, pos, &mut random);
            }
            let scores: Vec<_> = hunt.hunters().iter().map(|it| it.score).collect();
            assert_eq!(
                (hunt.view().rows().concat(), scores, hunt.turn(), hunt.is_over()),
                (
                    model.symbols(),
                    (0..count).map(|it| model.score(it)).collect(),
                    model.turn(),
                    model.is_over()
                ),
                "with seed {seed}"
            );
        }
        for hunter in model.playing() {
            let own = model.side_score(model.sides[hunter]);
            let ahead = model.table().into_iter().filter(|&score| score > own).count();
            assert_eq!(hunt.place(hunter), 1 + ahead, "with seed {seed}");
        }
        bombs += model.bombers.len();
    }
    assert!(bombs > 100, "only {bombs} bombs were tried");
}

#[test]
fn a_hunt_needs_two_sides() {
    let layout = Layout::from_rows(&["*.", ".."]).unwrap();
    assert!(Hunt::new(layout.clone(), &[], 0).is_none());
    assert!(Hunt::new(layout, &[1, 1], 0).is_none());
}

#[test]
fn every_bot_takes_a_mine_that_one_number_proves() {
    let view = View::from_rows(&["1....", "11...", "....."]).unwrap();
    let sight = Sight { view: &view, mines: 2, deficit: 5, has_bomb: true };
    for skill in Skill::ALL {
        let turn = choose_turn(sight, skill, &mut Random::new(Seed::from(1)));
        assert_eq!(turn, Some(Turn::Reveal(Pos::new(0, 1))), "{skill:?}");
    }
}

#[test]
fn the_stronger_bots_guess_beside_a_found_mine_where_nothing_can_flood() {
    let mut rows = vec!["........."; 9];
    rows[4] = "....X....";
    let view = View::from_rows(&rows).unwrap();
    let sight = Sight { view: &view, mines: 17, deficit: 0, has_bomb: true };
    for (skill, seed) in [Skill::Master, Skill::Champion].into_iter().zip(0..) {
        let turn = choose_turn(sight, skill, &mut Random::new(Seed::from(seed)));
        let is_beside = matches!(turn, Some(Turn::Reveal(pos)) if pos.touches(Pos::new(4, 4)));
        assert!(is_beside, "{skill:?} chose {turn:?}");
    }
}

/// The benchmark `hunt` plays a thousand games of each on the default board.
#[test]
fn each_bot_beats_the_one_below_it_at_both_paces() {
    for wins in [duel::wins_in_turns, duel::wins_live] {
        for pair in Skill::ALL.windows(2) {
            let won = (0..200).filter(|&seed| wins(Level::Beginner, [pair[1], pair[0]], seed));
            let won = won.count();
            assert!(won > 100, "{:?} won {won} of 200", pair[1]);
        }
    }
}
