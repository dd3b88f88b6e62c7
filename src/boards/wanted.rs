//! Which results a question needs, so that a sweep can skip the others.

use super::kinds::{RANKS, indices};
use crate::poker::Cards;

/// For each rank: a bit for each rank that some hand of a range has beside it. A sweep skips the other
/// pairs of ranks, which are most of them in a range that a player would write.
#[derive(Clone, Copy)]
pub(crate) struct RankPairs([u16; RANKS]);

impl RankPairs {
    pub const ALL: Self = Self([(1 << RANKS) - 1; RANKS]);

    pub fn of(hands: &[Cards]) -> Self {
        let mut pairs = [0; RANKS];
        for mut ranks in hands.iter().map(|&hand| indices(hand).map(|card| card / 4)) {
            let [one, other] = [(); 2].map(|()| ranks.next().unwrap_or(0));
            pairs[one] |= 1 << other;
            pairs[other] |= 1 << one;
        }
        Self(pairs)
    }

    /// The ranks that make one of these pairs with the rank of `kind`.
    #[inline(always)]
    pub(super) fn beside(&self, kind: usize) -> impl Iterator<Item = usize> {
        let mut ranks = self.0[kind % RANKS];
        std::iter::from_fn(move || {
            let rank = Some(ranks.trailing_zeros() as usize).filter(|&rank| rank < RANKS)?;
            ranks &= ranks - 1;
            Some(rank)
        })
    }
}

/// What a sweep is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    /// There is a score for each of these one or two parts of a win that a tie counts as.
    pub ties: &'a [f64],
    /// The hands whose scores matter, and those that have any weight.
    pub ours: RankPairs,
    pub theirs: RankPairs,
}

impl Wanted<'_> {
    /// Every hand's share of the pot.
    pub const SHARES: Self = Self { ties: &[0.5], ours: RankPairs::ALL, theirs: RankPairs::ALL };
}
