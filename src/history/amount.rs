//! Exact amounts of money or chips.

use std::fmt;

use derive_more::{Add, AddAssign, Sub, SubAssign, Sum};

/// An exact amount of money or chips, with up to six decimals. It displays without needless zeros, as
/// in `-12.5`.
#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    derive_more::Debug,
    Add,
    AddAssign,
    Sub,
    SubAssign,
    Sum,
)]
#[debug("{self}")]
pub struct Amount(
    /// In millionths.
    pub(super) i128,
);

const MILLION: i64 = 1_000_000;

impl Amount {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// The most that a history may state. The chips of a full table then fit an `i64` of millionths.
    pub(super) const MAX: Self = Self(500_000_000_000 * MILLION as i128);

    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        // Converting an `i64` takes one instruction, and an `i128` a call.
        i64::try_from(self.0).map_or_else(|_| self.0 as f64, |it| it as f64) / MILLION as f64
    }

    /// The amount that has these `digits`, of which the last so many are `decimals`. There is none if
    /// it is too large, or has too many decimals that are not zeros.
    #[inline]
    pub(super) fn from_digits(digits: u64, decimals: usize) -> Option<Self> {
        const SCALES: [u64; 7] = [1_000_000, 100_000, 10_000, 1000, 100, 10, 1];
        match SCALES.get(decimals) {
            Some(&scale) => {
                Some(Self(digits.checked_mul(scale)?.into())).filter(|&it| it <= Self::MAX)
            }
            None if digits.is_multiple_of(10) => Self::from_digits(digits / 10, decimals - 1),
            None => None,
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (whole, mut fraction) = match u64::try_from(self.0.unsigned_abs()) {
            Ok(size) => (u128::from(size / MILLION as u64), size % MILLION as u64),
            Err(_) => (
                self.0.unsigned_abs() / MILLION as u128,
                (self.0 % MILLION as i128).unsigned_abs() as u64,
            ),
        };
        let mut digits = itoa::Buffer::new();
        out.write_str(if self.0 < 0 { "-" } else { "" })?;
        out.write_str(digits.format(whole))?;
        if fraction == 0 {
            return Ok(());
        }
        // The added million keeps the leading zeros.
        fraction += MILLION as u64;
        out.write_str(".")?;
        out.write_str(digits.format(fraction)[1..].trim_end_matches('0'))
    }
}
