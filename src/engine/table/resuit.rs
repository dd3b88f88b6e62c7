//! Changing a hand's suits in ways that keep its value.
//!
//! Look-ups are bound by memory. Reading the entry of an equal hand with tidier suits sends them
//! to a small part of the table, which the caches can hold.

use super::index::Shape;
use crate::engine::lanes::{RankLanes, ranks_held};
use crate::kernel::Words;
use crate::poker::{Rank, RankSet};

/// Deals each lane's ranks out to the suits in one fixed way, unless the hand has a flush.
///
/// A rank's first card becomes a club, its second a diamond, and so on. Clubs beyond the fourth
/// would make a flush, so they become spades. A hand with so many ranks has no other spade.
#[inline(always)]
pub(super) fn redeal_suits<W: Words>(suits: [W; 4]) -> [W; 4] {
    let [once, twice, thrice, four_times] = ranks_held(suits);
    let moved = once.drop_top().drop_top().drop_top().drop_top();

    let [c, d, h, s] = suits;
    let longest = c.count_ones().max(d.count_ones()).max(h.count_ones().max(s.count_ones()));
    let has_flush = longest.exceeds(c.filled(4));
    [
        W::select(has_flush, c, once ^ moved),
        W::select(has_flush, d, twice),
        W::select(has_flush, h, thrice),
        W::select(has_flush, s, four_times | moved),
    ]
}

/// Sorts each lane's suits, longest first, and returns them with their [`shape_key`].
#[inline(always)]
pub(super) fn sort_suits<W: Words>(mut suits: [W; 4]) -> ([W; 4], W) {
    const LEN_SHIFT: u32 = Rank::COUNT as u32;
    for suit in &mut suits {
        *suit = *suit | suit.count_ones() << LEN_SHIFT;
    }
    for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (suits[i], suits[j]) = (suits[i].max(suits[j]), suits[i].min(suits[j]));
    }
    let [a, b, c, _] = suits;
    let shape = (a >> LEN_SHIFT) << 4 | (b >> LEN_SHIFT) << 2 | c >> LEN_SHIFT;
    for suit in &mut suits {
        *suit = *suit & suit.filled(RankSet::ALL.0);
    }
    (suits, shape)
}

/// A number below 256 for each sorted shape. Only the longest suit can have more than three cards.
pub(super) fn shape_key([a, b, c, _]: Shape) -> usize {
    a << 4 | b << 2 | c
}
