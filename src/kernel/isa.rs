//! What the generic code asks of an instruction set.
//!
//! A value of an [`Isa`] type exists only if the CPU has that instruction set, and vectors come
//! only from such a value. That is why every method here is safe to call.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

/// The most 16-bit lanes in any vector.
pub(crate) const MAX_LANES: usize = 32;

/// Four 16-bit fields, lowest first: the suits of a card set, or two packed strengths.
pub(crate) type Quad = u64;

/// How many bytes a [`Block`] has: one for each bit of a mask.
pub(crate) const BLOCK: usize = 64;

/// For each n: the shuffle that leaves only the nth byte of each 64-bit lane, as that lane's lowest.
pub(crate) const NTH_BYTE: [[u8; 16]; 8] = array_of!(nth in 8 => array_of!(byte in 16 => {
    if byte.is_multiple_of(8) { (byte + nth) as u8 } else { 0x80 }
}));
/// The unit in which text is scanned, whatever the width of a vector.
pub(crate) type Block = [u8; BLOCK];

/// The block of `text` that starts at `at`, with spaces for any bytes beyond the text.
#[inline(always)]
pub(crate) fn block_at(text: &[u8], at: usize) -> Block {
    #[cold]
    #[inline(never)]
    fn padded(text: &[u8], at: usize) -> Block {
        let (mut block, rest) = ([b' '; BLOCK], text.get(at..).unwrap_or_default());
        block[..rest.len()].copy_from_slice(rest);
        block
    }
    // Choosing between two references keeps the usual case from being copied through the stack.
    let copy;
    *match text.get(at..at + BLOCK) {
        Some(bytes) => bytes.try_into().expect("it has the length of a block"),
        None => {
            copy = padded(text, at);
            &copy
        }
    }
}

/// Four floats. The width is the same on every kernel, so that sums are rounded alike.
pub(crate) trait F64x4:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    fn to_array(self) -> [f64; 4];
}

/// An instruction set that can evaluate hands, and scan blocks of text.
pub(crate) trait Isa: Copy {
    type U16Vector: U16Vector;
    type F64x4: F64x4;

    /// Calls `work` from a function that is compiled for this instruction set.
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;

    fn load_floats(self, floats: [f64; 4]) -> Self::F64x4;

    /// Loads one quad for each lane, and returns one vector for each of the four fields.
    fn load_quads(self, quads: &[Quad]) -> [Self::U16Vector; 4];

    /// Loads two bytes for each lane.
    fn load_pairs(self, bytes: &[u8]) -> Self::U16Vector;

    /// Loads one number for each lane.
    #[inline(always)]
    fn load_words(self, words: &[u16]) -> Self::U16Vector {
        self.load_pairs(bytemuck::cast_slice(&words[..Self::U16Vector::LANES]))
    }

    /// Looks every byte of `block` up in `table`. Bytes of 0x80 or more give zero.
    fn translate_block(self, table: &[[u8; 16]; 8], block: Block) -> Block;

    /// A bit for each byte of `block` that is in `low..=high`. That range must not be all 256
    /// values.
    fn within(self, block: Block, low: u8, high: u8) -> u64;

    /// A bit for each byte of `block` that equals `byte`.
    #[inline(always)]
    fn equal_to(self, block: Block, byte: u8) -> u64 {
        self.within(block, byte, byte)
    }

    /// `block`, but with the bytes of `other` where `mask` has a bit.
    fn replace(self, block: Block, mask: u64, other: Block) -> Block;

    /// Packs the bytes of `block` where `mask` has a bit at the start of `out`, whose other bytes
    /// are left unspecified.
    fn compress(self, block: Block, mask: u64, out: &mut Block);

    /// Where each vector starts in a column of `len` lanes.
    #[inline(always)]
    fn vectors(self, len: usize) -> impl Iterator<Item = usize> {
        (0..len.div_ceil(Self::U16Vector::LANES)).map(|vector| vector * Self::U16Vector::LANES)
    }
}

/// A vector of 16-bit lanes, one for each hand. Arithmetic wraps.
pub(crate) trait U16Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const LANES: usize;
    /// Whether [`Self::count_ones`] takes only an instruction or two.
    const HAS_POPCOUNT: bool = false;

    /// A boolean for each lane.
    type Mask: Copy
        + BitAnd<Output = Self::Mask>
        + BitOr<Output = Self::Mask>
        + Not<Output = Self::Mask>;

    /// A vector like this one, with `value` in every lane.
    fn filled(self, value: u16) -> Self;
    fn store(self, out: &mut [u16]);

    fn equals(self, other: Self) -> Self::Mask;
    /// Which lanes are greater than `other`'s. Both must be below 0x8000, since x86 compares
    /// them as signed numbers.
    fn exceeds(self, other: Self) -> Self::Mask;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;
    /// Whether any lane is not zero.
    fn any(self) -> bool;
    fn count_ones(self) -> Self;
    /// `table[lane]` for each lane. The result is unspecified for an index of 16 or more.
    fn look_up(self, table: &Lookup) -> Self;

    /// Keeps the lanes where `mask` is true, and clears the others.
    #[inline(always)]
    fn only_if(self, mask: Self::Mask) -> Self {
        Self::select(mask, self, self.filled(0))
    }

    /// Clears the lanes where `mask` is true.
    #[inline(always)]
    fn unless(self, mask: Self::Mask) -> Self {
        Self::select(mask, self.filled(0), self)
    }

    #[inline(always)]
    fn is_zero(self) -> Self::Mask {
        self.equals(self.filled(0))
    }

    /// `self & !other`.
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & (other ^ self.filled(!0))
    }
}

/// A table of sixteen numbers for [`U16Vector::look_up`]. Make it a constant: the compiler then
/// drops the addition if the first entry is zero, and the second shuffle if all fit in a byte.
#[allow(dead_code, reason = "each architecture's kernels read only some of the forms")]
pub(crate) struct Lookup {
    pub(super) entries: [u16; 16],
    /// The low and the high bytes of each entry minus the first, for kernels that shuffle bytes.
    /// Such a shuffle also looks up each lane's upper byte, which is 0. Subtracting the first
    /// entry makes that look-up give zero, so that it need not be masked away.
    pub(super) bytes: [[u8; 16]; 2],
    pub(super) has_high_bytes: bool,
}

impl Lookup {
    pub const fn new(entries: [u16; 16]) -> Self {
        let low = array_of!(at in 16 => entries[at].wrapping_sub(entries[0]) as u8);
        let high = array_of!(at in 16 => (entries[at].wrapping_sub(entries[0]) >> 8) as u8);
        Self { entries, bytes: [low, high], has_high_bytes: u128::from_le_bytes(high) != 0 }
    }
}

/// An instruction set that also has byte shuffles, which make parsing faster.
pub(crate) trait ByteIsa: Isa {
    type U8Vector: U8Vector;

    fn load(self, bytes: &[u8]) -> Self::U8Vector;

    /// Fills the vector's 16-byte rows from the start of `bytes`, `stride` bytes apart.
    fn load_rows(self, bytes: &[u8], stride: usize) -> Self::U8Vector;

    /// Takes the greater byte of each pair in `block`, and packs those of 0x80 or more at the
    /// start of `out`. Returns a bit for each pair that gave one.
    fn compress_pairs(self, block: &[u8; 64], out: &mut [u8; 64]) -> u32;

    /// Looks every byte up in `table`. Bytes of 0x80 or more give zero.
    ///
    /// Rows 4 and 5 of the table (capitals) must equal rows 6 and 7 (small letters), row 1 must be
    /// zero, and so must the entry of `p`. Kernels with 16-byte shuffles then need only five rows.
    #[inline(always)]
    fn translate(self, table: &[[u8; 16]; 8], text: Self::U8Vector) -> Self::U8Vector {
        translate_by_rows(self, table, text)
    }

    /// Maps the sixteen byte values from `first` to their `codes`, and all others to zero. If
    /// `first` is 0x70 then `codes[0]` must be zero, because all lower bytes are mapped to it too.
    #[inline(always)]
    fn look_up_row(self, bytes: Self::U8Vector, (first, codes): (u8, [u8; 16])) -> Self::U8Vector {
        let base = self.repeat([0x70; 16]);
        // Bytes in the row become 0x70 to 0x7f, and others 0x80 or more, which a shuffle turns
        // into zero. With `first` 0x30, `7` (0x37) becomes 0x77 and `A` (0x41) becomes 0xe1.
        let indices = match first {
            0x70 => bytes.max(base),
            _ => (bytes ^ self.repeat([first; 16])).saturating_add(base),
        };
        self.repeat(codes).shuffle_from_0x70(indices)
    }

    /// A vector with `row` in each of its rows.
    #[inline(always)]
    fn repeat(self, row: [u8; 16]) -> Self::U8Vector {
        self.load_rows(&row, 0)
    }
}

#[inline(always)]
pub(super) fn translate_by_rows<I: ByteIsa>(
    isa: I,
    table: &[[u8; 16]; 8],
    text: I::U8Vector,
) -> I::U8Vector {
    let small = text | isa.repeat([b'a' ^ b'A'; 16]);
    let mut codes = isa.repeat([0; 16]);
    for (row, text) in [(0, text), (2, text), (3, text), (6, small), (7, small)] {
        codes = codes | isa.look_up_row(text, (row << 4, table[usize::from(row)]));
    }
    codes
}

/// A vector of bytes in rows of 16. Some methods see it as 64-bit sets, two to a row.
pub(crate) trait U8Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Add<Output = Self>
{
    const WIDTH: usize;

    fn store(self, out: &mut [u8]);

    fn high_nibbles(self) -> Self;
    /// 0xff where this byte is the greater as a signed number, and zero elsewhere.
    fn exceeds(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// Picks from each row the bytes that `indices` names there: 0 to 15, or 0x80 for zero.
    fn shuffle(self, indices: Self) -> Self;
    /// A shuffle of each row in which the indices 0x70 to 0x7f name its bytes, and higher ones give
    /// zero.
    #[inline(always)]
    fn shuffle_from_0x70(self, indices: Self) -> Self {
        self.shuffle(indices)
    }

    /// `set | 1 << bit` for each 64-bit lane. Each `bit` must be below 256. One of 64 or more adds
    /// nothing.
    fn with_bits(self, bits: Self) -> Self;
    /// The first set of each row of both vectors, and the second sets likewise.
    fn zip_sets(self, other: Self) -> [Self; 2];
    /// A bit for each set that has exactly `len` members.
    fn sets_of_len(self, len: usize) -> u32;
}

/// Implements binary operators on a vector type with one intrinsic each.
#[allow(unused_macros, reason = "other architectures have only the portable kernel")]
macro_rules! operators {
    (impl[$($generics:tt)*] $vector:ty {}) => {};
    (impl[$($generics:tt)*] $vector:ty {
        $trait:ident::$method:ident = $intrinsic:ident, $($rest:tt)*
    }) => {
        impl<$($generics)*> std::ops::$trait for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: a vector exists only if the CPU has its instruction set.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
        operators!(impl[$($generics)*] $vector { $($rest)* });
    };
}

/// Implements methods that combine two vectors with one intrinsic each.
#[allow(unused_macros, reason = "other architectures have only the portable kernel")]
macro_rules! binary_methods {
    ($($method:ident = $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: a vector exists only if the CPU has its instruction set.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

/// A table for left-packing (stream compaction) of eight items of `size` bytes. The entry for a
/// mask lists the last byte of each item whose bit is set: with `size` 2, mask 0b101 gives
/// `[1, 5, ..]`. A 257th entry allows any of the others to be read as 16 bytes.
#[allow(dead_code, reason = "other architectures have only the portable kernel")]
pub(super) const fn packing_shuffles(size: u8) -> [[u8; 8]; 257] {
    array_of!(mask in 257 => {
        let (mut shuffle, mut rest, mut packed) = ([0; 8], mask as u8, 0);
        while rest != 0 {
            shuffle[packed] = (rest.trailing_zeros() as u8 + 1) * size - 1;
            rest &= rest - 1;
            packed += 1;
        }
        shuffle
    })
}

/// [`Isa::compress`] eight bytes at a time, with a function that shuffles as many.
#[allow(dead_code, reason = "other architectures have only the portable kernel")]
#[inline(always)]
pub(super) fn compress_by_eights(
    block: Block,
    mask: u64,
    out: &mut Block,
    shuffle: impl Fn(&[u8], &[[u8; 8]]) -> u64,
) {
    static SHUFFLES: [[u8; 8]; 257] = packing_shuffles(1);
    let mut len = 0;
    unrolled!(for eighth in [0, 1, 2, 3, 4, 5, 6, 7] {
        let kept = (mask >> (8 * eighth)) as u8;
        write(shuffle(&block[8 * eighth..], &SHUFFLES[usize::from(kept)..]), &mut out[len..]);
        len += kept.count_ones() as usize;
    });
    debug_assert_eq!(len, mask.count_ones() as usize);
}

/// Reads a vector from the start of `items`, whatever their alignment.
#[inline(always)]
pub(super) fn read<V: bytemuck::Pod, T: bytemuck::Pod>(items: &[T]) -> V {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&items[..size_of::<V>() / size_of::<T>()]))
}

/// Writes a vector at the start of `items`, whatever their alignment.
#[inline(always)]
pub(super) fn write<V: bytemuck::Pod, T: bytemuck::Pod>(vector: V, items: &mut [T]) {
    bytemuck::cast_slice_mut(&mut items[..size_of::<V>() / size_of::<T>()])
        .copy_from_slice(bytemuck::bytes_of(&vector));
}
