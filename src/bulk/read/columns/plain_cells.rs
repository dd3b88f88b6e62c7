//! Reading the plain cells of one column in vectors. A cell is *plain* if it has only distinct ASCII
//! cards and spaces.
//!
//! ```text
//! cells    kc 10d     (empty)   ah x
//! text     kc 10d__   __        ah x__     copied together, and padded with spaces
//! tokens   81 94                a0 ff      0x80 plus each card's bit in a set, or 0xff
//! sets     kc Td      none      ah         too few cards for its tokens, so not plain
//! ```
//!
//! The cells are copied together first, so that a table's other columns cost nothing here.

use std::ops::Range;

use bytemuck::Zeroable;

use crate::bulk::read::batch::BATCH;
use crate::kernel::{BLOCK, ByteIsa, NTH_BYTE, U8Vector};
use crate::poker::{Cards, Rank, Suit};

/// The most bytes and the most cards of a cell that is read here.
const MAX_LEN: usize = 32;
const MAX_CARDS: usize = 7;
/// The room for a batch's cells. With its padding, a cell is at most twice as long as it was with
/// its separator.
const ROOM: usize = 2 * BATCH;

// The code of each byte of text. That of a rank has the rank's bit in its low nibble, and that of a
// suit has the suit's number in its high nibble, so that together they make a token.
const UNKNOWN: u8 = 0;
const SPACE: u8 = 1;
const ONE: u8 = 0x10;
const RANK: u8 = 0x20;
/// The `0` of a ten, which counts as its rank.
const ZERO: u8 = 0x30 | Rank::Ten.bit() as u8;
const SUIT: u8 = 0x80;
/// The token of a byte that may not follow the one before it.
const REFUSED: u8 = 0xff;

const CODES: [[u8; 16]; 8] = array_of!(row in 8 => array_of!(nth in 16 => {
    let byte = (16 * row + nth) as u8;
    match (byte, Rank::from_letter(byte), Suit::from_letter(byte)) {
        (b' ', ..) => SPACE,
        (b'1', ..) => ONE,
        (b'0', ..) => ZERO,
        (_, Some(rank), _) => RANK | rank.bit() as u8,
        (_, _, Some(suit)) => SUIT | (suit as u8) << 4,
        _ => UNKNOWN,
    }
}));

/// The buffers for the cells of one column of a batch.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct PlainCells {
    /// The cells' text, and later a token or a byte below 0x80 for each of its bytes.
    text: [u8; ROOM + 2 * BLOCK],
    /// The code of each byte of the text, after one block that is left [`UNKNOWN`].
    codes: [u8; ROOM + 2 * BLOCK],
    tokens: [u8; ROOM + BLOCK],
    /// For each block of text: how many tokens come before it, and which pairs of bytes gave one.
    blocks: [[u32; 2]; ROOM / BLOCK + 1],
    /// Where each cell ends in the text.
    ends: [u16; BATCH],
    /// How many tokens each cell has.
    counts: [u32; BATCH],
    /// The card bits of each cell, one in each byte, padded with 0xff.
    bits: [u64; BATCH],
    sets: [Cards; BATCH],
}

impl PlainCells {
    /// Returns the cards of each of the `cells` of a batch, which are ranges of `text`. For those
    /// that it cannot read, it calls `read_other` with the cell's number.
    #[inline(always)]
    pub fn read(
        &mut self,
        isa: impl ByteIsa,
        text: &[u8],
        cells: impl ExactSizeIterator<Item = Option<Range<usize>>>,
        read_other: impl Fn(usize) -> Cards,
    ) -> &[Cards] {
        let count = cells.len();
        let len = self.copy_together(text, cells);
        self.find_tokens(isa, len.div_ceil(BLOCK));
        self.split_tokens(count);
        self.build_sets(isa, count);
        // A refused token adds no card to the set, and nor does a duplicate.
        let is_plain = |set: Cards, tokens: u32| set.len() as u32 == tokens;
        let (sets, counts) = (&mut self.sets[..count], &self.counts[..count]);
        let mut all_are_plain = true;
        for nth in 0..count {
            all_are_plain &= is_plain(sets[nth], counts[nth]);
        }
        if !all_are_plain {
            for nth in 0..count {
                if !is_plain(sets[nth], counts[nth]) {
                    sets[nth] = read_other(nth);
                }
            }
        }
        sets
    }

    /// Copies the cells to `self.text`, and returns their length. Each is followed by one or two
    /// spaces, so that no pair of bytes is shared by two cells.
    #[inline(always)]
    fn copy_together(
        &mut self,
        text: &[u8],
        cells: impl Iterator<Item = Option<Range<usize>>>,
    ) -> usize {
        let mut at = 0;
        for (cell, end) in cells.zip(&mut self.ends) {
            // The `%` never wraps. It lets the compiler drop the bounds checks.
            debug_assert!(at < ROOM);
            let out = &mut self.text[at % ROOM..][..MAX_LEN + 2];
            let mut len = 1;
            if let Some(Range { start, end }) = cell
                && end - start <= MAX_LEN
                && let Some(padded) = text.get(start..start + MAX_LEN)
            {
                out[..MAX_LEN].copy_from_slice(padded);
                len = end - start;
            } else {
                // A cell that cannot be copied is replaced by one that is not plain.
                out[0] = b'?';
            }
            out[len..][..2].copy_from_slice(b"  ");
            at += (len + 2) & !1;
            *end = at as u16;
        }
        at
    }

    /// Packs the tokens of the first `blocks` of the text together.
    #[inline(always)]
    fn find_tokens<I: ByteIsa>(&mut self, isa: I, blocks: usize) {
        let text = &mut self.text[..blocks * BLOCK];
        let codes = &mut self.codes[BLOCK - 1..][..=blocks * BLOCK];
        let width = I::U8Vector::WIDTH;
        for (text, codes) in text.chunks_exact(width).zip(codes[1..].chunks_exact_mut(width)) {
            isa.translate(&CODES, isa.load(text)).store(codes);
        }
        // The compiler turns this loop into vector code.
        for (token, (&before, &code)) in text.iter_mut().zip(codes.iter().zip(&codes[1..])) {
            let is_allowed = (code != UNKNOWN)
                & ((RANK..SUIT).contains(&before) == (code >= SUIT))
                & ((before == ONE) == (code == ZERO));
            *token = if is_allowed { code | before & 0x0f } else { REFUSED };
        }
        let mut len = 0;
        for (text, block) in text.as_chunks().0.iter().zip(&mut self.blocks) {
            let out = self.tokens[len % ROOM..].first_chunk_mut().expect("there is padding");
            let pairs = isa.compress_pairs(text, out);
            *block = [len as u32, pairs];
            len += pairs.count_ones() as usize;
        }
        self.blocks[blocks] = [len as u32, 0];
    }

    /// Gives each of the first `cells` its own tokens.
    #[inline(always)]
    fn split_tokens(&mut self, cells: usize) {
        let mut first = 0;
        for nth in 0..cells.min(BATCH) {
            let end = usize::from(self.ends[nth]);
            let [before, pairs] = self.blocks[end / BLOCK];
            let next = before + (pairs & ((1 << (end % BLOCK / 2)) - 1)).count_ones();
            let tokens = self.tokens[first as usize % ROOM..].first_chunk();
            let tokens = u64::from_le_bytes(*tokens.expect("there is padding"));
            // The shift wraps only for a cell with too many tokens, whose count then refuses it.
            let padding = u64::MAX.wrapping_shl(8 * (next - first));
            self.bits[nth] = tokens ^ u64::from_le_bytes([SUIT; 8]) | padding;
            (self.counts[nth], first) = (next - first, next);
        }
    }

    /// Builds the sets of the first `cells`, one in each 64-bit lane.
    #[inline(always)]
    fn build_sets<I: ByteIsa>(&mut self, isa: I, cells: usize) {
        let lanes = I::U8Vector::WIDTH / size_of::<Cards>();
        let vectors = self.bits.chunks_exact(lanes).zip(self.sets.chunks_exact_mut(lanes));
        for (bits, out) in vectors.take(cells.div_ceil(lanes)) {
            let (bits, mut sets) = (isa.load(bytemuck::cast_slice(bits)), isa.repeat([0; 16]));
            for &pick in &NTH_BYTE[..MAX_CARDS] {
                sets = sets.with_bits(bits.shuffle(isa.repeat(pick)));
            }
            sets.store(bytemuck::cast_slice_mut(out));
        }
    }
}
