//! Where a hand's entry is.
//!
//! A hand's *shape* is how many cards it has in each suit. The table has a block for each of the
//! 120 shapes. Within its block a hand is a four-digit number in mixed radix: each digit is one
//! suit's [`RankSet::position`], and the longest suit is the lowest digit.
//!
//! Renaming suits changes no value. So a look-up first tidies them (see [`super::resuit`]), and
//! lands in one of the eleven blocks of *sorted* shapes. They come first, and are an eighth of the
//! table.

use std::ops::Range;

use crate::poker::RankSet;

/// How many seven-card hands there are.
pub(super) const ENTRIES: usize = 133_784_560;

/// The lengths of the four suits.
pub(super) type Shape = [usize; 4];

/// The entries of one shape.
#[derive(Clone)]
pub(super) struct Block {
    pub shape: Shape,
    pub entries: Range<usize>,
}

impl Block {
    /// The blocks in table order.
    pub fn all() -> Vec<Self> {
        let shapes = (0..8 * 8 * 8 * 8).map(|n| [n >> 9, n >> 6 & 7, n >> 3 & 7, n & 7]);
        let (first, rest): (Vec<Shape>, Vec<Shape>) =
            shapes.filter(|shape| shape.iter().sum::<usize>() == 7).partition(|s| *s == sorted(*s));
        let mut end = 0;
        let block = |shape: Shape| {
            let start = end;
            end += shape.map(RankSet::count_of_len).iter().product::<usize>();
            Self { shape, entries: start..end }
        };
        first.into_iter().chain(rest).map(block).collect()
    }

    pub fn is_sorted(&self) -> bool {
        self.shape == sorted(self.shape)
    }

    pub fn radix(&self) -> Radix {
        let [a, b, c, _] = sorted(self.shape).map(|len| RankSet::count_of_len(len) as u32);
        Radix { start: self.entries.start as u32, weights: [a, a * b, a * b * c] }
    }
}

/// The same lengths, longest first.
pub(super) fn sorted(mut shape: Shape) -> Shape {
    shape.sort_unstable_by_key(|&len| std::cmp::Reverse(len));
    shape
}

/// What it takes to find an entry in a block.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Radix {
    start: u32,
    /// What the second, third and fourth digit are worth.
    weights: [u32; 3],
}

impl Radix {
    /// The entry of the hand with these suits, longest first.
    #[inline(always)]
    pub fn entry(&self, [a, b, c, d]: [RankSet; 4]) -> u32 {
        self.start
            + a.position() as u32
            + b.position() as u32 * self.weights[0]
            + c.position() as u32 * self.weights[1]
            + d.position() as u32 * self.weights[2]
    }
}
