//! Building and valuing hands with `pokers`, for winners and for equity alike.
//!
//! `pokers` builds a hand by adding cards to `Hand::default()`. A sum of cards alone is a part of a
//! hand, and needs that default added once before it is evaluated.

use pokers::{CARDS, Hand};

#[inline(always)]
pub fn card(number: u8) -> Hand {
    CARDS[usize::from(number)]
}

#[inline(always)]
pub fn with_cards(hand: Hand, cards: &[u8]) -> Hand {
    cards.iter().fold(hand, |hand, &number| hand + card(number))
}

/// Every way to take two of an Omaha player's `own` cards: 6 of four cards, or 15 of six.
#[inline(always)]
pub fn pairs<const PAIRS: usize>(own: &[u8]) -> [Hand; PAIRS] {
    let mut all = (0..own.len()).flat_map(|i| (0..i).map(move |j| card(own[i]) + card(own[j])));
    std::array::from_fn(|_| all.next().expect("PAIRS suits the number of cards"))
}

/// Each of two Omaha players' `best` value, raised by the hands that use this `triple` of the board.
#[inline(always)]
pub fn best_with_triple<const PAIRS: usize>(
    best: [u16; 2],
    pairs: &[[Hand; PAIRS]; 2],
    triple: Hand,
) -> [u16; 2] {
    let triple = triple + Hand::default();
    [0, 1].map(|seat| {
        pairs[seat].iter().fold(best[seat], |best, &pair| best.max((triple + pair).evaluate()))
    })
}
