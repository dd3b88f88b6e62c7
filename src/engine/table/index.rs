//! Where a hand's entry is.
//!
//! The table has a block for each of the 120 *spreads* of seven cards over the suits. Within its
//! block a hand is a four-digit number in mixed radix, with a digit for each suit: the position
//! of its ranks among the sets of that size. With the suits sorted from the longest, the digits
//! are those of suits 1, 4, 2 and 3, lowest first, so that each half of the number fits a lane.
//!
//! The blocks of the eleven sorted spreads come first.

use std::ops::Range;

use crate::kernel::{Lookup, U16Vector};
use crate::poker::{Rank, choose};
use crate::ranking::lanes::RankLanes;
use crate::small_sort::sort_by_key;

/// How many seven-card hands there are.
pub(super) const ENTRIES: usize = 133_784_560;

/// The lengths of the four suits.
pub(super) type Spread = [usize; 4];

/// Which of the sorted suits each digit stands for.
pub(super) const DIGITS: [usize; 4] = [0, 3, 1, 2];

/// No look-up reaches the last of these.
#[rustfmt::skip]
pub(super) const SORTED: [Spread; 11] = [
    [4, 3, 0, 0], [4, 2, 1, 0], [4, 1, 1, 1], [3, 3, 1, 0], [3, 2, 2, 0], [3, 2, 1, 1],
    [2, 2, 2, 1], [7, 0, 0, 0], [6, 1, 0, 0], [5, 2, 0, 0], [5, 1, 1, 0],
];

/// The entries of one spread.
#[derive(Clone)]
pub(super) struct Block {
    pub spread: Spread,
    pub entries: Range<usize>,
}

impl Block {
    /// The blocks in table order.
    pub fn all() -> Vec<Self> {
        let spreads = (0..8 * 8 * 8 * 8).map(|n| [n >> 9, n >> 6 & 7, n >> 3 & 7, n & 7]);
        let others =
            spreads.filter(|spread| spread.iter().sum::<usize>() == 7 && !SORTED.contains(spread));
        let mut end = 0;
        let block = |spread: Spread| {
            end += block_len(spread);
            Self { spread, entries: end - block_len(spread)..end }
        };
        SORTED.into_iter().chain(others).map(block).collect()
    }
}

/// The same lengths, longest first.
pub(super) fn sorted(mut spread: Spread) -> Spread {
    sort_by_key(&mut spread, |&len| std::cmp::Reverse(len));
    spread
}

pub(super) const fn radix(len: usize) -> usize {
    choose(Rank::COUNT, len)
}

const fn block_len([a, b, c, d]: Spread) -> usize {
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

/// The blocks that look-ups reach, by a number that is cheap to get from a spread.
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
        assert!(first[key] == 0, "each spread has a key of its own");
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
