//! Arguments that may be a set of cards or a list of them.

use super::{Card, Cards};

/// Cards that are passed to a [`Game`](crate::Game): either [`Cards`], or a slice, array or `Vec` of
/// [`Card`]. A list that repeats a card is refused.
///
/// ```
/// use showdown::{Card, Cards, Game};
///
/// let royal_flush = &Card::ALL[..5];
/// assert_eq!(Game::Five.best([], royal_flush), Game::Five.best([], Cards::from(royal_flush)));
/// assert!(Game::Five.best([], [Card::ALL[0]; 5]).is_err());
/// ```
pub trait AsCards: Sealed {}

impl<T: Sealed> AsCards for T {}

/// The methods of [`AsCards`]. Other crates cannot name this trait, so they cannot implement it.
pub trait Sealed {
    /// The cards as a set.
    fn to_set(&self) -> Cards;

    /// The first card that cannot be taken from `available`, if they are taken one by one.
    fn first_unavailable(&self, available: Cards) -> Option<Card>;
}

impl Sealed for Cards {
    #[inline]
    fn to_set(&self) -> Cards {
        *self
    }

    #[inline]
    fn first_unavailable(&self, available: Cards) -> Option<Card> {
        let missing = *self - available;
        if missing.is_empty() { None } else { missing.iter().next() }
    }
}

impl<T: AsRef<[Card]>> Sealed for T {
    fn to_set(&self) -> Cards {
        self.as_ref().into()
    }

    fn first_unavailable(&self, mut available: Cards) -> Option<Card> {
        for &card in self.as_ref() {
            if !available.contains(card) {
                return Some(card);
            }
            available -= card;
        }
        None
    }
}
