//! The stream of puzzles, and how answers are judged.

use minefield_engine::solver::analyze;
use minefield_engine::{Pos, Seed, View};
use minefield_game::puzzles::{Question, rating, stream};
use minefield_protocol::{Pattern, Puzzle, PuzzleAnswer, PuzzleId};

const ID: PuzzleId = PuzzleId(uuid::Uuid::nil());

/// From a solver that trusts no flag, so it also shows that every flag can be proven.
fn solve(puzzle: &Puzzle) -> PuzzleAnswer {
    let view = View::from_rows(&puzzle.board).unwrap();
    let analysis = analyze(&view, puzzle.mines.into()).unwrap();
    let is_flag = |pos: &Pos| view.cell(*pos).symbol() == 'F';
    assert!(
        view.size().positions().filter(is_flag).all(|pos| analysis.probability(pos) == Some(1.0))
    );
    PuzzleAnswer {
        safe: analysis.safe_cells().map(|pos| [pos.r, pos.c]).collect(),
        mines: analysis
            .mine_cells()
            .filter(|pos| !is_flag(pos))
            .map(|pos| [pos.r, pos.c])
            .collect(),
    }
}

#[test]
fn every_pattern_has_puzzles_that_only_the_exact_answer_solves() {
    for (pattern, seed) in Pattern::ALL.into_iter().flat_map(|it| (0..3).map(move |n| (it, n))) {
        let case = format!("{pattern:?}, seed {seed}");
        let found = stream::find(Seed::from(seed), 1_000, Some(pattern)).expect(&case);
        let puzzle = found.question.puzzle(ID);
        let (question, right) = (Question::of(&puzzle).unwrap(), solve(&puzzle));
        let proven = [right.safe.clone(), right.mines.clone()].concat();
        assert!(
            proven.len() == usize::from(puzzle.cells) && (2..=6).contains(&proven.len()),
            "{case}"
        );

        let result = question.judge(&right).unwrap();
        assert!(result.is_solved && result.pattern == pattern, "{case}");
        assert!(proven.iter().all(|cell| result.steps.iter().any(|it| it.cell == *cell)), "{case}");

        let view = View::from_rows(&puzzle.board).unwrap();
        for pos in view.size().positions().filter(|&pos| view.cell(pos).symbol() == '.') {
            let (cell, mut wrong) = ([pos.r, pos.c], right.clone());
            wrong.safe.retain(|&it| it != cell);
            wrong.mines.retain(|&it| it != cell);
            wrong.safe.extend((!proven.contains(&cell)).then_some(cell));
            assert!(!question.judge(&wrong).unwrap().is_solved, "{case}, {pos}");
        }
    }
}

#[test]
fn puzzles_are_rated_near_their_player() {
    for (rating, seed) in (600..=1_900).step_by(100).zip(0..) {
        let found = stream::find(Seed::from(seed), rating, None).unwrap();
        assert!(found.rating.abs_diff(rating) <= 200, "{} for {rating}", found.rating);
    }
}

#[test]
fn a_rating_settles_at_the_hardest_puzzles_that_its_player_can_solve() {
    for strength in [600, 1_100, 1_700] {
        let mut player = rating::FIRST;
        for tried in 0..40 {
            let puzzle = stream::find(Seed::from(u64::from(tried)), player, None).unwrap().rating;
            player += rating::change(player, tried, puzzle, puzzle <= strength);
        }
        assert!(player.abs_diff(strength) <= 150, "{player} for {strength}");
    }
}
