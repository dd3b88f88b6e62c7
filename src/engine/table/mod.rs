//! The table engine: the value of every seven-card hand, looked up without a branch.
//!
//! ```text
//! value = entries[place(redeal(hand))]
//! ```
//!
//! The table has an entry for each of the 133,784,560 hands. [`mod@redeal`] first changes a hand's
//! suits so that look-ups reach only a few of them, and [`index`] computes the entry's position.

mod build;
mod index;
mod redeal;

use std::ops::DerefMut;

use self::index::{Block, ENTRIES, place};
use self::redeal::redeal;
use crate::base::Executor;
use crate::kernel::{Backend, Isa, MAX_LANES, U16Vector, dispatch};
use crate::ranking::HandColumn;

/// The high values of all seven-card hands.
pub(crate) struct Table(Memory);

/// Bytes that the caller has allocated, ideally on huge pages.
type Memory = Box<dyn DerefMut<Target = [u8]> + Send + Sync>;

impl Table {
    /// How much memory it takes.
    pub const BYTES: usize = ENTRIES * size_of::<u16>();

    /// Builds the table in `memory`, which has [`Self::BYTES`] and is aligned for `u16`.
    pub fn build(backend: Backend, mut memory: Memory, executor: &dyn Executor) -> Self {
        build::fill(bytemuck::cast_slice_mut(&mut memory), &Block::all(), backend, executor);
        Self(memory)
    }

    fn entries(&self) -> &[u16] {
        bytemuck::cast_slice(&self.0)
    }

    /// Writes the value of each hand of seven cards, and an unspecified value for a shorter one.
    /// `out` is padded to whole vectors.
    pub(super) fn values(&self, backend: Backend, hands: HandColumn, out: &mut [u16]) {
        dispatch!(on every backend: backend, isa => look_up(isa, self.entries(), hands, out));
    }
}

#[inline(always)]
fn look_up<I: Isa>(isa: I, entries: &[u16], hands: HandColumn, out: &mut [u16]) {
    // Positions are computed some vectors ahead and kept in a ring buffer, so that the arithmetic
    // overlaps with earlier reads that are waiting for memory.
    const AHEAD: usize = 4 * MAX_LANES;
    let (lanes, len, mut ring) = (I::U16Vector::LANES, hands.own.len(), [0; AHEAD + MAX_LANES]);
    for at in isa.vectors(len + AHEAD) {
        let places = &mut ring[at % AHEAD..][..lanes];
        if at >= AHEAD {
            for (value, &place) in out[at - AHEAD..][..lanes].iter_mut().zip(&*places) {
                *value = entries[place as usize];
            }
        }
        if at < len {
            find_places(isa, hands, at, places);
        }
    }
}

/// Writes the places of a vector of hands from `at`.
#[inline(always)]
fn find_places<I: Isa>(isa: I, hands: HandColumn, at: usize, out: &mut [u32]) {
    let [mut start_low, mut start_high, mut lower, mut weight, mut upper] = [[0; MAX_LANES]; 5];
    let place = place(redeal(hands.load(isa, at)));
    place.start_low.store(&mut start_low);
    place.start_high.store(&mut start_high);
    place.lower_half.store(&mut lower);
    place.weight.store(&mut weight);
    place.upper_half.store(&mut upper);
    // A place needs 32 bits. The compiler widens this loop to the kernel's vectors.
    for (lane, out) in out[..I::U16Vector::LANES].iter_mut().enumerate() {
        let wide = |part: &[u16; MAX_LANES]| u32::from(part[lane]);
        let start = wide(&start_high) << 16 | wide(&start_low);
        *out = start + wide(&lower) + wide(&weight) * wide(&upper);
    }
}

#[cfg(test)]
impl Table {
    /// The place of a hand in the block of its own distribution, with no suit renamed, and the entry there.
    pub(super) fn own_entries(&self) -> impl Fn(crate::poker::Cards) -> (usize, u16) {
        use crate::poker::{RankSet, Suit};
        let key = |distribution: [usize; 4]| {
            distribution[0] << 6 | distribution[1] << 3 | distribution[2]
        };
        let (mut starts, mut positions) = ([0; 512], [0; RankSet::COUNT]);
        for block in Block::all() {
            starts[key(block.distribution)] = block.entries.start;
        }
        for (position, set) in
            (0..8).flat_map(|len| RankSet::all_of_len(len).into_iter().enumerate())
        {
            positions[usize::from(set.0)] = position;
        }
        let radixes: [usize; 8] = std::array::from_fn(index::radix);
        move |hand| {
            let mut suits = Suit::ALL.map(|suit| hand.ranks(suit));
            let start = starts[key(suits.map(RankSet::len))];
            suits.sort_by_key(|ranks| std::cmp::Reverse(ranks.len()));
            let within = index::DIGITS.iter().rev().fold(0, |number, &suit| {
                number * radixes[suits[suit].len()] + positions[usize::from(suits[suit].0)]
            });
            (start + within, self.entries()[start + within])
        }
    }

    /// Where the look-ups for `hands` go.
    pub(super) fn places(hands: &[crate::poker::Cards]) -> Vec<u32> {
        let place = |hand| {
            let (hand, mut places) = ([hand], [0; MAX_LANES]);
            let hands = HandColumn::without_board(&hand);
            dispatch!(Backend::best(), isa => find_places(isa, hands, 0, &mut places));
            places[0]
        };
        hands.iter().copied().map(place).collect()
    }
}
