//! The engine's difficulties, as the wire has them.

use minefield_engine::graded::{self, GradedError};
use minefield_protocol::{Difficulty, ErrorCode, Refusal};

use super::too_dense;
use crate::rules::bad;

pub fn to_engine(difficulty: Difficulty) -> graded::Difficulty {
    match difficulty {
        Difficulty::Easy => graded::Difficulty::Easy,
        Difficulty::Medium => graded::Difficulty::Medium,
        Difficulty::Hard => graded::Difficulty::Hard,
        Difficulty::Evil => graded::Difficulty::Evil,
    }
}

pub fn to_wire(difficulty: graded::Difficulty) -> Difficulty {
    match difficulty {
        graded::Difficulty::Easy => Difficulty::Easy,
        graded::Difficulty::Medium => Difficulty::Medium,
        graded::Difficulty::Hard => Difficulty::Hard,
        graded::Difficulty::Evil => Difficulty::Evil,
    }
}

pub fn refusal(error: GradedError) -> Refusal {
    match error {
        GradedError::NoGuess(error) => too_dense(error),
        GradedError::OutOfWork(_) => Refusal::new(ErrorCode::Unavailable, error),
        GradedError::TooSmall(_) | GradedError::TooSparse { .. } => bad(error),
    }
}
