//! The loop that values a column of hands in which any five cards may be used.
//!
//! A value takes three steps: count the ranks, find the [`RankPattern`], and number it. In one loop
//! they form a chain of dependent instructions that is too long for the CPU to overlap with the
//! next vector's, and they need more constants than there are registers. So the loop is split
//! (loop fission): each step runs over a small block of vectors before the next step starts.

use super::lanes::{HandColumn, RankCounts, flush_of};
use super::numbering::Numbering;
use super::pattern::{RankPattern, Straights};
use crate::kernel::{Isa, MAX_LANES, U16Vector, prefetch_line};

/// How many vectors are in a block. Eight are slightly faster on long columns, but their buffers
/// take longer to clear, which slows short ones.
const BLOCK: usize = 4;
/// How many hands ahead to prefetch. A caller may pass far more hands than a cache holds.
const PREFETCH_DISTANCE: usize = 512;
/// How many hands fill a 64-byte cache line.
const HANDS_PER_LINE: usize = 8;

/// Writes the value of each hand. `out` is padded to whole vectors.
#[inline(always)]
pub(super) fn evaluate_in_passes<I: Isa<U16Vector = W>, W: U16Vector>(
    isa: I,
    hands: HandColumn,
    straights: Straights,
    numbering: &Numbering,
    out: &mut [u16],
) {
    let zero = isa.load_words(&[0; MAX_LANES]);
    let mut counted = [(RankCounts::of([zero; 4]), zero); BLOCK];
    let mut patterns = [RankPattern { category: zero, group: zero, rest: zero }; BLOCK];
    let out = &mut out[..hands.own.len().next_multiple_of(W::LANES)];
    for (block, out) in out.chunks_mut(BLOCK * W::LANES).enumerate() {
        let (start, vectors) = (block * BLOCK * W::LANES, out.len() / W::LANES);
        for (vector, counted) in counted[..vectors].iter_mut().enumerate() {
            let suits = hands.load(isa, start + vector * W::LANES);
            *counted = (RankCounts::of(suits), hands.if_suits_count(flush_of(suits)));
        }
        for (pattern, &(counts, flush)) in patterns.iter_mut().zip(&counted[..vectors]) {
            *pattern = RankPattern::for_numbering(counts, flush, straights);
        }
        let mut ahead = hands.own.as_ptr().wrapping_add(start + PREFETCH_DISTANCE);
        for (out, &pattern) in out.chunks_exact_mut(W::LANES).zip(&patterns) {
            for _ in 0..W::LANES / HANDS_PER_LINE {
                prefetch_line(ahead.cast());
                ahead = ahead.wrapping_add(HANDS_PER_LINE);
            }
            numbering.number(pattern).store(out);
        }
    }
}
