//! The numbering of two-card hands.

use super::kinds::indices;
use crate::errors::BoardError;
use crate::game::hand_range::Subsets;
use crate::game::{Game, HandRange};
use crate::poker::{Card, Cards};

/// How many two-card hands there are.
pub const HAND_COUNT: usize = 1326;

/// Every two-card hand. The one whose cards have the [indices](Card::index) `low < high` is at
/// `high * (high - 1) / 2 + low`.
pub static HANDS: [Cards; HAND_COUNT] = {
    let (mut hands, mut high) = ([Cards::EMPTY; HAND_COUNT], 1);
    let mut index = 0;
    while index < HAND_COUNT {
        high += (index == row_start(high + 1)) as usize;
        hands[index] = Cards(card(high).0 | card(index - row_start(high)).0);
        index += 1;
    }
    hands
};

/// Where `hand` is in [`HANDS`], if it has two cards.
pub fn hand_index(hand: Cards) -> Option<usize> {
    let mut cards = hand.iter().map(|card| usize::from(card.index()));
    Some(index_of(cards.next()?, cards.next()?)).filter(|_| hand.len() == 2)
}

pub(super) const CARDS: usize = Card::ALL.len();

/// The set of the one card with this `index`.
const fn card(index: usize) -> Cards {
    Cards::of(Card::from_valid_index(index as u8))
}

/// The hands with one `high` card are consecutive, and this is the first.
pub(super) const fn row_start(high: usize) -> usize {
    high * high.saturating_sub(1) / 2
}

pub(super) fn index_of(one: usize, other: usize) -> usize {
    row_start(one.max(other)) + one.min(other)
}

/// Sets the entry of each hand that has a card which is not `left`.
#[inline(never)]
pub(super) fn fill_blocked<T: Copy>(entries: &mut [T; HAND_COUNT], left: Cards, value: T) {
    for blocked in indices(Cards::DECK - left) {
        entries[row_start(blocked)..][..blocked].fill(value);
        (blocked + 1..CARDS).for_each(|high| entries[row_start(high) + blocked] = value);
    }
}

impl HandRange {
    /// The weight of each of [`HANDS`]. They are all 0 unless the range's hands have two cards.
    pub fn weights(&self) -> [f64; HAND_COUNT] {
        let mut weights = [0.0; HAND_COUNT];
        for &(hand, weight) in &self.listed {
            hand_index(hand).into_iter().for_each(|index| weights[index] = weight);
        }
        weights
    }

    /// The range of hold'em or short deck in which each of [`HANDS`] has its weight, from 0 to 1. Hands
    /// that the game's deck lacks are left out.
    pub fn from_weights(weights: &[f64; HAND_COUNT], game: Game) -> Result<Self, BoardError> {
        BoardError::check_game(game)?;
        if let Some(index) = weights.iter().position(|weight| !(0.0..=1.0).contains(weight)) {
            return Err(BoardError::WeightBeyondOne(HANDS[index]));
        }
        let deck = game.variant().ranking.deck;
        // The notation has no subnormal numbers.
        let listed = Subsets::new(deck, 2)
            .filter_map(|hand| Some((hand, weights[hand_index(hand)?])))
            .filter_map(|(hand, weight)| {
                (weight > 0.0).then_some((hand, weight.max(f64::MIN_POSITIVE)))
            });
        Ok(Self { deck, own: 2, listed: listed.collect(), others: 0.0 })
    }
}
