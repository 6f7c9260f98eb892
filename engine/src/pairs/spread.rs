//! The cards in play, and which of them are face up.

use super::{Deck, Face};
use crate::Pos;

/// How a card is written while it lies face down.
pub const FACE_DOWN: char = '.';

/// What turning a card showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    /// The first card of a move.
    First(Face),
    /// The second card matches the first, and both stay face up.
    Match(Face),
    /// The second card differs, and both show until they are turned back.
    Mismatch(Face),
}

impl Flip {
    /// The face of the card that was turned.
    pub fn face(self) -> Face {
        let (Self::First(face) | Self::Match(face) | Self::Mismatch(face)) = self;
        face
    }
}

/// A deck in play.
#[derive(Clone, Debug)]
pub struct Spread {
    deck: Deck,
    matched: Vec<Face>,
    /// The cards of the move under way: none, one, or a mismatch.
    turned: Vec<Pos>,
    moves: u32,
}

impl Spread {
    /// Every card face down.
    pub fn new(deck: Deck) -> Self {
        Self { deck, matched: Vec::new(), turned: Vec::new(), moves: 0 }
    }

    /// Turns a card of the deck. Nothing happens if it is up already, or while a mismatch shows.
    pub fn flip(&mut self, pos: Pos) -> Option<Flip> {
        if self.shows_mismatch() || self.is_up(pos) {
            return None;
        }
        let face = self.deck.face(pos);
        self.turned.push(pos);
        let [first, _] = self.turned[..] else { return Some(Flip::First(face)) };
        self.moves += 1;
        if self.deck.face(first) != face {
            return Some(Flip::Mismatch(face));
        }
        self.turned.clear();
        self.matched.push(face);
        Some(Flip::Match(face))
    }

    /// Turns down the cards that are up and unmatched, and gives them.
    pub fn turn_back(&mut self) -> Vec<Pos> {
        std::mem::take(&mut self.turned)
    }

    /// Whether two cards that don't match are face up.
    pub fn shows_mismatch(&self) -> bool {
        self.turned.len() == 2
    }

    /// Whether every pair has been found.
    pub fn is_cleared(&self) -> bool {
        2 * self.matched.len() == self.deck.size().cells()
    }

    /// How often two cards have been turned.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// All that a player may know: the faces now up, a string a row.
    pub fn rows(&self) -> Vec<String> {
        self.deck.draw(|pos| if self.is_up(pos) { self.deck.face(pos).symbol() } else { FACE_DOWN })
    }

    fn is_up(&self, pos: Pos) -> bool {
        self.turned.contains(&pos) || self.matched.contains(&self.deck.face(pos))
    }
}
