//! The turn and the scores in a game of Pairs.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Seat;

/// The turn and the score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PairsView {
    /// Null once the game is over.
    pub turn: Option<Seat>,
    /// When the turn passes unless a card is turned, on the game's clock. Null for a player who is
    /// alone, and while a mismatch shows.
    pub turn_ends_ms: Option<i64>,
    /// How often two cards have been turned, by anyone.
    pub moves: u32,
    /// In playing order.
    pub hands: Vec<Hand>,
}

/// How one player of Pairs is doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Hand {
    pub seat: Seat,
    /// The face of each pair that they have found.
    pub found: String,
    /// From 1. Players who tie share a place.
    pub place: u16,
    /// Whether they have resigned, stood up or been kicked.
    pub left: bool,
}
