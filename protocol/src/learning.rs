//! The course, puzzles, and what a player has done of them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{GameId, Pattern, PuzzleId, Reason};

/// A lesson of the course. The web client holds its boards and words.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Numbers,
    Flags,
    BigNumbers,
    Chords,
    WholeBoard,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduction,
    Holes,
    Counting,
    Endings,
    Guessing,
    SavingClicks,
}

/// A player's progress. Only they can read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Learning {
    /// Those that they have finished, in the course's order.
    pub lessons: Vec<Lesson>,
    /// Their strength at puzzles, on the scale of a puzzle's `rating`.
    pub rating: i32,
    /// Each pattern that they have met, easiest first.
    pub patterns: Vec<PatternTally>,
    /// In the order in which they come back, and then those that are solved.
    pub mistakes: Vec<Mistake>,
}

/// How a player has fared with one pattern.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct PatternTally {
    pub pattern: Pattern,
    /// Rated puzzles that they solved at the first try.
    pub solved: u32,
    /// Those that they didn't.
    pub failed: u32,
    /// Mistakes in their own games that it would have avoided.
    pub missed_in_games: u32,
}

/// A move that hit a provable mine, or guessed when a cell was proven safe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Mistake {
    pub id: PuzzleId,
    pub game: GameId,
    /// The move's index in the game's `moves`.
    pub step: u32,
    /// The hardest argument that it took to see better.
    pub pattern: Pattern,
    pub is_solved: bool,
}

/// A rectangle of cells, its edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Area {
    pub top: u8,
    pub left: u8,
    pub bottom: u8,
    pub right: u8,
}

/// A position that asks for every cell that can be proven safe or a mine. It has no layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Puzzle {
    pub id: PuzzleId,
    /// A string a row. Every flag is on a mine, and isn't asked for.
    pub board: Vec<String>,
    /// On the whole board, the flagged ones included.
    pub mines: u16,
    /// The part of the board that is asked about. Null for all of it.
    pub area: Option<Area>,
    /// How many cells the answer has.
    pub cells: u16,
    /// Null for one of the player's own mistakes, which moves no rating.
    pub rating: Option<i32>,
    /// The game that such a mistake was made in.
    pub game: Option<GameId>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct PuzzleRequest {
    /// The hardest argument that the puzzle should need. Default: any.
    #[ts(optional)]
    pub pattern: Option<Pattern>,
}

/// Covered cells as `[r, c]`. An empty answer gives up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct PuzzleAnswer {
    pub safe: Vec<[u8; 2]>,
    pub mines: Vec<[u8; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct PuzzleResult {
    /// Whether the answer was exactly the solution.
    pub is_solved: bool,
    pub solution: PuzzleAnswer,
    /// The solution's proof, in the order to read it. It takes the board's flags as given.
    pub steps: Vec<Reason>,
    /// The hardest argument in it.
    pub pattern: Pattern,
    /// What this answer added to the player's rating. Only a rated puzzle's first answer counts.
    pub rating_change: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct NextMistake {
    /// Null if none is unsolved, or the layouts of those that are have become secrets again.
    pub puzzle: Option<Puzzle>,
    /// How many are unsolved, this one included.
    pub unsolved: u32,
    /// Whether another request would look through more of the player's games.
    pub has_more_games: bool,
}
