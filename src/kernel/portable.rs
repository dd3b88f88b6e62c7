//! The kernel for every CPU. The `wide` crate maps it to the vectors that the target always has,
//! such as SSE2, or else to plain integers.

use bytemuck::cast;
use wide::{i16x8, u8x16, u16x8};

use super::isa::{Block, F64x4, Isa, Lookup, Quad, U16Vector, read, write};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl F64x4 for wide::f64x4 {
    #[inline(always)]
    fn to_array(self) -> [f64; 4] {
        bytemuck::cast(self)
    }
}

impl Isa for Portable {
    type U16Vector = u16x8;
    type F64x4 = wide::f64x4;

    #[inline(always)]
    fn load_floats(self, floats: [f64; 4]) -> Self::F64x4 {
        floats.into()
    }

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
    fn translate_block(self, table: &[[u8; 16]; 8], mut block: Block) -> Block {
        let mut of_any_byte = [0; 256];
        of_any_byte[..128].copy_from_slice(table.as_flattened());
        block.iter_mut().for_each(|byte| *byte = of_any_byte[usize::from(*byte)]);
        block
    }

    #[inline(always)]
    fn within(self, block: Block, low: u8, high: u8) -> u64 {
        let mut mask = 0;
        unrolled!(for at in [0, 16, 32, 48] {
            let bytes: u8x16 = read(&block[at..]);
            let above_low = bytes - u8x16::splat(low);
            let is_within = match low == high {
                true => bytes.simd_eq(u8x16::splat(low)),
                false => above_low.min(u8x16::splat(high - low)).simd_eq(above_low),
            };
            mask |= u64::from(is_within.to_bitmask()) << at;
        });
        mask
    }

    #[inline(always)]
    fn replace(self, mut block: Block, mut mask: u64, other: Block) -> Block {
        while mask != 0 {
            let at = mask.trailing_zeros() as usize;
            (block[at], mask) = (other[at], mask & (mask - 1));
        }
        block
    }

    #[inline(always)]
    fn compress(self, block: Block, mut mask: u64, out: &mut Block) {
        for byte in out {
            if mask == 0 {
                break;
            }
            (*byte, mask) = (block[mask.trailing_zeros() as usize], mask & (mask - 1));
        }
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
    fn any(self) -> bool {
        self != Self::ZERO
    }

    #[inline(always)]
    fn look_up(self, table: &Lookup) -> Self {
        // Callers may pass larger indices in lanes whose result they discard, so this `%` can wrap.
        Self::from(self.to_array().map(|at| table.entries[usize::from(at % 16)]))
    }
}
