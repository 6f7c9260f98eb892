//! Each verdict, on drawn positions.

use minefield_engine::review::{Judgement, Reviewer, Verdict};
use minefield_engine::solver::Budget;
use minefield_engine::{
    Board, FirstClick, Layout, Level, Move, Op, Pos, Random, Seed, Status, View,
};

fn judge(rows: &[&str], mines: usize, op: Op, r: u8, c: u8) -> Judgement {
    Reviewer::new(mines).judge(&View::from_rows(rows).unwrap(), Move::new(op, Pos::new(r, c)))
}

#[track_caller]
fn assert_judged(found: Judgement, verdict: Verdict, risk: f64, least_risk: f64) {
    assert_eq!(found.verdict, verdict, "{found:?}");
    assert!((found.risk.unwrap() - risk).abs() < 1e-12, "{found:?}");
    assert!((found.least_risk.unwrap() - least_risk).abs() < 1e-12, "{found:?}");
}

const ONE_TWO_ONE: [&str; 3] = ["121", "...", "..."];

#[test]
fn a_cell_that_the_numbers_prove_is_safe() {
    assert_judged(judge(&ONE_TWO_ONE, 3, Op::Reveal, 1, 1), Verdict::Safe, 0.0, 0.0);
}

#[test]
fn a_cell_that_only_the_counter_proves_is_safe() {
    assert_judged(judge(&["1..", "...", "..."], 1, Op::Reveal, 2, 2), Verdict::Safe, 0.0, 0.0);
}

#[test]
fn a_guess_beside_a_safe_cell_is_needless() {
    let found = judge(&ONE_TWO_ONE, 3, Op::Reveal, 2, 2);
    assert_judged(found, Verdict::NeedlessGuess, 1.0 / 3.0, 0.0);
}

#[test]
fn a_guess_with_no_safe_cell_is_forced_and_has_its_odds_and_the_best_odds() {
    let corner = ["1..", "...", "..."];
    assert_judged(judge(&corner, 2, Op::Reveal, 0, 1), Verdict::ForcedGuess, 1.0 / 3.0, 0.2);
    assert_judged(judge(&corner, 2, Op::Reveal, 2, 2), Verdict::ForcedGuess, 0.2, 0.2);
}

#[test]
fn a_cell_that_the_numbers_condemn_is_a_provable_mine() {
    assert_judged(judge(&ONE_TWO_ONE, 3, Op::Reveal, 1, 0), Verdict::ProvableMine, 1.0, 0.0);
}

#[test]
fn flags_prove_nothing_and_an_exploded_mine_does() {
    assert_judged(judge(&["11", "F."], 1, Op::Reveal, 1, 1), Verdict::ForcedGuess, 0.5, 0.5);
    assert_judged(judge(&["11", "X."], 1, Op::Reveal, 1, 1), Verdict::Safe, 0.0, 0.0);
}

#[test]
fn a_chord_is_as_good_as_its_flags() {
    assert_judged(judge(&["121", "F.F", "..."], 3, Op::Chord, 0, 1), Verdict::Safe, 0.0, 0.0);
    let wrong = judge(&["121", ".F.", "..."], 3, Op::Chord, 0, 0);
    assert_judged(wrong, Verdict::ProvableMine, 1.0, 0.0);
}

#[test]
fn a_chord_risks_all_its_cells_together() {
    let found = judge(&["1F.", "...", "..."], 2, Op::Chord, 0, 0);
    assert_judged(found, Verdict::ForcedGuess, 2.0 / 3.0, 0.2);
}

#[test]
fn a_chord_on_a_flag_that_is_proven_wrong_hits_a_mine_though_no_one_cell_must() {
    let found = judge(&["11.", "..F"], 1, Op::Chord, 0, 1);
    assert_judged(found, Verdict::ProvableMine, 1.0, 0.0);
}

#[test]
fn with_no_budget_left_a_move_is_unknown_and_never_a_guess() {
    let view = View::from_rows(&["1..", "...", "..."]).unwrap();
    let guess = Move::new(Op::Reveal, Pos::new(2, 2));
    for units in [0, 75] {
        let found = Reviewer::within(3, Budget(units)).judge(&view, guess);
        assert_eq!((found.verdict, found.risk), (Verdict::Unknown, None), "{units} units");
    }
    let mut reviewer = Reviewer::within(3, Budget(10_000));
    let verdicts: Vec<_> = (0..200).map(|_| reviewer.judge(&view, guess).verdict).collect();
    assert_eq!((verdicts[0], verdicts[199]), (Verdict::ForcedGuess, Verdict::Unknown));
}

#[test]
fn remembered_proofs_change_no_verdict_and_no_certain_verdict_is_wrong() {
    for seed in 0..30 {
        let mut random = Random::new(Seed::from(seed));
        let spec = Level::Beginner.spec(FirstClick::Safe);
        let layout = Layout::random(spec, Pos::new(0, 0), random.seed());
        let mut board = Board::with_layout(&layout, 99);
        let mut reviewer = Reviewer::new(spec.mines());
        while board.status() == Status::Playing {
            let step = Move::new(Op::Reveal, spec.size().pos_at(random.below(81)));
            if board.reveals(step) {
                let found = reviewer.judge(&board.view(), step);
                assert_eq!(found, Reviewer::new(10).judge(&board.view(), step), "seed {seed}");
                let impossible =
                    if layout.is_mine(step.pos) { Verdict::Safe } else { Verdict::ProvableMine };
                assert_ne!(found.verdict, impossible, "seed {seed}");
                board.play(step).unwrap();
            }
        }
    }
}
