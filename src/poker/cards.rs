//! Sets of cards.

use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use bytemuck::{Pod, Zeroable};

use super::{Card, Rank, RankSet, Suit};

/// Any set of cards. `|`, `&`, `-`, `^` and `!` work as they do on sets, and all but `!` also take
/// a single [`Card`] on their right.
///
/// It is listed from the highest rank, with equal ranks in suit order. The layout of its bits may change.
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
#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    Pod,
    Zeroable,
    derive_more::Debug,
    derive_more::Display,
)]
#[repr(transparent)]
#[debug("[{self}]")]
#[display("{}", crate::base::join(self.iter(), " "))]
pub struct Cards(
    /// Sixteen bits for each suit, which hold a [`RankSet`].
    pub(crate) u64,
);

/// Bit 0 of each suit.
const ACES: u64 = 0x0001_0001_0001_0001;

impl Cards {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 52.
    pub const DECK: Self = Self::of_ranks(RankSet::ALL);

    /// How many cards it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has `card`.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 & Self::of(card).0 != 0
    }

    /// Its cards.
    #[inline]
    pub fn iter(self) -> CardsIter {
        /// Each byte with its bits moved to every fourth place.
        const SPREAD: &[u32; 256] = &array_of!(byte in 256 => {
            let bits = (byte as u32 | (byte as u32) << 12) & 0x000f_000f;
            let bits = (bits | bits << 6) & 0x0303_0303;
            (bits | bits << 3) & 0x1111_1111
        });
        // A card set has two bytes for each suit, and the first has the eight highest ranks.
        let bytes = self.0.to_le_bytes();
        let spread = |byte: usize| SPREAD[usize::from(bytes[byte])];
        let half =
            |at| spread(at) | spread(at + 2) << 1 | spread(at + 4) << 2 | spread(at + 6) << 3;
        CardsIter(u64::from(half(0)) | u64::from(half(1)) << 32)
    }

    #[inline]
    pub(crate) const fn of(card: Card) -> Self {
        // With an entry for every `u8`, the compiler drops the bounds check.
        const BY_INDEX: &[u64; 256] = &array_of!(index in 256 => match Card::from_index(index as u8) {
            Some(card) => 1 << (16 * card.suit() as usize + card.rank().bit()),
            None => 0,
        });
        Self(BY_INDEX[card.index() as usize])
    }

    /// The four cards of a rank.
    pub(crate) const fn of_rank(rank: Rank) -> Self {
        Self(ACES << rank.bit())
    }

    /// These ranks in every suit.
    pub(crate) const fn of_ranks(ranks: RankSet) -> Self {
        Self(ACES * ranks.0 as u64)
    }

    /// The thirteen cards of a suit.
    pub(crate) const fn of_suit(suit: Suit) -> Self {
        Self::suited(RankSet::ALL, suit)
    }

    /// These ranks in one suit.
    pub(crate) const fn suited(ranks: RankSet, suit: Suit) -> Self {
        Self((ranks.0 as u64) << (16 * suit as u32))
    }

    /// The ranks held in a suit.
    #[inline]
    pub(crate) const fn ranks(self, suit: Suit) -> RankSet {
        RankSet((self.0 >> (16 * suit as u32)) as u16)
    }

    /// The suit with five cards or more, if there is one.
    pub(crate) fn flush(self) -> Option<Suit> {
        Suit::ALL.into_iter().find(|&suit| self.ranks(suit).len() >= 5)
    }

    /// Removes and returns the card of this rank in the earliest suit.
    #[inline]
    pub(crate) fn take(&mut self, rank: Rank) -> Option<Card> {
        let cards = (*self & Self::of_rank(rank)).0;
        let card = (cards != 0).then(|| Card::from_bit(cards.trailing_zeros()))?;
        *self -= card;
        Some(card)
    }
}

/// The cards of a set, from the highest.
#[derive(Clone, Debug)]
pub struct CardsIter(
    /// A bit for each card that is left, in the order of the listing: four bits for the aces, then
    /// four for the kings, and so on.
    u64,
);

impl Iterator for CardsIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let bit = std::num::NonZeroU64::new(self.0)?.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        // Card numbers count ranks the other way, and suits the same way.
        Some(Card::from_valid_index(51 - (bit ^ 3)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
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
        Self::of(card)
    }
}

impl FromIterator<Card> for Cards {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, BitOr::bitor)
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
                let ($a, $b) = (self.0, other.0);
                Self($bits)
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
