//! A number type for counts of mine arrangements, which exceed 10^2000 on a large board.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// 2^256, the base of a [`Weight`]'s exponent. An `f64`'s own exponent field is biased by 1023 and starts at bit 52.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);
/// 2^128. A [`Weight`]'s `fraction` stays within this factor of 1, so the product of two cannot overflow.
const LIMIT: f64 = f64::from_bits((1023 + 128) << 52);

/// A count of mine arrangements, stored as a float with a wide exponent. It never overflows or underflows, and there is
/// no subtraction, so it is zero only if the true count is zero.
#[derive(Clone, Copy, Debug)]
pub struct Weight {
    fraction: f64,
    exponent: i32,
}

impl Weight {
    pub const ZERO: Self = Self { fraction: 0.0, exponent: 0 };
    pub const ONE: Self = Self { fraction: 1.0, exponent: 0 };

    #[expect(clippy::cast_precision_loss, reason = "these count squares, far below 2^53")]
    pub fn ratio(numerator: usize, denominator: usize) -> Self {
        Self { fraction: numerator as f64 / denominator as f64, exponent: 0 }
    }

    pub fn chance(fraction: f64) -> Self {
        Self::normalised(fraction, 0)
    }

    pub fn of(count: usize) -> Self {
        Self::ratio(count, 1)
    }

    pub fn is_zero(self) -> bool {
        self.fraction == 0.0
    }

    pub fn share_of(self, whole: Self) -> f64 {
        self.fraction / whole.fraction * BASE.powi(self.exponent - whole.exponent)
    }

    fn normalised(fraction: f64, exponent: i32) -> Self {
        if fraction > LIMIT {
            Self { fraction: fraction / BASE, exponent: exponent + 1 }
        } else if fraction < 1.0 / LIMIT && fraction > 0.0 {
            Self { fraction: fraction * BASE, exponent: exponent - 1 }
        } else {
            Self { fraction, exponent }
        }
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.exponent == other.exponent {
            return Self::normalised(self.fraction + other.fraction, self.exponent);
        }
        let is_larger = other.is_zero() || (!self.is_zero() && self.exponent > other.exponent);
        let (large, small) = if is_larger { (self, other) } else { (other, self) };
        // If the exponents differ by more than 1, the smaller value is below the precision of the larger.
        let carried =
            if large.exponent - small.exponent == 1 { small.fraction / BASE } else { 0.0 };
        Self::normalised(large.fraction + carried, large.exponent)
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::normalised(self.fraction * other.fraction, self.exponent + other.exponent)
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_stay_exact_far_beyond_the_range_of_a_float() {
        for step in [Weight::of(10), Weight::ratio(1, 10)] {
            let mut power = Weight::ONE;
            for _ in 0..5000 {
                power = power * step;
                let whole = Weight::ZERO + power + power * Weight::of(999) + Weight::ZERO * power;
                assert!((power.share_of(whole) - 0.001).abs() < 1e-15);
            }
        }
    }
}
