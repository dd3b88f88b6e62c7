//! Changing a hand's suits in ways that keep its value.
//!
//! Look-ups are limited by memory latency. Replacing each hand by a canonical one of equal value
//! sends them to a small part of the table, which the caches can hold. For one hand:
//!
//! ```text
//! with a flush:  clubs = the flush, and the other cards do not matter
//! without:       a rank's first card is a club, its second a diamond, and so on,
//!                but single cards become diamonds until only four clubs are left
//! ```
//!
//! `Kh Ks Qd 9h 7c 4s 2d` has six ranks, so its two best single cards become diamonds. The result
//! is the clubs {K 7 4 2} and the diamonds {K Q 9}, which cannot make a flush.

use crate::kernel::U16Vector;
use crate::ranking::lanes::{RankCounts, RankLanes, flush_of};

/// The ranks in each new suit. No suit is longer than the one before it.
#[inline(always)]
pub(super) fn redeal<W: U16Vector>(suits: [W; 4]) -> [W; 4] {
    let RankCounts { once, twice, thrice, four_times } = RankCounts::of(suits);
    let (ranks, singles) = (once.count_ones(), once ^ twice);
    let mut kept = singles;
    for most in 4..7 {
        kept = kept ^ kept.top().only_if(ranks.exceeds(once.filled(most)));
    }
    let flush = flush_of(suits);
    let no_flush = flush.is_zero();
    [
        flush | (twice | kept).only_if(no_flush),
        (twice | singles ^ kept).only_if(no_flush),
        thrice.only_if(no_flush),
        four_times,
    ]
}
