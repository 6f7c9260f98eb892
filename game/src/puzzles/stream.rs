//! Finding puzzles in games that are generated for the purpose, and that nobody else ever plays.

use minefield_engine::{
    Board, Cell, FirstClick, Layout, Move, Op, Pos, Random, Seed, Size, Spec, Status,
};
use minefield_protocol::Pattern;

use super::{ANSWER_CELLS, Question, hardest_pattern, rating};

/// It fits a phone with cells that a finger can hit.
const SIDE: i64 = 8;
/// From Beginner's share of mines to a little over Expert's.
const FEWEST_MINES: usize = 9;
const MOST_MINES: usize = 15;
/// Covered cells that nothing proves, without which marking everything could be right.
const FEWEST_DECOYS: usize = 3;

/// How far from the player's rating a puzzle is aimed, for variety, and how near is near enough.
const SPREAD: usize = 100;
const NEAR_ENOUGH: u32 = 40;
/// After this many games, the nearest puzzle so far will do.
const USUAL_GAMES: usize = 40;
/// Many times what the rarest pattern takes to turn up.
const MOST_GAMES: usize = 2_000;

pub struct RatedQuestion {
    pub question: Question,
    pub pattern: Pattern,
    pub rating: i32,
}

/// A puzzle for a player of this rating, whose hardest argument is `pattern` if that is given.
pub fn find(seed: Seed, rating: i32, pattern: Option<Pattern>) -> Option<RatedQuestion> {
    let mut random = Random::new(seed);
    let aim = rating + random.below(2 * SPREAD + 1) as i32 - SPREAD as i32;
    let gap = |found: &RatedQuestion| found.rating.abs_diff(aim);
    let mut best = None;
    for games in 1..=MOST_GAMES {
        let found = questions_in_a_game(&mut random)?.into_iter();
        let wanted = found.filter(|found| pattern.is_none_or(|pattern| pattern == found.pattern));
        best = best.into_iter().chain(wanted).min_by_key(gap);
        if best.as_ref().is_some_and(|best| gap(best) <= NEAR_ENOUGH || games >= USUAL_GAMES) {
            break;
        }
    }
    best
}

/// Plays as a person does, the easiest move first, which leaves the harder arguments standing alone.
fn questions_in_a_game(random: &mut Random) -> Option<Vec<RatedQuestion>> {
    let size = Size::new(SIDE, SIDE).ok()?;
    let mines = FEWEST_MINES + random.below(MOST_MINES - FEWEST_MINES + 1);
    let spec = Spec::new(size, mines as i64, FirstClick::Opening).ok()?;
    let mut next = size.pos_at(random.below(size.cells()));
    let layout = Layout::random(spec, next, random.seed());
    let mut board = Board::with_layout(&layout, 1);
    let mut found = Vec::new();
    loop {
        board.play(Move::new(Op::Reveal, next)).ok()?;
        let question = Question::new(board.view(), mines, None);
        let Some(question) = question.filter(|_| board.status() != Status::Won) else {
            return Some(found);
        };
        let proven_mines: Vec<Pos>;
        (next, proven_mines) = match question.proofs.chain_to_safe(next) {
            Some(chain) => {
                let steps = chain.steps().iter().filter(|step| step.reason.is_mine);
                (chain.last().pos, steps.map(|step| step.pos).collect())
            }
            None => (lucky_guess(&board, &layout)?, question.certain_cells().collect()),
        };
        for mine in proven_mines {
            board.play(Move::new(Op::Flag, mine)).ok()?;
        }
        found.extend(rated(question));
    }
}

/// A safe cell beside an open one if there is one, so that the game goes on to its ending.
fn lucky_guess(board: &Board, layout: &Layout) -> Option<Pos> {
    let size = board.size();
    let is_safe = |&pos: &Pos| board.cell(pos) == Cell::Covered && !layout.is_mine(pos);
    let is_open = |pos| matches!(board.cell(pos), Cell::Open(_));
    size.positions().filter(is_safe).min_by_key(|&pos| !size.neighbours(pos).any(is_open))
}

fn rated(question: Question) -> Option<RatedQuestion> {
    let cells = question.certain_cells().count();
    let covered = question.view.cells().iter().filter(|&&cell| cell == Cell::Covered).count();
    if !ANSWER_CELLS.contains(&cells) || covered < cells + FEWEST_DECOYS {
        return None;
    }
    let steps = question.steps();
    let (pattern, rating) = (hardest_pattern(&steps), rating::of_proof(&steps));
    Some(RatedQuestion { question, pattern, rating })
}
