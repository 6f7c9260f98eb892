//! Pairs, the memory game: cards lie face down, a move turns two, and a match stays.
//!
//! A [`Deck`] says where the faces are, a [`Spread`] is the cards in play, and [`Turns`] says who
//! plays next and who leads.
//!
//! ```
//! use minefield_engine::Pos;
//! use minefield_engine::pairs::{Deck, Flip, Spread};
//!
//! let mut spread = Spread::new(Deck::from_rows(&["01", "10"])?);
//! spread.flip(Pos::new(0, 0));
//! assert!(matches!(spread.flip(Pos::new(0, 1)), Some(Flip::Mismatch(_))));
//! assert_eq!(spread.rows(), ["01", ".."]);
//!
//! spread.turn_back();
//! assert_eq!(spread.rows(), ["..", ".."]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deck;
mod spread;
mod turns;

pub use deck::{Deck, DeckError, DeckSize, Face};
pub use spread::{FACE_DOWN, Flip, Spread};
pub use turns::{Hand, Turns};
