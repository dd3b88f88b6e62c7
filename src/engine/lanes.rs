//! Hands side by side in vector lanes.

use crate::kernel::{Isa, MAX_LANES, Quad, Words};

/// A [`Strength`](crate::poker::Strength) in each lane.
#[derive(Clone, Copy)]
pub(super) struct Strengths<W> {
    pub category: W,
    pub major: W,
    pub minor: W,
}

/// Lanes that each hold a [`RankSet`](crate::poker::RankSet), whose top rank is its lowest bit.
pub(super) trait RankLanes: Words {
    #[inline(always)]
    fn drop_top(self) -> Self {
        self & (self - self.filled(1))
    }

    #[inline(always)]
    fn top(self) -> Self {
        self & (self.filled(0) - self)
    }

    /// The index of the top rank.
    #[inline(always)]
    fn top_index(self) -> Self {
        (self - self.filled(1)).without(self).count_ones()
    }
}

impl<W: Words> RankLanes for W {}

/// The ranks that are held at least once, twice, three and four times, given those in each suit.
#[inline(always)]
pub(super) fn ranks_held<W: Words>([c, d, h, s]: [W; 4]) -> [W; 4] {
    [
        c | d | h | s,
        c & d | h & s | (c | d) & (h | s),
        c & d & (h | s) | h & s & (c | d),
        c & d & h & s,
    ]
}

/// Loads a vector's worth of quads from `at`, with zeros in the lanes for which there are none.
#[inline(always)]
pub(super) fn load<I: Isa>(isa: I, quads: &[Quad], at: usize) -> [I::Words; 4] {
    let mut padded;
    let quads = match quads.get(at..at + I::Words::LANES) {
        Some(quads) => quads,
        None => {
            padded = [0; MAX_LANES];
            padded[..quads.len() - at].copy_from_slice(&quads[at..]);
            &padded
        }
    };
    isa.load_quads(quads)
}
