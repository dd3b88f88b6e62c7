//! How a hand hits a board, in the words that players use: made hands, draws and outs.

mod draws;
mod made;
mod outs;
#[cfg(test)]
mod tests;

pub use draws::{Draw, Draws};
pub use made::Made;
pub(crate) use outs::outs_of;

use crate::game::{DealError, Deck, Game};
use crate::poker::{AsCards, Cards, Suit};

/// A made hand or a draw. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[non_exhaustive]
pub enum Hit {
    /// What a hand has made.
    Made(Made),
    /// What it may still make.
    Draw(Draw),
}

impl Hit {
    /// `made` or `draw`.
    pub const fn kind(self) -> &'static str {
        if matches!(self, Self::Made(_)) { "made" } else { "draw" }
    }
}

/// A hand of hold'em and a board of three to five cards, which have no card in common.
#[derive(Clone, Copy)]
pub(crate) struct Holding {
    pub hand: Cards,
    pub board: Cards,
}

impl Holding {
    #[inline]
    fn new(hand: impl AsCards, board: impl AsCards) -> Result<Self, DealError> {
        let mut deck = Deck::of(Game::Holdem);
        let (board, hand) = (deck.take(&board)?, deck.take(&hand)?);
        match (hand.len(), board.len()) {
            (2, 3..=5) => Ok(Self { hand, board }),
            (2, len) => Err(DealError::BoardSize(len)),
            (len, _) => Err(DealError::HandSize(len)),
        }
    }

    /// Its made hand, and then its draws.
    pub fn hits(self) -> impl Iterator<Item = Hit> {
        std::iter::once(Hit::Made(self.made())).chain(self.draws().iter().map(Hit::Draw))
    }
}

/// The ranks of each suit of `cards`. The ace is the lowest bit, so a higher rank is a smaller number.
#[inline]
fn by_suit(cards: Cards) -> [u16; 4] {
    array_of!(suit in 4 => cards.ranks(Suit::ALL[suit]).0)
}

#[inline]
fn ranks_of(cards: Cards) -> u16 {
    by_suit(cards).into_iter().fold(0, |all, ranks| all | ranks)
}

/// The highest of some `ranks`, or 0.
#[inline]
fn top(ranks: u16) -> u16 {
    ranks & ranks.wrapping_neg()
}
