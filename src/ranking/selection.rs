//! Which five cards a player may use.

use crate::poker::{Cards, Strength, Suit};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Selection {
    AnyFive,
    /// Exactly two own cards and three of the board.
    TwoAndThree,
}

impl Selection {
    /// How many of a suit a board needs for a flush when the player has `own` cards of it.
    pub fn board_for_a_flush(self, own: usize) -> usize {
        match self {
            Self::AnyFive => 5usize.saturating_sub(own),
            Self::TwoAndThree if own >= 2 => 3,
            Self::TwoAndThree => usize::MAX,
        }
    }

    /// Narrows a player's cards, so that any five of them with this `strength` are a legal choice.
    pub fn usable(self, strength: Strength, board: Cards, own: Cards) -> Cards {
        if self == Self::AnyFive {
            return board | own;
        }
        let suit = Suit::ALL.into_iter().find(|&suit| board.ranks(suit).len() >= 3);
        let allowed =
            suit.filter(|_| strength.category.is_flush()).map_or(Cards::DECK, Cards::of_suit);
        let with_own_at = |(first, second)| {
            let mut left = [board & allowed, own & allowed];
            for (place, rank) in strength.ranks.into_iter().enumerate() {
                left[usize::from(place == first || place == second)].take(rank)?;
            }
            Some(((board | own) & allowed) - left[0] - left[1])
        };
        let mut places = (0..5).flat_map(|second| (0..second).map(move |first| (first, second)));
        places.find_map(with_own_at).expect("the cards have the strength that they were valued at")
    }
}
