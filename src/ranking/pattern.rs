//! Finds the category of the best five cards in each lane, and the ranks that decide it.
//!
//! Lanes cannot branch, so every category is tested and the best one present is selected. For one
//! hand:
//!
//! ```text
//! ranks    = the flush's ranks if there is one, else all ranks
//! straight = the top of five ranks in a row
//! category = the best that is present
//! group    = the straight's top, else the four, the best three or the best two pairs, else nothing
//! rest     = nothing beside a straight, the other pairs in a full house, else the other ranks
//! ```
//!
//! `K K 9 9 4 4 2` in mixed suits has the pairs {K 9 4} and nothing better. So its category is two
//! pairs, its group is {K 9}, and its rest is {4 2}, of which only the top rank will count.

use super::lanes::{RankCounts, RankLanes, flush_of};
use crate::kernel::U16Vector;
use crate::poker::Category::*;
use crate::poker::{Category, Rank, RankSet};

/// What is needed to compare or number the hand in each lane.
#[derive(Clone, Copy)]
pub(crate) struct RankPattern<W> {
    /// As a position in [`Category::ALL`].
    pub category: W,
    /// The ranks that count first. A full house has only its three of a kind here.
    pub group: W,
    /// The candidates for kickers, or for the pair of a full house. The best of them complete the
    /// five cards.
    pub rest: W,
}

/// A ranking in which the higher hand wins. It lets two hands be compared by their patterns,
/// which is faster than computing their values.
pub(crate) trait HighOrder {
    /// Which ranks in a row make a straight.
    const STRAIGHTS: Straights;

    /// The best hand in each lane, given the ranks in each suit.
    #[inline(always)]
    fn pattern<W: U16Vector>(suits: [W; 4]) -> RankPattern<W> {
        RankPattern::best(RankCounts::of(suits), flush_of(suits), Self::STRAIGHTS)
    }
    /// A number that is greater for the better category.
    fn place<W: U16Vector>(category: W) -> W;
}

impl<W: U16Vector> RankPattern<W> {
    /// The best five of at most seven cards. `flush` holds the ranks of the flush, if there is one.
    #[inline(always)]
    pub(super) fn best(counts: RankCounts<W>, flush: W, straights: Straights) -> Self {
        Self::find::<true>(counts, flush, straights)
    }

    /// Like [`Self::best`], but a royal flush is left as an ace-high straight flush. That saves a
    /// few instructions, and its value is the same.
    #[inline(always)]
    pub(super) fn for_numbering(counts: RankCounts<W>, flush: W, straights: Straights) -> Self {
        Self::find::<false>(counts, flush, straights)
    }

    #[inline(always)]
    fn find<const ROYAL: bool>(counts: RankCounts<W>, flush: W, straights: Straights) -> Self {
        let RankCounts { once, twice, thrice, four_times } = counts;
        // Seven cards cannot hold a flush and also a full house or four of a kind. So in a hand
        // with a flush, no other suit matters.
        let no_flush = flush.is_zero();
        let ranks = W::select(no_flush, once, flush);

        let straight = tops_of_runs(straights.line_up(ranks)).top();

        let below_the_top_pair = twice.drop_top();
        let no_second_pair = below_the_top_pair.is_zero();
        let no_three = thrice.is_zero();
        let no_straight = straight.is_zero();
        let no_full_house = no_three | no_second_pair;
        let no_four = four_times.is_zero();
        let category = best_category(
            once,
            [
                (twice.is_zero(), Pair),
                (no_second_pair, TwoPairs),
                (no_three, ThreeOfAKind),
                (no_straight, Straight),
                (no_flush, Flush),
                (no_full_house, FullHouse),
                (no_four, FourOfAKind),
                (no_straight | no_flush, StraightFlush),
            ],
        );
        let category = if ROYAL { with_royal(category, straight, no_flush) } else { category };

        let two_pairs = twice ^ below_the_top_pair.drop_top();
        let equals = W::select(no_four, W::select(no_three, two_pairs, thrice.top()), four_times);
        let group = straight | equals.only_if(no_flush & no_straight);
        let rest = W::select(no_full_house | !no_four, ranks, twice).without(group);
        Self { category, group, rest: rest.only_if(no_straight) }
    }

    /// Removes from `rest` the ranks that are not among the best five cards.
    #[inline(always)]
    pub fn trimmed(self) -> Self {
        let beyond_one = self.rest.drop_top();
        let beyond_two = beyond_one.drop_top();
        let beyond_three = beyond_two.drop_top();
        let beyond = W::select(self.is(ThreeOfAKind), beyond_two, beyond_one);
        let beyond = W::select(self.is(Pair), beyond_three, beyond);
        let beyond = W::select(self.group.is_zero(), beyond_three.drop_top().drop_top(), beyond);
        Self { rest: self.rest ^ beyond, ..self }
    }

    #[inline(always)]
    pub(super) fn is(self, category: Category) -> W::Mask {
        self.category.equals(self.category.filled(category as u16))
    }
}

/// The last category in the list whose mask is false, or else high card. The masks say where a
/// category is absent because comparing with zero gives that directly. `like` is any vector.
#[inline(always)]
pub(super) fn best_category<W: U16Vector>(like: W, absences: [(W::Mask, Category); 8]) -> W {
    let mut best = like.filled(HighCard as u16);
    for (absent, category) in absences {
        best = W::select(absent, best, like.filled(category as u16));
    }
    best
}

/// The `category`, or royal flush where there is a flush and the top of its `straight` is the ace.
#[inline(always)]
fn with_royal<W: U16Vector>(category: W, straight: W, no_flush: W::Mask) -> W {
    let is_ace_high = straight.equals(straight.filled(RankSet::of(Rank::Ace).0));
    W::select(!is_ace_high | no_flush, category, category.filled(RoyalFlush as u16))
}

/// Which ranks in a row make a straight.
#[derive(Clone, Copy)]
pub(crate) enum Straights {
    None,
    AceHighOnly,
    /// The ace also follows the lowest rank of a deck with this number of ranks.
    AceAlsoBelow(usize),
}

impl Straights {
    /// The bits to search for five in a row: `ranks`, and a copy of the ace if it can be low.
    #[inline(always)]
    pub fn line_up<W: U16Vector>(self, ranks: W) -> W {
        match self {
            Self::None => ranks.filled(0),
            Self::AceHighOnly => ranks,
            Self::AceAlsoBelow(count) => ranks | (ranks & ranks.filled(1)) << count as u32,
        }
    }
}

/// The top rank of each five in a row.
#[inline(always)]
pub(super) fn tops_of_runs<W: U16Vector>(ranks: W) -> W {
    let two_in_a_row = ranks & ranks >> 1;
    two_in_a_row & two_in_a_row >> 2 & ranks >> 4
}
