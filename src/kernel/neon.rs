//! The NEON kernel: 16 bytes or 8 hands at a time.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::ops::{Not, Shl, Shr};

use bytemuck::cast;

use super::isa::{
    Block, ByteIsa, Isa, Lookup, Quad, U8Vector, U16Vector, compress_by_eights, packing_shuffles,
    read, write,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon(());

impl Neon {
    pub(super) fn new() -> Option<Self> {
        // The casts between lane widths below assume that the lowest byte comes first.
        let little_endian = cfg!(target_endian = "little");
        (little_endian && std::arch::is_aarch64_feature_detected!("neon")).then_some(Self(()))
    }
}

impl Isa for Neon {
    type U16Vector = U16x8;
    type F64x4 = wide::f64x4;

    #[inline(always)]
    fn load_floats(self, floats: [f64; 4]) -> Self::F64x4 {
        floats.into()
    }

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "neon")]
        fn call<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `new` detected NEON.
        unsafe { call(work) }
    }

    #[inline(always)]
    fn load_quads(self, quads: &[Quad]) -> [U16x8; 4] {
        // SAFETY: `self` proves NEON, and the slice holds the 64 bytes that are read.
        let fields = unsafe { vld4q_u16(quads[..8].as_ptr().cast()) };
        [fields.0, fields.1, fields.2, fields.3].map(U16x8)
    }

    #[inline(always)]
    fn load_pairs(self, bytes: &[u8]) -> U16x8 {
        U16x8(read(bytes))
    }

    #[inline(always)]
    fn translate_block(self, table: &[[u8; 16]; 8], block: Block) -> Block {
        cast(rows(block).map(|row| self.translate(table, U8x16(row)).0))
    }

    #[inline(always)]
    fn within(self, block: Block, low: u8, high: u8) -> u64 {
        // SAFETY: `self` proves NEON.
        unsafe {
            // NEON has no instruction that gathers a bit from each byte. So each byte keeps its own
            // bit of the mask, and pairwise additions unite them.
            let [a, b, c, d] = rows(block).map(|row| {
                let is_within = vcleq_u8(vsubq_u8(row, vdupq_n_u8(low)), vdupq_n_u8(high - low));
                vandq_u8(is_within, cast(BYTE_BITS))
            });
            let fours = vpaddq_u8(vpaddq_u8(a, b), vpaddq_u8(c, d));
            cast(vget_low_u8(vpaddq_u8(fours, fours)))
        }
    }

    #[inline(always)]
    fn replace(self, block: Block, mask: u64, other: Block) -> Block {
        let (block, other, mask) = (rows(block), rows(other), mask.to_le_bytes());
        // SAFETY: `self` proves NEON.
        cast(std::array::from_fn::<_, 4, _>(|row| unsafe {
            let spread = vcombine_u8(vdup_n_u8(mask[2 * row]), vdup_n_u8(mask[2 * row + 1]));
            vbslq_u8(vtstq_u8(spread, cast(BYTE_BITS)), other[row], block[row])
        }))
    }

    #[inline(always)]
    fn compress(self, block: Block, mask: u64, out: &mut Block) {
        // SAFETY: `self` proves NEON.
        let shuffle = |bytes: &[u8], indices: &[[u8; 8]]| unsafe {
            cast(vtbl1_u8(read(bytes), cast(indices[0])))
        };
        compress_by_eights(block, mask, out, shuffle);
    }
}

/// For each byte of a row, its bit within a byte of a mask.
const BYTE_BITS: [u8; 16] = array_of!(at in 16 => 1 << (at % 8));

#[inline(always)]
fn rows(block: Block) -> [uint8x16_t; 4] {
    cast(block)
}

impl ByteIsa for Neon {
    type U8Vector = U8x16;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> U8x16 {
        U8x16(read(bytes))
    }

    #[inline(always)]
    fn load_rows(self, bytes: &[u8], _stride: usize) -> U8x16 {
        self.load(bytes)
    }

    #[inline(always)]
    fn translate(self, table: &[[u8; 16]; 8], text: U8x16) -> U8x16 {
        let table = table.as_flattened();
        // SAFETY: `self` proves NEON.
        U8x16(unsafe {
            let below_64 = vqtbl4q_u8(read(table), text.0);
            vqtbx4q_u8(below_64, read(&table[64..]), vsubq_u8(text.0, vdupq_n_u8(64)))
        })
    }

    #[inline(always)]
    fn compress_pairs(self, block: &[u8; 64], out: &mut [u8; 64]) -> u32 {
        static SHUFFLES: [[u8; 8]; 257] = packing_shuffles(1);
        let (mut masks, mut len) = ([0; 4], 0);
        for (pairs, mask) in block.chunks_exact(16).zip(&mut masks) {
            // SAFETY: `self` proves NEON.
            let packed = unsafe {
                let greater = vpmax_u8(read(pairs), read(&pairs[8..]));
                let bits = cast([1u8, 2, 4, 8, 16, 32, 64, 128]);
                *mask = vaddv_u8(vand_u8(vcltz_s8(cast(greater)), bits));
                vtbl1_u8(greater, cast(SHUFFLES[usize::from(*mask)]))
            };
            write(packed, &mut out[len..]);
            len += mask.count_ones() as usize;
        }
        u32::from_le_bytes(masks)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct U16x8(uint16x8_t);

operators!(impl[] U16x8 {
    BitAnd::bitand = vandq_u16,
    BitOr::bitor = vorrq_u16,
    BitXor::bitxor = veorq_u16,
    Add::add = vaddq_u16,
    Sub::sub = vsubq_u16,
    Mul::mul = vmulq_u16,
});

impl Not for U16x8 {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ self.filled(!0)
    }
}

impl Shl<u32> for U16x8 {
    type Output = Self;
    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        // SAFETY: `self` proves NEON.
        Self(unsafe { vshlq_u16(self.0, vdupq_n_s16(bits as i16)) })
    }
}

impl Shr<u32> for U16x8 {
    type Output = Self;
    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        // SAFETY: `self` proves NEON.
        Self(unsafe { vshlq_u16(self.0, vdupq_n_s16(-(bits as i16))) })
    }
}

impl U16Vector for U16x8 {
    const LANES: usize = 8;
    const HAS_POPCOUNT: bool = true;
    type Mask = Self;

    #[inline(always)]
    fn filled(self, value: u16) -> Self {
        Self(cast([value; 8]))
    }

    #[inline(always)]
    fn store(self, out: &mut [u16]) {
        write(self.0, out);
    }

    binary_methods! {
        equals = vceqq_u16,
        exceeds = vcgtq_u16,
        min = vminq_u16,
        max = vmaxq_u16,
    }

    #[inline(always)]
    fn select(mask: Self, yes: Self, no: Self) -> Self {
        // SAFETY: the vectors prove NEON.
        Self(unsafe { vbslq_u16(mask.0, yes.0, no.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: `self` proves NEON.
        Self(unsafe { vpaddlq_u8(vcntq_u8(cast(self.0))) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: `self` proves NEON.
        unsafe { vmaxvq_u16(self.0) != 0 }
    }

    #[inline(always)]
    fn look_up(self, table: &Lookup) -> Self {
        // Index `n` becomes the byte indices `2n` and `2n + 1`.
        let bytes = self * self.filled(0x0202) + self.filled(0x0100);
        // SAFETY: `self` proves NEON.
        Self(cast(unsafe { vqtbl2q_u8(read(&table.entries), cast(bytes.0)) }))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct U8x16(uint8x16_t);

operators!(impl[] U8x16 {
    BitAnd::bitand = vandq_u8,
    BitOr::bitor = vorrq_u8,
    BitXor::bitxor = veorq_u8,
    Add::add = vaddq_u8,
});

impl U8Vector for U8x16 {
    const WIDTH: usize = 16;

    #[inline(always)]
    fn store(self, out: &mut [u8]) {
        write(self.0, out);
    }

    binary_methods! {
        max = vmaxq_u8,
        saturating_add = vqaddq_u8,
        shuffle = vqtbl1q_u8,
    }

    #[inline(always)]
    fn shuffle_from_0x70(self, indices: Self) -> Self {
        self.shuffle(indices ^ Self(cast([0x70u8; 16])))
    }

    #[inline(always)]
    fn high_nibbles(self) -> Self {
        // SAFETY: `self` proves NEON.
        Self(unsafe { vshrq_n_u8::<4>(self.0) })
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        // SAFETY: `self` proves NEON.
        Self(unsafe { vcgtq_s8(cast(self.0), cast(other.0)) })
    }

    #[inline(always)]
    fn with_bits(self, bits: Self) -> Self {
        // NEON reads a count of 128 or more as negative and shifts right, which also gives zero.
        // SAFETY: `self` proves NEON.
        self | Self(cast(unsafe { vshlq_u64(vdupq_n_u64(1), cast(bits.0)) }))
    }

    #[inline(always)]
    fn zip_sets(self, other: Self) -> [Self; 2] {
        let (a, b) = (cast(self.0), cast(other.0));
        // SAFETY: `self` proves NEON.
        unsafe { [Self(cast(vzip1q_u64(a, b))), Self(cast(vzip2q_u64(a, b)))] }
    }

    #[inline(always)]
    fn sets_of_len(self, len: usize) -> u32 {
        // SAFETY: `self` proves NEON.
        unsafe {
            let lens = vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(self.0))));
            let equal = vceqq_u64(lens, vdupq_n_u64(len as u64));
            vaddvq_u64(vandq_u64(equal, cast([1u64, 2]))) as u32
        }
    }
}
