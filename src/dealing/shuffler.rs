//! Drawing cards from a deck, one deal at a time.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::Rng;

/// Takes a number below `bound` from `bits`, and leaves the rest of them for further draws. This is
/// Lemire's multiply-and-shift method, without its rejection step.
#[inline(always)]
pub(crate) fn draw(bits: &mut u64, bound: usize) -> usize {
    let product = u128::from(*bits) * bound as u128;
    *bits = product as u64;
    (product >> 64) as usize
}

pub(crate) struct Shuffler<T> {
    pub random: Xoshiro256PlusPlus,
    pub deck: Vec<T>,
}

impl<T> Shuffler<T> {
    /// Picks one of `counts` at random. If there is only one, no random number is consumed.
    #[inline(always)]
    pub fn choose(&mut self, counts: &[usize]) -> usize {
        match *counts {
            [only] => only,
            _ => counts[draw(&mut self.random.next_u64(), counts.len())],
        }
    }

    /// Brings `count` random cards to the top, by a partial Fisher-Yates shuffle. That is uniform
    /// whatever order the last deal left the deck in.
    #[inline(always)]
    pub fn shuffle(&mut self, count: usize) -> &[T] {
        // Five draws use 29 of the 64 bits, which keeps the bias below one part in 2^35.
        const DRAWS_PER_NUMBER: usize = 5;
        let deck = &mut self.deck[..];
        for first in (0..count).step_by(DRAWS_PER_NUMBER) {
            let mut bits = self.random.next_u64();
            for place in first..count.min(first + DRAWS_PER_NUMBER) {
                deck.swap(place, place + draw(&mut bits, deck.len() - place));
            }
        }
        &deck[..count]
    }
}
