//! The AVX-512 kernel: 64 bytes or 32 hands at a time.
//!
//! `VBMI` stands for the byte permutes, byte compression and bit counts that came with Ice Lake
//! and Zen 4. Without them, as on Skylake, a few primitives take more instructions.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;
use std::ops::{Shl, Shr};

use super::avx2::{Avx2, Doubles, NIBBLE_BITS};
use super::isa::{
    Block, ByteIsa, Isa, Lookup, Quad, U8Vector, U16Vector, read, translate_by_rows, write,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512<const VBMI: bool>(Avx2);

/// A mask of the first byte of each pair in a vector.
const EVEN_BYTES: u64 = 0x5555_5555_5555_5555;

impl<const VBMI: bool> Avx512<VBMI> {
    pub(super) fn new() -> Option<Self> {
        let base = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        let vbmi = is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::new().filter(|_| base && (vbmi || !VBMI)).map(Self)
    }

    #[inline(always)]
    pub(super) fn narrow(self) -> Avx2 {
        self.0
    }
}

impl<const VBMI: bool> Isa for Avx512<VBMI> {
    type U16Vector = U16x32<VBMI>;
    type F64x4 = Doubles;

    #[inline(always)]
    fn load_floats(self, floats: [f64; 4]) -> Self::F64x4 {
        self.narrow().load_floats(floats)
    }

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl")]
        fn call<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[target_feature(enable = "bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl")]
        #[target_feature(enable = "avx512vbmi,avx512vbmi2,avx512bitalg,avx512vpopcntdq")]
        fn call_with_vbmi<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `new` detected these features.
        unsafe { if VBMI { call_with_vbmi(work) } else { call(work) } }
    }

    #[inline(always)]
    fn load_quads(self, quads: &[Quad]) -> [Self::U16Vector; 4] {
        let quads = &quads[..32];
        // SAFETY: `self` proves AVX-512.
        unsafe {
            // Each row holds two quads. Once their matching fields are adjacent, the rest of the
            // transposition can use the cheaper 32-bit permutes.
            let pair_up = self.repeat([0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15]).0;
            let a = _mm512_shuffle_epi8(read(quads), pair_up);
            let b = _mm512_shuffle_epi8(read(&quads[8..]), pair_up);
            let c = _mm512_shuffle_epi8(read(&quads[16..]), pair_up);
            let d = _mm512_shuffle_epi8(read(&quads[24..]), pair_up);

            let low = _mm512_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28, 1, 5, 9, 13, 17, 21, 25, 29);
            let high = _mm512_add_epi32(low, _mm512_set1_epi32(2));
            let ab_low = _mm512_permutex2var_epi32(a, low, b);
            let cd_low = _mm512_permutex2var_epi32(c, low, d);
            let ab_high = _mm512_permutex2var_epi32(a, high, b);
            let cd_high = _mm512_permutex2var_epi32(c, high, d);
            [
                U16x32(_mm512_shuffle_i64x2::<0b01_00_01_00>(ab_low, cd_low)),
                U16x32(_mm512_shuffle_i64x2::<0b11_10_11_10>(ab_low, cd_low)),
                U16x32(_mm512_shuffle_i64x2::<0b01_00_01_00>(ab_high, cd_high)),
                U16x32(_mm512_shuffle_i64x2::<0b11_10_11_10>(ab_high, cd_high)),
            ]
        }
    }

    #[inline(always)]
    fn load_pairs(self, bytes: &[u8]) -> Self::U16Vector {
        U16x32(read(bytes))
    }

    #[inline(always)]
    fn translate_block(self, table: &[[u8; 16]; 8], block: Block) -> Block {
        match VBMI {
            true => bytemuck::cast(self.translate(table, self.load(&block)).0),
            false => self.0.translate_block(table, block),
        }
    }

    #[inline(always)]
    fn within(self, block: Block, low: u8, high: u8) -> u64 {
        let above_low = self.load(&block) + self.repeat([low.wrapping_neg(); 16]);
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_cmple_epu8_mask(above_low.0, self.repeat([high - low; 16]).0) }
    }

    #[inline(always)]
    fn replace(self, block: Block, mask: u64, other: Block) -> Block {
        // SAFETY: `self` proves AVX-512.
        bytemuck::cast(unsafe { _mm512_mask_blend_epi8(mask, read(&block), read(&other)) })
    }

    #[inline(always)]
    fn compress(self, block: Block, mask: u64, out: &mut Block) {
        if !VBMI {
            return self.0.compress(block, mask, out);
        }
        // On Zen 4, compressing to memory is very slow, and compressing over zeros waits for the
        // register's last value.
        // SAFETY: `self` proves AVX-512 and VBMI2.
        write(unsafe { _mm512_mask_compress_epi8(read(&block), mask, read(&block)) }, out);
    }
}

impl<const VBMI: bool> ByteIsa for Avx512<VBMI> {
    type U8Vector = U8x64<VBMI>;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Self::U8Vector {
        U8x64(read(bytes))
    }

    #[inline(always)]
    fn load_rows(self, bytes: &[u8], stride: usize) -> Self::U8Vector {
        // SAFETY: `self` proves AVX-512.
        U8x64(unsafe {
            let rows = _mm512_broadcast_i32x4(read(bytes));
            let rows = _mm512_inserti32x4::<1>(rows, read(&bytes[stride..]));
            let rows = _mm512_inserti32x4::<2>(rows, read(&bytes[2 * stride..]));
            _mm512_inserti32x4::<3>(rows, read(&bytes[3 * stride..]))
        })
    }

    #[inline(always)]
    fn translate(self, table: &[[u8; 16]; 8], text: Self::U8Vector) -> Self::U8Vector {
        if !VBMI {
            return translate_by_rows(self, table, text);
        }
        // SAFETY: `self` proves AVX-512 and VBMI.
        U8x64(unsafe {
            let (table, ascii) = (table.as_flattened(), !_mm512_movepi8_mask(text.0));
            _mm512_maskz_permutex2var_epi8(ascii, read(table), text.0, read(&table[64..]))
        })
    }

    #[inline(always)]
    fn compress_pairs(self, block: &[u8; 64], out: &mut [u8; 64]) -> u32 {
        if !VBMI {
            return self.0.compress_pairs(block, out);
        }
        let block = read(block);
        // SAFETY: `self` proves AVX-512, BMI2 and VBMI2.
        unsafe {
            let greater_in_low_bytes = _mm512_max_epu8(block, _mm512_srli_epi16::<8>(block));
            let mask = _mm512_test_epi8_mask(greater_in_low_bytes, _mm512_set1_epi16(0x80));
            // Compressing straight to memory is very slow on Zen 4.
            let packed = _mm512_maskz_compress_epi8(mask, greater_in_low_bytes);
            write(_mm512_castsi512_si256(packed), out);
            _pext_u64(mask, EVEN_BYTES) as u32
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct U16x32<const VBMI: bool>(__m512i);

operators!(impl[const VBMI: bool] U16x32<VBMI> {
    BitAnd::bitand = _mm512_and_si512,
    BitOr::bitor = _mm512_or_si512,
    BitXor::bitxor = _mm512_xor_si512,
    Add::add = _mm512_add_epi16,
    Sub::sub = _mm512_sub_epi16,
    Mul::mul = _mm512_mullo_epi16,
});

impl<const VBMI: bool> Shl<u32> for U16x32<VBMI> {
    type Output = Self;
    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }
}

impl<const VBMI: bool> Shr<u32> for U16x32<VBMI> {
    type Output = Self;
    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }
}

impl<const VBMI: bool> U16Vector for U16x32<VBMI> {
    const LANES: usize = 32;
    const HAS_POPCOUNT: bool = VBMI;
    type Mask = __mmask32;

    #[inline(always)]
    fn filled(self, value: u16) -> Self {
        Self(bytemuck::cast([value; 32]))
    }

    #[inline(always)]
    fn store(self, out: &mut [u16]) {
        write(self.0, out);
    }

    #[inline(always)]
    fn equals(self, other: Self) -> __mmask32 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_cmpeq_epi16_mask(self.0, other.0) }
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> __mmask32 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_cmpgt_epi16_mask(self.0, other.0) }
    }

    binary_methods! {
        min = _mm512_min_epu16,
        max = _mm512_max_epu16,
    }

    #[inline(always)]
    fn select(mask: __mmask32, yes: Self, no: Self) -> Self {
        // SAFETY: the vectors prove AVX-512.
        Self(unsafe { _mm512_mask_blend_epi16(mask, no.0, yes.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: `self` proves AVX-512, and BITALG if `VBMI` is set.
        Self(unsafe {
            if VBMI {
                _mm512_popcnt_epi16(self.0)
            } else {
                _mm512_maddubs_epi16(U8x64::<VBMI>(self.0).count_ones(), _mm512_set1_epi8(1))
            }
        })
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_test_epi16_mask(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn look_up(self, table: &Lookup) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_permutexvar_epi16(self.0, bytemuck::cast([table.entries; 2])) })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct U8x64<const VBMI: bool>(__m512i);

operators!(impl[const VBMI: bool] U8x64<VBMI> {
    BitAnd::bitand = _mm512_and_si512,
    BitOr::bitor = _mm512_or_si512,
    BitXor::bitxor = _mm512_xor_si512,
    Add::add = _mm512_add_epi8,
});

impl<const VBMI: bool> U8x64<VBMI> {
    #[inline(always)]
    fn low_nibbles(self) -> Self {
        self & Self(bytemuck::cast([15u8; 64]))
    }

    #[inline(always)]
    fn count_ones(self) -> __m512i {
        let bits = Self(bytemuck::cast([NIBBLE_BITS; 4]));
        (bits.shuffle(self.low_nibbles()) + bits.shuffle(self.high_nibbles())).0
    }
}

impl<const VBMI: bool> U8Vector for U8x64<VBMI> {
    const WIDTH: usize = 64;

    #[inline(always)]
    fn store(self, out: &mut [u8]) {
        write(self.0, out);
    }

    binary_methods! {
        max = _mm512_max_epu8,
        saturating_add = _mm512_adds_epu8,
        shuffle = _mm512_shuffle_epi8,
    }

    #[inline(always)]
    fn high_nibbles(self) -> Self {
        Self((U16x32::<VBMI>(self.0) >> 4).0).low_nibbles()
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_movm_epi8(_mm512_cmpgt_epi8_mask(self.0, other.0)) })
    }

    #[inline(always)]
    fn with_bits(self, bits: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        self | Self(unsafe { shift_ones(bits.0) })
    }

    #[inline(always)]
    fn zip_sets(self, other: Self) -> [Self; 2] {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            [
                Self(_mm512_unpacklo_epi64(self.0, other.0)),
                Self(_mm512_unpackhi_epi64(self.0, other.0)),
            ]
        }
    }

    #[inline(always)]
    fn sets_of_len(self, len: usize) -> u32 {
        // SAFETY: `self` proves AVX-512, and VPOPCNTDQ if `VBMI` is set.
        unsafe {
            let lens = if VBMI {
                _mm512_popcnt_epi64(self.0)
            } else {
                _mm512_sad_epu8(self.count_ones(), _mm512_setzero_si512())
            };
            _mm512_cmpeq_epi64_mask(lens, _mm512_set1_epi64(len as i64)).into()
        }
    }
}

/// `1 << count` in each 64-bit lane. It is assembly because the compiler adds a needless comparison to the intrinsic.
#[target_feature(enable = "avx512f")]
#[inline]
fn shift_ones(counts: __m512i) -> __m512i {
    let ones = _mm512_set1_epi64(1);
    let shifted;
    // SAFETY: the instruction is AVX-512, and touches only these registers.
    unsafe {
        asm!("vpsllvq {}, {}, {}", lateout(zmm_reg) shifted, in(zmm_reg) ones, in(zmm_reg) counts, options(pure, nomem, nostack, preserves_flags));
    }
    shifted
}
