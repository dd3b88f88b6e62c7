//! One player's cards.

use std::ops::RangeInclusive;

use super::Value;
use super::one_hand::high_value;
use crate::poker::{Card, Cards, Verdict};

/// Five, six or seven different cards, in no particular order.
///
/// ```
/// use showdown::{Category, Hand};
///
/// let hand: Hand = "kc 5s 6d 4h ks 3h 4s".parse()?;
/// assert_eq!(hand.value().get(), 4768);
/// assert_eq!(hand.value().category(), Category::TwoPairs);
/// assert_eq!(hand.best_five().map(|card| card.to_string()), ["Kc", "Ks", "4h", "4s", "6d"]);
/// # Ok::<(), showdown::ParseError>(())
/// ```
#[derive(
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    bytemuck::TransparentWrapper,
    derive_more::Debug,
    derive_more::Display,
)]
#[repr(transparent)]
#[debug("{self}")]
pub struct Hand(pub(crate) Cards);

impl Hand {
    /// How many cards a hand may have.
    pub(crate) const LENS: RangeInclusive<usize> = 5..=7;

    /// A hand of these cards, unless one is repeated or they are not five to seven.
    ///
    /// ```
    /// use showdown::{Card, Hand, Value};
    ///
    /// assert_eq!(Hand::new(&Card::ALL[..5]).map(Hand::value), Some(Value::MAX));
    /// assert_eq!(Hand::new(&Card::ALL[..4]), None);
    /// ```
    #[inline]
    pub fn new(cards: &[Card]) -> Option<Self> {
        let (mut set, mut sum) = (0, 0u64);
        for &card in cards {
            let bit = Cards::of(card).0;
            (set, sum) = (set | bit, sum.wrapping_add(bit));
        }
        // Adding a repeated card's bit causes a carry, which is cheaper to detect than counting
        // bits.
        (Self::LENS.contains(&cards.len()) && set == sum).then_some(Self(Cards(set)))
    }

    /// A hand of this set, if it has five to seven cards.
    #[inline]
    pub fn from_set(cards: Cards) -> Option<Self> {
        Self::LENS.contains(&cards.len()).then_some(Self(cards))
    }

    /// Its cards.
    #[inline]
    pub fn cards(self) -> Cards {
        self.0
    }

    /// The value of the best five cards. For many hands, [`values`](crate::values) is faster.
    #[inline]
    pub fn value(self) -> Value {
        Value(high_value(self.0))
    }

    /// The best five cards in order of significance, with equal ranks in the suit order `c d h s`.
    /// Where several cards would serve, the one in the earliest suit is taken.
    pub fn best_five(self) -> [Card; 5] {
        self.value().strength().pick(self.0)
    }
}

/// Judges two hands. They may share cards, as hands with a common board do.
///
/// ```
/// use showdown::{Winner, judge};
///
/// let verdict = judge("Tc Td 8s 5h 2c".parse()?, "Kc Kd 7s 4h 3c".parse()?);
/// assert_eq!(verdict.winner(), Winner::Second);
/// assert_eq!(verdict.to_string(), "Hand 2 wins: Pair beats Pair (Kings vs Tens)");
/// # Ok::<(), showdown::ParseError>(())
/// ```
pub fn judge(first: Hand, second: Hand) -> Verdict {
    let (first, second) = (first.value(), second.value());
    Verdict::between(first.max(second).strength(), first.min(second).strength(), second > first)
}
