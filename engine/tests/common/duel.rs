//! Hunts between two bots, for a test and a benchmark.

use minefield_engine::hunt::bot::{Sight, Skill, Turn, choose_live, choose_turn};
use minefield_engine::hunt::{self, Hunt};
use minefield_engine::{FirstClick, Level, Op, Pos, Random, Seed, Spec, no_guess};

fn sight(hunt: &Hunt, mines: usize, hunter: usize) -> Sight<'_> {
    let (deficit, has_bomb) = (hunt.deficit(hunter), hunt.has_bomb(hunter));
    Sight { view: hunt.view(), mines, deficit, has_bomb }
}

/// Whether the first of `skills` wins. They take turns to begin, by `seed`.
pub fn wins_in_turns(level: Level, skills: [Skill; 2], seed: u64) -> bool {
    let ((size, mines), mut random) = (hunt::board_of(level), Random::new(Seed::from(seed)));
    let layout = hunt::scatter(size, mines, random.seed()).unwrap();
    let mut hunt = Hunt::new(layout, &[0, 1], (seed % 2) as usize).unwrap();
    while !hunt.is_over() {
        let hunter = hunt.turn();
        let turn = choose_turn(sight(&hunt, mines, hunter), skills[hunter], &mut random);
        let cells = match turn.unwrap() {
            Turn::Reveal(pos) => hunt.take_turn(pos),
            Turn::Bomb(centre) => hunt.bomb(centre),
        };
        assert!(!cells.is_empty(), "a bot wasted a move, with seed {seed}");
    }
    hunt.leads(0)
}

/// As in a room: a bot chooses a move, and makes it after its wait, if the cell is still covered.
pub fn wins_live(level: Level, skills: [Skill; 2], seed: u64) -> bool {
    const FREEZE_MS: u32 = 2_000;
    let ((size, mines), mut random) = (hunt::board_of(level), Random::new(Seed::from(seed)));
    let spec = Spec::new(size, mines as i64, FirstClick::Opening).unwrap();
    let layout = no_guess::generate(spec, size.centre(), random.seed()).unwrap();
    let mut hunt = Hunt::new(layout, &[0, 1], 0).unwrap();
    hunt.open_start(size.centre());
    let mut plan = |hunt: &Hunt, hunter: usize, now: u32, pointer: Pos| {
        let step = choose_live(sight(hunt, mines, hunter), skills[hunter], pointer, &mut random);
        (now + skills[hunter].live_wait_ms(&mut random), step.unwrap())
    };
    let mut plans = [0, 1].map(|hunter| plan(&hunt, hunter, 0, size.centre()));
    loop {
        let hunter = usize::from(plans[1].0 < plans[0].0);
        let (now, step) = plans[hunter];
        let attempt = match step.op {
            Op::Flag => hunt.flag(hunter, step.pos),
            _ => hunt.dig(hunter, step.pos),
        };
        if hunt.is_over() {
            return hunt.leads(0);
        }
        plans[hunter] =
            plan(&hunt, hunter, now + FREEZE_MS * u32::from(attempt.is_mistake), step.pos);
    }
}
