//! Sets of cards, for the library's users. Unlike [`CardSet`], they do not show their bits.

use std::fmt;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::{Card, CardSet};

/// Any set of cards. `|`, `&`, `-`, `^` and `!` work as they do on sets, and all but `!` also take
/// a single [`Card`] on their right.
///
/// It is listed from the highest rank, with equal ranks in suit order.
///
/// ```
/// use showdown::{Card, Cards};
///
/// let dealt: Cards = "Kd 2c As".parse()?;
/// let ace: Card = "As".parse()?;
/// assert_eq!((dealt - ace).to_string(), "Kd 2c");
/// assert_eq!((!dealt).iter().filter(|card| card.rank() == ace.rank()).count(), 3);
/// # Ok::<(), showdown::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, bytemuck::TransparentWrapper)]
#[repr(transparent)]
pub struct Cards(pub(crate) CardSet);

impl Cards {
    /// No cards.
    pub const EMPTY: Self = Self(CardSet::EMPTY);
    /// All 52.
    pub const DECK: Self = Self(CardSet::DECK);

    /// How many cards it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.len()
    }

    /// Whether it has none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0.0 == 0
    }

    /// Whether it has `card`.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0.contains(card)
    }

    /// Its cards.
    #[inline]
    pub fn iter(self) -> CardsIter {
        CardsIter(self.0)
    }
}

/// The cards of a set, from the highest.
#[derive(Clone, Debug)]
pub struct CardsIter(CardSet);

impl Iterator for CardsIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        self.0.take_top()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for CardsIter {}

impl IntoIterator for Cards {
    type Item = Card;
    type IntoIter = CardsIter;

    #[inline]
    fn into_iter(self) -> CardsIter {
        self.iter()
    }
}

impl From<Card> for Cards {
    #[inline]
    fn from(card: Card) -> Self {
        Self(CardSet::of(card))
    }
}

impl FromIterator<Card> for Cards {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().collect())
    }
}

impl<'a> FromIterator<&'a Card> for Cards {
    #[inline]
    fn from_iter<I: IntoIterator<Item = &'a Card>>(cards: I) -> Self {
        cards.into_iter().copied().collect()
    }
}

impl From<&[Card]> for Cards {
    /// A card that is there twice counts once.
    #[inline]
    fn from(cards: &[Card]) -> Self {
        cards.iter().collect()
    }
}

impl<const N: usize> From<[Card; N]> for Cards {
    /// A card that is there twice counts once.
    #[inline]
    fn from(cards: [Card; N]) -> Self {
        cards.iter().collect()
    }
}

macro_rules! set_operators {
    ($($trait:ident::$method:ident, $assign_trait:ident::$assign:ident = |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl $trait for Cards {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0.0, other.0.0);
                Self(CardSet($bits))
            }
        }

        impl $assign_trait for Cards {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }

        impl $trait<Card> for Cards {
            type Output = Self;
            #[inline]
            fn $method(self, card: Card) -> Self {
                self.$method(Self::from(card))
            }
        }

        impl $assign_trait<Card> for Cards {
            #[inline]
            fn $assign(&mut self, card: Card) {
                *self = self.$method(card);
            }
        }
    )*};
}

set_operators! {
    BitOr::bitor, BitOrAssign::bitor_assign = |a, b| a | b;
    BitAnd::bitand, BitAndAssign::bitand_assign = |a, b| a & b;
    BitXor::bitxor, BitXorAssign::bitxor_assign = |a, b| a ^ b;
    Sub::sub, SubAssign::sub_assign = |a, b| a & !b;
}

impl Not for Cards {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::DECK - self
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.iter().map(|card| card.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
