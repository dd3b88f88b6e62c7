//! From values back to strengths, by the rules.

use super::Ranking;
use crate::poker::{Rank, RankSet, Strength, Suit};

/// A ranking's strengths, from the worst.
pub(crate) struct Numbering(Vec<Strength>);

impl Numbering {
    /// No ranking has as many values, and as a power of two it spares tables a bounds check.
    pub const ROOM: usize = 1 << 13;

    pub(super) fn new(ranking: &Ranking) -> Self {
        let mut strengths = Vec::with_capacity(Self::ROOM);
        let ranks = ranking.deck.ranks(Suit::Clubs).len();
        for_each_five(&mut [Rank::Ace; 5], 0, ranks, &mut |five| {
            let different = five.into_iter().collect::<RankSet>().len();
            if different > 1 {
                strengths.push((ranking.strength)(five, false));
            }
            if different == 5 {
                strengths.push((ranking.strength)(five, true));
            }
        });
        let place = |(at, &strength)| u64::from((ranking.order)(strength)) << 32 | at as u64;
        let mut places: Vec<u64> = strengths.iter().enumerate().map(place).collect();
        places.sort_unstable();
        places.dedup_by_key(|place| *place >> 32);
        Self(places.iter().map(|&place| strengths[place as u32 as usize]).collect())
    }

    #[inline(always)]
    pub fn strength(&self, value: u16) -> Strength {
        self.0[usize::from(value) - 1]
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Every value with its strength.
    pub fn iter(&self) -> impl Iterator<Item = (u16, Strength)> {
        (1..).zip(self.0.iter().copied())
    }
}

/// Completes `five` from `place` on in every way, regardless of order, with the `top` best ranks.
fn for_each_five(five: &mut [Rank; 5], place: usize, top: usize, visit: &mut dyn FnMut([Rank; 5])) {
    if place == five.len() {
        return visit(*five);
    }
    for bit in 0..top {
        five[place] = Rank::from_bit(bit);
        for_each_five(five, place + 1, bit + 1, visit);
    }
}
