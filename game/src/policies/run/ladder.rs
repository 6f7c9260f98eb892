//! The boards of a run.

use minefield_protocol::{Difficulty, Mode, Refusal, SettingsRequest};

use crate::rules::Rules;

/// Rows, columns, mines and difficulty. None is a standard level, so no stage ranks as a game of
/// its own. Leaderboards compare runs over this ladder, so a new ladder needs a new category.
const LADDER: [(u8, u8, u16, Difficulty); 20] = {
    use Difficulty::*;
    [
        (8, 8, 8, Easy),
        (9, 9, 11, Easy),
        (9, 12, 15, Easy),
        (10, 12, 18, Medium),
        (12, 12, 23, Medium),
        (12, 14, 28, Medium),
        (13, 15, 33, Medium),
        (14, 16, 39, Hard),
        (15, 17, 46, Hard),
        (16, 18, 53, Hard),
        (16, 20, 61, Hard),
        (16, 22, 69, Hard),
        (16, 24, 77, Evil),
        (16, 26, 86, Evil),
        (16, 28, 95, Evil),
        (16, 30, 104, Evil),
        (18, 30, 120, Evil),
        (20, 30, 137, Evil),
        (22, 30, 155, Evil),
        (24, 30, 174, Evil),
    ]
};

pub const STAGES: u8 = LADDER.len() as u8;

/// For `stage`, counted from 1.
pub fn rules(stage: u8, lives: u8, public: bool) -> Result<Rules, Refusal> {
    let (rows, cols, mines, difficulty) = LADDER[usize::from(stage.clamp(1, STAGES)) - 1];
    Rules::new(&SettingsRequest {
        mode: Mode::Coop,
        rows: Some(rows.into()),
        cols: Some(cols.into()),
        mines: Some(mines.into()),
        difficulty: Some(difficulty),
        lives: Some(lives.into()),
        public: Some(public),
        ..SettingsRequest::default()
    })
}
