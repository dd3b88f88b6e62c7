//! From values back to strengths, by the rules.

use super::RankingRules;
use crate::poker::{Rank, RankSet, Strength, Suit};

/// A ranking's strengths, from the worst.
pub(crate) struct StrengthTable(Vec<Strength>);

impl StrengthTable {
    /// The size of a table indexed by value: the next power of two above the 7,462 high values.
    pub const ROOM: usize = 1 << 13;

    /// The place of `value` in a table of [`Self::ROOM`] entries.
    #[inline(always)]
    pub fn index(value: u16) -> usize {
        debug_assert!(usize::from(value) < Self::ROOM);
        // The remainder changes nothing, and lets the compiler drop the table's bounds check.
        usize::from(value) % Self::ROOM
    }

    pub(super) fn new(ranking: &RankingRules) -> Self {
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
        strengths.sort_by_cached_key(|&strength| (ranking.order)(strength));
        strengths.dedup_by_key(|strength| (ranking.order)(*strength));
        Self(strengths)
    }

    #[inline(always)]
    pub fn strength(&self, value: u16) -> Strength {
        self.0[usize::from(value) - 1]
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Every value with its strength.
    pub fn iter(&self) -> impl Iterator<Item = (u16, Strength)> {
        (1..).zip(self.0.iter().copied())
    }
}

/// Visits every multiset that fills `five` from `place` on with ranks among the `top` best.
fn for_each_five(
    five: &mut [Rank; 5],
    place: usize,
    top: usize,
    visit: &mut impl FnMut([Rank; 5]),
) {
    if place == five.len() {
        return visit(*five);
    }
    for bit in 0..top {
        five[place] = Rank::from_bit(bit);
        for_each_five(five, place + 1, bit + 1, visit);
    }
}
