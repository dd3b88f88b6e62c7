//! Why cards that a program passes are not a deal.

use std::fmt;

use super::Game;
use crate::poker::{Card, CardSet};

/// Why some cards cannot have been dealt in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealError {
    /// This card is there twice.
    Duplicate(Card),
    /// The game's deck does not have this card.
    NotInDeck(Card),
    /// No board has so many cards.
    BoardSize(usize),
    /// No hand has so many cards.
    HandSize(usize),
}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Duplicate(card) => write!(f, "duplicate card {card}"),
            Self::NotInDeck(card) => write!(f, "this game's deck has no {card}"),
            Self::BoardSize(cards) => write!(f, "no board in this game has {cards} cards"),
            Self::HandSize(cards) => write!(f, "no hand in this game has {cards} cards"),
        }
    }
}

impl std::error::Error for DealError {}

/// A deck from which given cards are taken.
pub(crate) struct Deck {
    whole: CardSet,
    pub left: CardSet,
}

impl Deck {
    pub fn of(game: Game) -> Self {
        let whole = game.variant().ranking.deck;
        Self { whole, left: whole }
    }

    pub fn take(&mut self, cards: &[Card]) -> Result<CardSet, DealError> {
        let before = self.left;
        for &card in cards {
            if !self.whole.contains(card) {
                return Err(DealError::NotInDeck(card));
            } else if !self.left.contains(card) {
                return Err(DealError::Duplicate(card));
            }
            self.left = self.left - CardSet::of(card);
        }
        Ok(before - self.left)
    }
}
