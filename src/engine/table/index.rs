//! The position of a hand's entry in the table: a minimal perfect hash of seven cards.
//!
//! The table has a block for each of the 120 suit distributions, such as 3-2-1-1. Within its block
//! a hand is a four-digit number in mixed radix, with a digit for each suit: the position of its
//! ranks among the sets of that size, by the combinatorial number system. With the suits sorted
//! from the longest as `a b c d`, the digits are ordered so that each half fits a 16-bit lane:
//!
//! ```text
//! position = start of block + (a + radix(a) * d) + radix(a) * radix(d) * (b + radix(b) * c)
//! ```
//!
//! In the block 3-2-1-1 the radixes of `a b c d` are 286, 78, 13 and 13. The suits {A K Q}, {A Q},
//! {K} and {Q} have digits 0, 1, 1 and 2, so the hand is at 286 * 2 + 286 * 13 * (1 + 78) in it.
//!
//! The blocks of the eleven distributions that are sorted from the longest suit come first.

use std::ops::Range;

use crate::kernel::{Lookup, U16Vector};
use crate::poker::{Rank, choose};
use crate::ranking::lanes::RankLanes;

/// How many seven-card hands there are.
pub(super) const ENTRIES: usize = choose(52, 7);

/// The lengths of the four suits.
pub(super) type Distribution = [usize; 4];

/// Which of the sorted suits each digit stands for.
pub(super) const DIGITS: [usize; 4] = [0, 3, 1, 2];

/// The sorted distributions. No look-up reaches the last, because redealing a flush leaves cards
/// in at most two suits.
#[rustfmt::skip]
pub(super) const SORTED: [Distribution; 11] = [
    [4, 3, 0, 0], [4, 2, 1, 0], [4, 1, 1, 1], [3, 3, 1, 0], [3, 2, 2, 0], [3, 2, 1, 1],
    [2, 2, 2, 1], [7, 0, 0, 0], [6, 1, 0, 0], [5, 2, 0, 0], [5, 1, 1, 0],
];

/// The entries of one distribution.
#[derive(Clone)]
pub(super) struct Block {
    pub distribution: Distribution,
    pub entries: Range<usize>,
}

impl Block {
    /// The blocks in table order.
    pub fn all() -> Vec<Self> {
        let distributions = (0..8 * 8 * 8 * 8).map(|n| [n >> 9, n >> 6 & 7, n >> 3 & 7, n & 7]);
        let others = distributions.filter(|distribution| {
            distribution.iter().sum::<usize>() == 7 && !SORTED.contains(distribution)
        });
        let mut end = 0;
        let block = |distribution: Distribution| {
            end += block_len(distribution);
            Self { distribution, entries: end - block_len(distribution)..end }
        };
        SORTED.into_iter().chain(others).map(block).collect()
    }
}

/// The same lengths, longest first.
pub(super) fn sorted(mut distribution: Distribution) -> Distribution {
    distribution.sort_unstable();
    distribution.reverse();
    distribution
}

/// How many sets of `len` ranks there are.
pub(super) const fn radix(len: usize) -> usize {
    choose(Rank::COUNT, len)
}

const fn block_len([a, b, c, d]: Distribution) -> usize {
    radix(a) * radix(b) * radix(c) * radix(d)
}

/// Where each lane's entry is: at `start + lower_half + weight * upper_half`.
pub(super) struct Place<W> {
    pub start_low: W,
    pub start_high: W,
    pub lower_half: W,
    pub weight: W,
    pub upper_half: W,
}

/// The places of hands with these suits, longest first. Cards that are missing from the second
/// suit are taken to be its best ranks.
#[inline(always)]
pub(super) fn place<W: U16Vector>([a, b, c, d]: [W; 4]) -> Place<W> {
    let key = a.filled(7) - a.count_ones() + c.count_ones() + a.filled(3).unless(d.is_zero());
    Place {
        start_low: key.look_up(&BY_KEY.start_low),
        start_high: key.look_up(&BY_KEY.start_high),
        lower_half: a.position::<7>() + key.look_up(&BY_KEY.first_radix) * d.position::<1>(),
        weight: key.look_up(&BY_KEY.weight),
        upper_half: b.position::<3>() + key.look_up(&BY_KEY.second_radix) * c.position::<2>(),
    }
}

/// The blocks that look-ups reach, by the key `7 - a + c + 3 * d` of the suits' lengths. The key
/// is below 16 and cheap to compute, and an assertion checks that no two blocks share one.
struct ByKey {
    start_low: Lookup,
    start_high: Lookup,
    first_radix: Lookup,
    second_radix: Lookup,
    weight: Lookup,
}

const BY_KEY: ByKey = {
    let [mut start_low, mut start_high, mut first, mut second, mut weight] = [[0; 16]; 5];
    let (mut start, mut block) = (0, 0);
    while block < SORTED.len() - 1 {
        let [a, b, c, d] = SORTED[block];
        let key = 7 - a + c + 3 * d;
        assert!(first[key] == 0, "each distribution has a key of its own");
        (start_low[key], start_high[key]) = (start as u16, (start >> 16) as u16);
        (first[key], second[key]) = (radix(a) as u16, radix(b) as u16);
        weight[key] = (radix(a) * radix(d)) as u16;
        start += block_len(SORTED[block]);
        block += 1;
    }
    ByKey {
        start_low: Lookup::new(start_low),
        start_high: Lookup::new(start_high),
        first_radix: Lookup::new(first),
        second_radix: Lookup::new(second),
        weight: Lookup::new(weight),
    }
};
