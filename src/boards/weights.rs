//! The weights that a caller passes.

use super::hands::{HAND_COUNT, HANDS};
use crate::errors::BoardError;

/// An opponent's range. A reference to an array of weights converts into it.
///
/// A weight is any finite number that is not negative, and the arrays go with [`HANDS`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Against<'a> {
    /// Every hand, with the weight 1.
    Random,
    /// Weights in single precision.
    F32(&'a [f32; HAND_COUNT]),
    /// Weights in double precision.
    F64(&'a [f64; HAND_COUNT]),
}

impl<'a> From<&'a [f32; HAND_COUNT]> for Against<'a> {
    fn from(weights: &'a [f32; HAND_COUNT]) -> Self {
        Self::F32(weights)
    }
}

impl<'a> From<&'a [f64; HAND_COUNT]> for Against<'a> {
    fn from(weights: &'a [f64; HAND_COUNT]) -> Self {
        Self::F64(weights)
    }
}

impl Against<'_> {
    /// Writes the weights into `out`, divided by the number that it returns. That is 1 unless their
    /// sums could overflow.
    #[inline(always)]
    pub(super) fn load(self, out: &mut [f64; HAND_COUNT]) -> Result<f64, BoardError> {
        const SCALE: f64 = (1u64 << 32) as f64;
        match self {
            Self::Random => out.fill(1.0),
            Self::F32(weights) => {
                out.iter_mut().zip(weights).for_each(|(out, &it)| *out = it.into())
            }
            Self::F64(weights) => *out = *weights,
        }
        // This has no early exit, so that it is vectorised.
        if out.iter().fold(true, |all, it| all & (0.0..=f64::MAX / SCALE).contains(it)) {
            return Ok(1.0);
        } else if let Some(index) = out.iter().position(|it| !(0.0..=f64::MAX).contains(it)) {
            return Err(BoardError::Weight(HANDS[index]));
        }
        out.iter_mut().for_each(|weight| *weight /= SCALE);
        Ok(SCALE)
    }
}

/// `f32` or `f64`.
pub trait Float: Sealed {}

/// Other crates cannot name this trait, so they cannot implement [`Float`].
pub trait Sealed: Copy {
    fn from_f64(number: f64) -> Self;
}

impl Float for f32 {}
impl Float for f64 {}

impl Sealed for f32 {
    #[inline(always)]
    fn from_f64(number: f64) -> Self {
        number as Self
    }
}

impl Sealed for f64 {
    #[inline(always)]
    fn from_f64(number: f64) -> Self {
        number
    }
}
