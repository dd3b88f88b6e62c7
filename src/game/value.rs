//! The values of high hands.

use std::fmt;

use crate::poker::{Category, Strength};
use crate::ranking::HIGH;

/// A hand's strength as a number from 1 to 7462. The higher value wins, and equal values tie.
///
/// Cactus Kev's evaluator and its descendants count the other way: theirs is 7463 minus this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(pub(crate) u16);

impl Value {
    /// The worst hand: 7-5-4-3-2 in mixed suits.
    pub const MIN: Self = Self(1);
    /// The best hand: a royal flush.
    pub const MAX: Self = Self(7462);

    /// The value with this number, if it is from 1 to 7462.
    #[inline]
    pub const fn new(number: u16) -> Option<Self> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// The number.
    #[inline]
    pub const fn get(self) -> u16 {
        self.0
    }

    /// What hands of this value are called.
    pub fn category(self) -> Category {
        self.strength().category
    }

    pub(crate) fn strength(self) -> Strength {
        HIGH.strengths().strength(self.0)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
