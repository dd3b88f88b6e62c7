//! The kernel for every CPU. The `wide` crate maps it to the vectors that the target always has,
//! such as SSE2, or else to plain integers.

use bytemuck::cast;
use wide::{i16x8, u16x8};

use super::isa::{Isa, Lookup, Quad, U16Vector, read, write};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Isa for Portable {
    type U16Vector = u16x8;

    // As in the other kernels, the work gets a function of its own. Inlined, its stack frame would
    // be set up by every dispatch, whichever kernel runs.
    #[inline(never)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load_quads(self, quads: &[Quad]) -> [u16x8; 4] {
        let quads = &quads[..8];
        let rows = std::array::from_fn(|row| {
            let field = |n: u32| (quads[row] >> (16 * n)) as u16;
            u16x8::from([field(0), field(1), field(2), field(3), 0, 0, 0, 0])
        });
        let [a, b, c, d, ..] = u16x8::transpose(rows);
        [a, b, c, d]
    }

    #[inline(always)]
    fn load_pairs(self, bytes: &[u8]) -> u16x8 {
        read(bytes)
    }

    #[inline(always)]
    fn drop_firsts(self, block: &[u8; 128], pairs: &[u8; 4], out: &mut [u8; 128]) -> usize {
        out[..64].copy_from_slice(&block[..64]);
        let (mut pairs, mut dropped) = (u32::from_le_bytes(*pairs), 0);
        while pairs != 0 {
            let at = 2 * pairs.trailing_zeros() as usize;
            // The `%` lets the compiler drop the bounds check.
            debug_assert!(at - dropped < 64);
            out[(at - dropped) % 64..][..64].copy_from_slice(&block[at + 1..][..64]);
            (pairs, dropped) = (pairs & (pairs - 1), dropped + 1);
        }
        64 - dropped
    }
}

impl U16Vector for u16x8 {
    const LANES: usize = 8;
    type Mask = Self;

    #[inline(always)]
    fn filled(self, value: u16) -> Self {
        Self::splat(value)
    }

    #[inline(always)]
    fn store(self, out: &mut [u16]) {
        write(self, out);
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.simd_eq(other)
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        cast(cast::<_, i16x8>(self).simd_gt(cast::<_, i16x8>(other)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SSE2 has no unsigned minimum or maximum.
        self - self.saturating_sub(other)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        other + self.saturating_sub(other)
    }

    #[inline(always)]
    fn select(mask: Self, yes: Self, no: Self) -> Self {
        mask.bitselect(yes, no)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // The usual SWAR population count: sums over 2, 4 and 8 bits, and then of both bytes.
        let twos = self - (self >> 1u32 & Self::splat(0x5555));
        let fours = (twos & Self::splat(0x3333)) + (twos >> 2u32 & Self::splat(0x3333));
        let eights = (fours + (fours >> 4u32)) & Self::splat(0x0f0f);
        (eights * Self::splat(0x0101)) >> 8u32
    }

    #[inline(always)]
    fn bits(mask: Self) -> u32 {
        cast::<_, i16x8>(mask).to_bitmask()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    #[inline(always)]
    fn look_up(self, table: &Lookup) -> Self {
        // Callers may pass larger indices in lanes whose result they discard, so this `%` can wrap.
        Self::from(self.to_array().map(|at| table.entries[usize::from(at % 16)]))
    }
}
