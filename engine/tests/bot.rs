//! Bots on whole boards.

use minefield_engine::bot::{self, Habits};
use minefield_engine::{
    Board, FirstClick, Level, Move, Op, Pos, Random, Seed, Status, View, no_guess,
};

const CAREFUL: Habits = Habits { click_ms: 200, slips_in_1000: 0, flags: true, guesses_well: true };

fn wins_of_40(habits: Habits) -> usize {
    let (spec, start) = (Level::Intermediate.spec(FirstClick::Opening), Pos::new(8, 8));
    let wins = |&seed: &u64| {
        let mut random = Random::new(Seed::from(seed));
        let mut board =
            Board::with_layout(&no_guess::generate(spec, start, random.seed()).unwrap(), 1);
        board.play(Move::new(Op::Reveal, start)).unwrap();
        while board.status() == Status::Playing {
            let plan = bot::plan(&board.view(), spec.mines(), habits, start, &mut random);
            assert!(!plan.is_guess && !plan.clicks.is_empty(), "seed {seed}");
            for click in plan.clicks {
                assert!((120..=460).contains(&click.wait_ms), "seed {seed}");
                if board.play(click.step).is_err() {
                    break;
                }
            }
        }
        board.status() == Status::Won
    };
    (0..40).filter(wins).count()
}

#[test]
fn only_slips_lose_a_no_guess_board() {
    assert_eq!(wins_of_40(CAREFUL), 40);
    assert!((5..35).contains(&wins_of_40(Habits { slips_in_1000: 30, ..CAREFUL })));
}

#[test]
fn a_wrong_flag_is_cleared_only_when_it_is_in_the_way() {
    let ops = |rows: &[&str]| {
        let view = View::from_rows(rows).unwrap();
        let plan = bot::plan(&view, 1, CAREFUL, Pos::new(0, 0), &mut Random::new(Seed::from(1)));
        plan.clicks.iter().map(|click| click.step.op).collect::<Vec<_>>()
    };
    assert_eq!(ops(&["F1F", "11."]), [Op::Reveal]);
    assert_eq!(ops(&["F1F", "110"]), [Op::Clear, Op::Reveal]);
}
