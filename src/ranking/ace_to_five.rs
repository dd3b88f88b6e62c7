//! Ace to five: the lowest hand wins, with 6,175 values.
//!
//! Aces are low, and straights and flushes do not count.

use once_cell::race::OnceBox;

use super::lanes::{HandColumn, RankCounts, RankLanes};
use super::numbering::Numbering;
use super::pattern::{RankPattern, Straights};
use super::{Ranking, RankingRules};
use crate::kernel::{Backend, U16Vector, dispatch};
use crate::poker::Category::*;
use crate::poker::{Cards, Rank, Strength};

pub(crate) static ACE_TO_FIVE: RankingRules = RankingRules {
    id: Ranking::AceToFive,
    deck: Cards::DECK,
    strength,
    order,
    is_low: true,
    any_five,
    most_cards: 7,
    two_and_three: None,
    strengths: OnceBox::new(),
};

// The rules.

fn height(rank: Rank) -> u32 {
    if rank == Rank::Ace { 0 } else { 1 + rank.height() }
}

fn strength(ranks: [Rank; 5], _suited: bool) -> Strength {
    Strength::of_groups(ranks, height)
}

fn order(strength: Strength) -> u32 {
    u32::MAX - strength.order(strength.category as u32, height)
}

// The vector code.
//
// The problem is to choose the lowest five of up to seven cards. For one hand:
//
//   while there are more than five cards:  drop one of the highest rank in the largest group
//
// `K K 7 4 4 2 A` loses a king and then a four, which leaves K-7-4-2-A. The five that remain are
// numbered like a high hand, but from the other end.

const NUMBERING: Numbering = Numbering::new(
    Rank::COUNT,
    0,
    &[HighCard, Pair, TwoPairs, ThreeOfAKind, FullHouse, FourOfAKind],
);

fn any_five(backend: Backend, hands: HandColumn, out: &mut [u16]) {
    dispatch!(backend, isa => for at in isa.vectors(hands.own.len()) {
        let [c, d, h, s] = hands.load(isa, at);
        let cards = c.count_ones() + d.count_ones() + h.count_ones() + s.count_ones();
        let mut counts = RankCounts::of([ace_low(c), ace_low(d), ace_low(h), ace_low(s)]);
        counts = without_the_worst(counts, cards.exceeds(c.filled(6)));
        counts = without_the_worst(counts, cards.exceeds(c.filled(5)));
        let pattern = RankPattern::for_numbering(counts, c.filled(0), Straights::None);
        NUMBERING.number_from_the_top(pattern).store(&mut out[at..]);
    });
}

/// Moves the ace from the top to below the two.
#[inline(always)]
fn ace_low<W: U16Vector>(ranks: W) -> W {
    ranks >> 1 | (ranks & ranks.filled(1)) << (Rank::COUNT as u32 - 1)
}

/// Drops one card of the highest rank in the largest group, in the lanes that have too many.
#[inline(always)]
fn without_the_worst<W: U16Vector>(counts: RankCounts<W>, has_too_many: W::Mask) -> RankCounts<W> {
    let RankCounts { once, twice, thrice, four_times } = counts;
    RankCounts {
        once: once ^ once.top().only_if(has_too_many & twice.is_zero()),
        twice: twice ^ twice.top().only_if(has_too_many & thrice.is_zero()),
        thrice: thrice ^ thrice.top().only_if(has_too_many & four_times.is_zero()),
        four_times: four_times.unless(has_too_many),
    }
}
