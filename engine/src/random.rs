//! Seeded randomness that gives the same numbers in every version.
//!
//! Only ChaCha's raw stream is stable across releases of the `rand` crates, so the bounded draw
//! and the shuffle are written here.

use std::fmt;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The 256 bits that a board is made from. They would reveal the mines, so they never print.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// A stream of uniform draws from a [`Seed`].
#[derive(Clone)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream that `seed` always gives.
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha8Rng::from_seed(seed.0))
    }

    /// A uniform number in `0..bound`, for a `bound` from 1 to `u32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        // Lemire's method: scale by multiplying, and redraw the few values that would bias it.
        loop {
            let scaled = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = scaled as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (scaled >> 32) as usize;
            }
        }
    }

    /// Moves a uniform sample of `count` items to the front, by Fisher and Yates's shuffle.
    pub fn sample<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for chosen in 0..count {
            items.swap(chosen, chosen + self.below(items.len() - chosen));
        }
        &items[..count]
    }

    /// A seed for another stream, which tells nothing about this one.
    pub fn seed(&mut self) -> Seed {
        let mut bytes = [0; 32];
        self.0.fill_bytes(&mut bytes);
        Seed(bytes)
    }
}
