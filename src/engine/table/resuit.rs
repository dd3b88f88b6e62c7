//! Changing a hand's suits in ways that keep its value.
//!
//! Look-ups are bound by memory. Reading the entry of an equal hand with tidier suits sends them
//! to a small part of the table, which the caches can hold.

use super::index::Shape;
use crate::kernel::Words;
use crate::poker::{Rank, RankSet};

/// Turns diamonds into clubs and spades into hearts, wherever that card is free and the two suits
/// together are too few for a flush.
#[inline(always)]
pub(super) fn pool_suits<W: Words>(mut suits: [W; 4]) -> [W; 4] {
    for (to, from) in [(0, 1), (2, 3)] {
        let (either, both) = (suits[to] | suits[from], suits[to] & suits[from]);
        let too_many = either.count_ones().exceeds(either.filled(4));
        suits[to] = W::select(too_many, suits[to], either);
        suits[from] = W::select(too_many, suits[from], both);
    }
    suits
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
