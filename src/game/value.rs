//! The values of hands.

use std::fmt;

use crate::poker::{Category, Strength};
use crate::ranking::Ranking;

/// A hand's place in its [`Ranking`], from 1 for the worst. The higher value wins, and equal values
/// tie. It displays as its number.
///
/// Values of different rankings are never equal, and their order means nothing.
///
/// At high the numbers run to 7462. Cactus Kev's evaluator and its descendants count the other way:
/// theirs is 7463 minus this.
///
/// ```
/// use showdown::{Category, Ranking, Value};
///
/// assert_eq!(Value::new(1264).map(Value::category), Some(Category::HighCard));
/// assert_eq!(Ranking::ShortDeck.value(1264).map(Value::category), Some(Category::Flush));
/// ```
// The number is in the low bits and the ranking above them. High is 0, so a high value is its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("{}", self.get())]
pub struct Value(pub(crate) u16);

/// No ranking has more values than this many bits can count.
const NUMBER_BITS: u32 = 13;

impl Value {
    /// The worst high hand: 7-5-4-3-2 in mixed suits.
    pub const MIN: Self = Self(1);
    /// The best high hand: a royal flush.
    pub const MAX: Self = Self(7462);

    /// The high value with this number, if it is from 1 to 7462. For the other rankings there is
    /// [`Ranking::value`].
    #[inline]
    pub const fn new(number: u16) -> Option<Self> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// The value of a `number` that the evaluator has given, where 0 stands for no hand.
    #[inline]
    pub(crate) fn evaluated(ranking: Ranking, number: u16) -> Option<Self> {
        (number > 0).then_some(Self((ranking as u16) << NUMBER_BITS | number))
    }

    /// The value that is stored as `bits`, if there is one.
    #[cfg(feature = "serde")]
    pub(crate) fn from_bits(bits: u16) -> Option<Self> {
        Ranking::ALL.get(usize::from(bits >> NUMBER_BITS))?.value(Self(bits).get())
    }

    /// The number.
    #[inline]
    pub const fn get(self) -> u16 {
        self.0 % (1 << NUMBER_BITS)
    }

    /// The ranking in which it is a place.
    #[inline]
    pub const fn ranking(self) -> Ranking {
        Ranking::ALL[(self.0 >> NUMBER_BITS) as usize]
    }

    /// What hands of this value are called.
    pub fn category(self) -> Category {
        self.strength().category
    }

    pub(crate) fn strength(self) -> Strength {
        self.ranking().rules().strengths().strength(self.get())
    }
}

impl Ranking {
    /// The value with this `number`, if the ranking has one.
    pub fn value(self, number: u16) -> Option<Value> {
        Value::evaluated(self, number)
            .filter(|_| usize::from(number) <= self.rules().strengths().len())
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.ranking() {
            Ranking::High => write!(f, "Value({self})"),
            ranking => write!(f, "Value({self}, {ranking:?})"),
        }
    }
}
