//! Numbers of layouts.
//!
//! They are only ever added and multiplied, and never overflow or underflow, so one is zero exactly
//! when there is no such layout. Certainty rests on that, and not on the rounded digits.

use std::ops::{Add, Mul};

/// The most unknown cells whose layouts, fewer than 2 to that power, an `f64` can count.
pub(super) const MOST_CELLS_FOR_F64: usize = 1000;

pub(super) trait Weight:
    Copy + Add<Output = Self> + Mul<Output = Self> + From<f64> + Into<Wide>
{
    fn is_zero(self) -> bool;

    /// `self / whole`, for a `whole` that is not zero.
    fn share_of(self, whole: Self) -> f64;
}

impl Weight for f64 {
    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }
}

/// A float with room for any board: `digits × BASE^exponent`, with `digits` in `1..BASE` or zero.
#[derive(Clone, Copy)]
pub(super) struct Wide {
    digits: f64,
    exponent: i32,
}

/// 2^256, so that the product of two `digits` fits an `f64` and rescaling is exact.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    /// Its exponent is below any other, so it vanishes from sums.
    const ZERO: Self = Self { digits: 0.0, exponent: i32::MIN / 4 };

    fn new(mut digits: f64, mut exponent: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits >= BASE {
            (digits, exponent) = (digits / BASE, exponent + 1);
        }
        while digits < 1.0 {
            (digits, exponent) = (digits * BASE, exponent - 1);
        }
        Self { digits, exponent }
    }
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        match large.exponent - small.exponent {
            0 => Self::new(large.digits + small.digits, large.exponent),
            1 => Self::new(large.digits + small.digits / BASE, large.exponent),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.exponent + other.exponent)
    }
}

impl Weight for Wide {
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self.digits / whole.digits * BASE.powi(self.exponent - whole.exponent)
    }
}
