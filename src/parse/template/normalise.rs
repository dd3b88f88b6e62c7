//! Normalising tens: each `10` becomes `T`, so that all lines of a template have the same length.
//!
//! ```text
//! for each "10":  its byte at an odd place becomes "T", and that at an even place is dropped
//! ```
//!
//! So only the first byte of a pair is ever dropped, and sixteen bytes have few enough cases for a
//! table of shuffles. In a template with numbers, a `10` is left as it is unless a suit may follow.

use std::ops::Range;

use super::{BATCH, Lookahead};
use crate::kernel::{Isa, U16Vector};

const BLOCK: usize = 64;
const BLOCKS: usize = BATCH / BLOCK;

/// A block with the byte before it, and two after it.
type BlockInContext = [u8; 1 + BLOCK + 2];

/// A batch of text, normalised, with an index that maps between its offsets (places) and those
/// of the original text (positions).
#[derive(bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(super) struct Normalised {
    /// The text with its `T`s in place.
    marked: [[u8; BLOCK]; BLOCKS + 1],
    bytes: [u8; BATCH + size_of::<Lookahead>()],
    /// For each block: which of its pairs lose a byte, and how many bytes earlier blocks gave.
    dropped: [[u8; 4]; BLOCKS + 1],
    before: [u32; BLOCKS + 1],
    start: usize,
    end: usize,
}

impl Normalised {
    pub fn clear(&mut self) {
        (self.start, self.end) = (0, 0);
    }

    /// The range of the original text that this batch came from.
    pub fn source(&self) -> Range<usize> {
        self.start..self.end
    }

    /// Takes a batch of `text` from `start`, which is the start of a line.
    #[inline(always)]
    pub fn fill<I: Isa>(&mut self, isa: I, text: &[u8], start: usize, has_numbers: bool) {
        (self.start, self.end) = (start, text.len().min(start + BATCH));
        let blocks = (self.end - start).div_ceil(BLOCK).min(BLOCKS);
        // There are two passes, so that no load waits for a store whose address is not yet known.
        let mut copy;
        let seen: &[u8; 1 + BATCH + 2] =
            match text.get(start.wrapping_sub(1)..).and_then(<[u8]>::first_chunk) {
                Some(seen) => seen,
                None => {
                    copy = [0; _];
                    let part = &text[start..self.end];
                    copy[1..][..part.len()].copy_from_slice(part);
                    &copy
                }
            };
        for block in 0..blocks {
            let seen = seen[block * BLOCK..].first_chunk().expect("the batch has this block");
            let dropped = match has_numbers {
                true => mark_tens::<I, true>(isa, seen, &mut self.marked[block]),
                false => mark_tens::<I, false>(isa, seen, &mut self.marked[block]),
            };
            self.dropped[block] = dropped.to_le_bytes();
        }
        let mut len = 0;
        for block in 0..blocks {
            self.before[block] = len as u32;
            let marked =
                self.marked[block..].as_flattened().first_chunk().expect("there is padding");
            // The `%` never wraps. It lets the compiler drop the bounds check.
            debug_assert!(len < BATCH);
            let out = self.bytes[len % BATCH..].first_chunk_mut().expect("there is padding");
            len += isa.drop_firsts(marked, &self.dropped[block], out);
        }
        self.before[blocks] = len as u32;
    }

    /// The bytes from `place` on. Those past the end of the batch are left from earlier batches.
    #[inline(always)]
    pub fn at(&self, place: usize) -> &Lookahead {
        debug_assert!(place < BATCH);
        self.bytes[place % BATCH..].first_chunk().expect("there is padding")
    }

    /// The place in the normalised text of a `position` in the source, which may be its end.
    #[inline(always)]
    pub fn place_of(&self, position: usize) -> usize {
        let (block, within) = ((position - self.start) / BLOCK, (position - self.start) % BLOCK);
        let (before, dropped) = (self.before[block], u32::from_le_bytes(self.dropped[block]));
        let dropped_before = u64::from(dropped) & ((1 << within.div_ceil(2)) - 1);
        before as usize + within - dropped_before.count_ones() as usize
    }

    /// The first position from `position` on that maps to `place`.
    #[inline(always)]
    pub fn position_of(&self, place: usize, mut position: usize) -> usize {
        // Each step falls short only by the tens that it passes.
        while let short @ 1.. = place - self.place_of(position) {
            position += short;
        }
        position
    }
}

/// Copies a block with its `T`s in place, and returns which of its pairs lose their first byte.
#[inline(always)]
fn mark_tens<I: Isa, const HAS_NUMBERS: bool>(
    isa: I,
    seen: &BlockInContext,
    marked: &mut [u8; BLOCK],
) -> u32 {
    let (mut out, mut dropped) = ([0; BLOCK / 2], 0);
    for pair in isa.vectors(BLOCK / 2) {
        let text = isa.load_pairs(&seen[2 * pair + 1..]);
        let ends_here = is_ten::<I, HAS_NUMBERS>(isa, &seen[2 * pair..]);
        let is_here = is_ten::<I, HAS_NUMBERS>(isa, &seen[2 * pair + 1..]);
        let starts_here = is_ten::<I, HAS_NUMBERS>(isa, &seen[2 * pair + 2..]);
        let change = text.filled(u16::from_ne_bytes([0, b'0' ^ b'T'])).only_if(is_here)
            | text.filled(u16::from_ne_bytes([0, b'1' ^ b'T'])).only_if(starts_here);
        (text ^ change).store(&mut out[pair..]);
        dropped |= I::U16Vector::bits(ends_here | is_here) << pair;
    }
    *marked = bytemuck::cast(out);
    dropped
}

/// Which pairs of `text` are a `10` that is to be normalised.
#[inline(always)]
fn is_ten<I: Isa, const HAS_NUMBERS: bool>(
    isa: I,
    text: &[u8],
) -> <I::U16Vector as U16Vector>::Mask {
    let mut pairs = isa.load_pairs(text);
    if HAS_NUMBERS {
        // The first byte of every suit has this bit, which digits and most marks lack.
        let suit_bit = pairs.filled(u16::from_ne_bytes([0, 0x40]));
        pairs = pairs | suit_bit.without(isa.load_pairs(&text[1..]));
    }
    pairs.equals(pairs.filled(u16::from_ne_bytes(*b"10")))
}
