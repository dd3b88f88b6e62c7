//! The AVX2 kernel: 32 bytes or 16 hands at a time.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;
use std::ops::{Not, Shl, Shr};

use super::isa::{
    BLOCK, Block, ByteIsa, F64x4, Isa, Lookup, Quad, U8Vector, U16Vector, compress_by_eights,
    packing_shuffles, read, write,
};

/// How many bits each nibble has set. Looking both nibbles of each byte up with a shuffle counts
/// its bits (Muła's population count).
pub(super) const NIBBLE_BITS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn new() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Self(()))
    }
}

// The next two functions use inline assembly because the compiler rewrites the intrinsics into several instructions each.

#[target_feature(enable = "avx2")]
#[inline]
fn top_bits(bytes: __m128i) -> u32 {
    let bits;
    // SAFETY: the instruction is AVX, and touches only these registers.
    unsafe {
        asm!("vpmovmskb {:e}, {}", out(reg) bits, in(xmm_reg) bytes, options(pure, nomem, nostack, preserves_flags));
    }
    bits
}

/// `sets | 1 << bits`. Given two intrinsics, the compiler delays the OR and runs out of registers.
#[target_feature(enable = "avx2")]
#[inline]
fn set_bits(mut sets: __m256i, bits: __m256i) -> __m256i {
    // SAFETY: the instructions are AVX2, and touch only these registers.
    unsafe {
        asm!(
            "vpsllvq {bits}, {ones}, {bits}",
            "vpor {sets}, {sets}, {bits}",
            sets = inout(ymm_reg) sets,
            bits = inout(ymm_reg) bits => _,
            ones = in(ymm_reg) _mm256_set1_epi64x(1),
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sets
}

#[derive(Clone, Copy)]
pub(crate) struct Doubles(__m256d);

operators!(impl[] Doubles {
    Add::add = _mm256_add_pd,
    Sub::sub = _mm256_sub_pd,
    Mul::mul = _mm256_mul_pd,
});

impl F64x4 for Doubles {
    #[inline(always)]
    fn to_array(self) -> [f64; 4] {
        bytemuck::cast(self.0)
    }
}

impl Isa for Avx2 {
    type U16Vector = U16x16;
    type F64x4 = Doubles;

    #[inline(always)]
    fn load_floats(self, floats: [f64; 4]) -> Self::F64x4 {
        Doubles(bytemuck::cast(floats))
    }

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn call<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `new` detected these features.
        unsafe { call(work) }
    }

    #[inline(always)]
    fn load_quads(self, quads: &[Quad]) -> [U16x16; 4] {
        // Unpacking works within each 128-bit half, so the first eight quads are loaded into the
        // lower halves and the last eight into the upper ones.
        let bytes: &[u8] = bytemuck::cast_slice(&quads[..16]);
        let mut v = [
            self.load_rows(bytes, 64).0,
            self.load_rows(&bytes[16..], 64).0,
            self.load_rows(&bytes[32..], 64).0,
            self.load_rows(&bytes[48..], 64).0,
        ];
        // Three perfect shuffles transpose eight quads.
        for _ in 0..3 {
            // SAFETY: `self` proves AVX2.
            v = unsafe {
                [
                    _mm256_unpacklo_epi16(v[0], v[2]),
                    _mm256_unpackhi_epi16(v[0], v[2]),
                    _mm256_unpacklo_epi16(v[1], v[3]),
                    _mm256_unpackhi_epi16(v[1], v[3]),
                ]
            };
        }
        [U16x16(v[0]), U16x16(v[1]), U16x16(v[2]), U16x16(v[3])]
    }

    #[inline(always)]
    fn load_pairs(self, bytes: &[u8]) -> U16x16 {
        U16x16(read(bytes))
    }

    #[inline(always)]
    fn translate_block(self, table: &[[u8; 16]; 8], block: Block) -> Block {
        // A shuffle gives zero for a negative index. So with 16 subtracted for each row, a byte is
        // looked up in all rows up to its own. Each row holds only its XOR with the row before.
        let mut codes = [0; BLOCK];
        for at in [0, 32] {
            let (mut indices, mut found) = (self.load(&block[at..]), self.repeat([0; 16]));
            let mut before = found;
            unrolled!(for row in [0, 1, 2, 3, 4, 5, 6, 7] {
                found = found ^ (self.repeat(table[row]) ^ before).shuffle(indices);
                // SAFETY: `self` proves AVX2.
                let lower = unsafe { _mm256_subs_epi8(indices.0, _mm256_set1_epi8(16)) };
                (indices, before) = (U8x32(lower), self.repeat(table[row]));
            });
            let _ = (indices, before);
            found.store(&mut codes[at..]);
        }
        codes
    }

    #[inline(always)]
    fn within(self, block: Block, low: u8, high: u8) -> u64 {
        let mut mask = 0;
        for at in [0, 32] {
            let bytes = self.load(&block[at..]);
            // SAFETY: `self` proves AVX2.
            let bits = unsafe {
                _mm256_movemask_epi8(match (low, high) {
                    _ if low == high => _mm256_cmpeq_epi8(bytes.0, self.repeat([low; 16]).0),
                    (0x80, 0xff) => bytes.0,
                    // Moving the range to the top of the signed numbers leaves one end to test.
                    _ => {
                        let shift = 0x7f_u8.wrapping_sub(high);
                        let below = low.wrapping_add(shift).wrapping_sub(1);
                        (bytes + self.repeat([shift; 16])).exceeds(self.repeat([below; 16])).0
                    }
                })
            };
            mask |= u64::from(bits as u32) << at;
        }
        mask
    }

    #[inline(always)]
    fn replace(self, mut block: Block, mask: u64, other: Block) -> Block {
        // Each byte gets a copy of the mask's byte that has its bit, and then tests that bit.
        let copies = self.load(&const { array_of!(at in 32 => at as u8 / 8) });
        let bits = self.load(&const { array_of!(at in 32 => 1u8 << (at % 8)) });
        for at in [0, 32] {
            // SAFETY: `self` proves AVX2.
            unsafe {
                let spread = U8x32(_mm256_set1_epi32((mask >> at) as i32)).shuffle(copies);
                let chosen = _mm256_cmpeq_epi8((spread & bits).0, bits.0);
                let bytes = _mm256_blendv_epi8(read(&block[at..]), read(&other[at..]), chosen);
                write(bytes, &mut block[at..]);
            }
        }
        block
    }

    #[inline(always)]
    fn compress(self, block: Block, mask: u64, out: &mut Block) {
        compress_by_eights(
            block,
            mask,
            out,
            #[inline(always)]
            // SAFETY: `self` proves AVX2.
            |bytes, indices| unsafe {
                let bytes = _mm_cvtsi64_si128(read(bytes));
                _mm_cvtsi128_si64(_mm_shuffle_epi8(bytes, read(indices.as_flattened()))) as u64
            },
        );
    }
}

impl ByteIsa for Avx2 {
    type U8Vector = U8x32;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> U8x32 {
        U8x32(read(bytes))
    }

    #[inline(always)]
    fn load_rows(self, bytes: &[u8], stride: usize) -> U8x32 {
        // SAFETY: `self` proves AVX2.
        U8x32(unsafe { _mm256_setr_m128i(read(bytes), read(&bytes[stride..])) })
    }

    #[inline(always)]
    fn compress_pairs(self, block: &[u8; 64], out: &mut [u8; 64]) -> u32 {
        static SHUFFLES: [[u8; 8]; 257] = packing_shuffles(2);
        let (mut packed, mut pairs) = ([0; 4], 0);
        for half in 0..2 {
            // SAFETY: `self` proves AVX2.
            unsafe {
                let bytes = read(&block[32 * half..]);
                let greater_last = _mm256_max_epu8(bytes, _mm256_slli_epi16::<8>(bytes));
                let rows: [__m128i; 2] = bytemuck::cast(greater_last);
                let mask = top_bits(_mm_packs_epi16(rows[0], rows[1]));
                for (row, mask) in [mask as u8, (mask >> 8) as u8].into_iter().enumerate() {
                    // This reads two table entries. Only the first eight bytes of the result are used.
                    let shuffle = read(SHUFFLES[usize::from(mask)..].as_flattened());
                    packed[2 * half + row] =
                        _mm_cvtsi128_si64(_mm_shuffle_epi8(rows[row], shuffle));
                }
                pairs |= mask << (16 * half);
            }
        }
        for (row, bytes) in packed.into_iter().enumerate() {
            let earlier_pairs = pairs & ((1 << (8 * row)) - 1);
            write(bytes, &mut out[earlier_pairs.count_ones() as usize..]);
        }
        pairs
    }
}

#[derive(Clone, Copy)]
pub(crate) struct U16x16(__m256i);

operators!(impl[] U16x16 {
    BitAnd::bitand = _mm256_and_si256,
    BitOr::bitor = _mm256_or_si256,
    BitXor::bitxor = _mm256_xor_si256,
    Add::add = _mm256_add_epi16,
    Sub::sub = _mm256_sub_epi16,
    Mul::mul = _mm256_mullo_epi16,
});

impl Not for U16x16 {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ self.filled(!0)
    }
}

impl Shl<u32> for U16x16 {
    type Output = Self;
    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }
}

impl Shr<u32> for U16x16 {
    type Output = Self;
    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }
}

impl U16Vector for U16x16 {
    const LANES: usize = 16;
    type Mask = Self;

    #[inline(always)]
    fn filled(self, value: u16) -> Self {
        Self(bytemuck::cast([value; 16]))
    }

    #[inline(always)]
    fn store(self, out: &mut [u16]) {
        write(self.0, out);
    }

    binary_methods! {
        equals = _mm256_cmpeq_epi16,
        exceeds = _mm256_cmpgt_epi16,
        min = _mm256_min_epu16,
        max = _mm256_max_epu16,
    }

    #[inline(always)]
    fn select(mask: Self, yes: Self, no: Self) -> Self {
        // SAFETY: the vectors prove AVX2.
        Self(unsafe { _mm256_blendv_epi8(no.0, yes.0, mask.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_maddubs_epi16(U8x32(self.0).count_ones(), _mm256_set1_epi8(1)) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn look_up(self, table: &Lookup) -> Self {
        let [low, high] = table.bytes;
        let low = Self(U8x32(bytemuck::cast([low; 2])).shuffle(U8x32(self.0)).0);
        let high = Self(U8x32(bytemuck::cast([high; 2])).shuffle(U8x32(self.0)).0);
        self.filled(table.entries[0]) + if table.has_high_bytes { low | high << 8 } else { low }
    }

    #[inline(always)]
    fn only_if(self, mask: Self) -> Self {
        self & mask
    }

    #[inline(always)]
    fn unless(self, mask: Self) -> Self {
        self & !mask
    }
}

#[derive(Clone, Copy)]
pub(crate) struct U8x32(__m256i);

operators!(impl[] U8x32 {
    BitAnd::bitand = _mm256_and_si256,
    BitOr::bitor = _mm256_or_si256,
    BitXor::bitxor = _mm256_xor_si256,
    Add::add = _mm256_add_epi8,
});

impl U8x32 {
    #[inline(always)]
    fn low_nibbles(self) -> Self {
        self & Self(bytemuck::cast([15u8; 32]))
    }

    #[inline(always)]
    fn count_ones(self) -> __m256i {
        let bits = Self(bytemuck::cast([NIBBLE_BITS; 2]));
        (bits.shuffle(self.low_nibbles()) + bits.shuffle(self.high_nibbles())).0
    }
}

impl U8Vector for U8x32 {
    const WIDTH: usize = 32;

    #[inline(always)]
    fn store(self, out: &mut [u8]) {
        write(self.0, out);
    }

    binary_methods! {
        exceeds = _mm256_cmpgt_epi8,
        saturating_add = _mm256_adds_epu8,
        max = _mm256_max_epu8,
        shuffle = _mm256_shuffle_epi8,
    }

    #[inline(always)]
    fn high_nibbles(self) -> Self {
        Self((U16x16(self.0) >> 4).0).low_nibbles()
    }

    #[inline(always)]
    fn with_bits(self, bits: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { set_bits(self.0, bits.0) })
    }

    #[inline(always)]
    fn zip_sets(self, other: Self) -> [Self; 2] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            [
                Self(_mm256_unpacklo_epi64(self.0, other.0)),
                Self(_mm256_unpackhi_epi64(self.0, other.0)),
            ]
        }
    }

    #[inline(always)]
    fn sets_of_len(self, len: usize) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let lens = _mm256_sad_epu8(self.count_ones(), _mm256_setzero_si256());
            let equal = _mm256_cmpeq_epi64(lens, _mm256_set1_epi64x(len as i64));
            _mm256_movemask_pd(_mm256_castsi256_pd(equal)) as u32
        }
    }
}
