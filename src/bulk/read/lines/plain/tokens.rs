//! Turning plain text into one byte, called a token, for each card.
//!
//! # The problem
//!
//! A card takes two or three bytes (`kc`, `10d`), so the cards of a line are at no fixed offsets,
//! and lines differ in length. Once each card is one byte and the gaps are gone, line `n` starts at
//! `n * cards`, and vectors can load many lines at once. This step must also notice any text that
//! is not plain, since later steps see only the tokens.
//!
//! # The scalar form
//!
//! ```text
//! for each byte of the text:
//!     code = CODES[byte]
//!     if code may not follow the code before it:  emit 0xff, which is no card
//!     else if code is a suit:                     emit code | the rank before it
//!                                                           | LAST_ON_LINE if a line end follows
//! ```
//!
//! A byte's result depends only on its two neighbours, so a whole vector of bytes can be done at
//! once, without regard to where lines start.
//!
//! # An example
//!
//! ```text
//! text        k  c     1  0  d  \n
//! translate   11 80 30 20 04 90 40    the high nibble is a class; a rank is in the low nibble
//! merge       11 81 30 20 04 d4 40    each suit takes in its rank, and a line end after it
//! pack           81          d4       only bytes of 0x80 or more are kept
//! ```
//!
//! A token is `TOKEN | LAST_ON_LINE | 16 * suit + rank`, so its low six bits are the card's bit in
//! a set. Here 0xd4 is 0x80 | 0x40 | 0x14: the last card of its line, a diamond (1) and a ten (4).
//! A refused byte, 0xff, has wrong flags or the bit of no card, so its line is found illegal.

use std::ops::Range;

use crate::bulk::read::batch::BATCH;
use crate::bulk::read::lines::sets::TokenBuffer;
use crate::kernel::{BLOCK, ByteIsa, U8Vector, prefetch_line};
use crate::poker::{Rank, Suit};

const BLOCKS: usize = BATCH / BLOCK;
/// How many pairs of bytes a block has.
const PAIRS: usize = BLOCK / 2;

// The high nibble of a code is its class. The classes are ordered so that the codes that may follow
// any one class form a single range, which one comparison can test. The `0` of a ten stands just
// before the suit, as other ranks do, so its code holds the ten's rank.
const ZERO: u8 = Rank::Ten.bit() as u8;
const RANK: u8 = 0x10;
const ONE: u8 = 0x20;
const GAP: u8 = 0x30;
const LF: u8 = 0x40;
const CR: u8 = 0x50;
const SUIT: u8 = 0x80;
const LAST_SUIT: u8 = 0xb0;

/// Set in every token. Of the codes, only suits have this bit.
pub(super) const TOKEN: u8 = SUIT;
/// Set in the token of a line's last card. Of the codes, only LF and CR have this bit.
pub(super) const LAST_ON_LINE: u8 = 0x40;

/// The look-up tables for text with one kind of gap between its cards.
pub(super) struct Notation {
    pub gap: u8,
    /// The code of each ASCII byte, in rows of 16 for byte shuffles. Other text has code zero.
    codes: [[u8; 16]; 8],
    /// For each class, what to add to the next code so that its allowed range starts at -128. One
    /// signed comparison then checks both ends of the range.
    offsets: [u8; 16],
    /// For each class, the last allowed value of the next code after that addition.
    limits: [u8; 16],
}

impl Notation {
    /// The gaps that plain text may have, the most common first.
    pub const ALL: &[Self] = &[Self::new(b' '), Self::new(b','), Self::new(b'\t'), Self::new(b';')];

    const fn new(gap: u8) -> Self {
        let mut notation = Self { gap, codes: [[0; 16]; 8], offsets: [0; 16], limits: [0; 16] };
        let mut byte = 0;
        while byte < 128 {
            notation.codes[byte as usize / 16][byte as usize % 16] = code(byte, gap);
            byte += 1;
        }
        // A line may start with a space, but not with an empty field. A gap may never follow a gap,
        // since a wider gap can change the layout.
        let at_line_start = if gap == b' ' { GAP } else { ONE };
        let mut class = 0;
        while class < 16 {
            // The range of codes that may follow this class.
            let (first, last) = match (class as u8) << 4 {
                // Class 0 holds ZERO. It also holds unknown bytes, but no range includes their
                // code, so they are refused whatever follows them.
                0 | RANK => (SUIT, LAST_SUIT),
                ONE => (ZERO, ZERO),
                GAP => (RANK, ONE),
                LF => (RANK, at_line_start),
                CR => (RANK, LF),
                _ => (GAP, CR),
            };
            notation.offsets[class] = 0x80u8.wrapping_sub(first);
            notation.limits[class] = 0x80 + (last - first);
            class += 1;
        }
        notation
    }
}

const fn code(byte: u8, gap: u8) -> u8 {
    match (byte, Rank::from_letter(byte), Suit::from_letter(byte)) {
        (_, Some(rank), _) => RANK | rank.bit() as u8,
        (_, _, Some(suit)) => SUIT | (suit as u8) << 4,
        (b'0', ..) => ZERO,
        (b'1', ..) => ONE,
        (b'\n', ..) => LF,
        (b'\r', ..) => CR,
        _ if byte == gap => GAP,
        _ => 0,
    }
}

/// The tokens of a batch of lines, with an index that maps between tokens and text positions.
#[repr(C, align(64))]
pub(super) struct Tokens {
    /// The text's codes. A block of LFs comes first, so that the text seems to follow a line end.
    /// Three spare blocks come last, since `pack` reads two blocks and one byte ahead.
    codes: [u8; BLOCK + BATCH + 3 * BLOCK],
    /// Each pair of bytes gives at most one token, since two suits in a row are never legal.
    pub tokens: TokenBuffer,
    /// For each block: how many tokens came before it, and a mask of the pairs that gave one.
    blocks: [(u32, u32); BLOCKS],
    len: usize,
    text_start: usize,
    text_len: usize,
}

impl Tokens {
    pub fn new() -> Box<Self> {
        let (codes, tokens, blocks) = ([LF; _], [0; _], [(0, 0); _]);
        Box::new(Self { codes, tokens, blocks, len: 0, text_start: 0, text_len: 0 })
    }

    /// Marks the tokens as out of date, so that the next line causes a refill.
    pub fn clear(&mut self) {
        self.text_len = 0;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The range of the text that the tokens came from.
    pub fn source(&self) -> Range<usize> {
        self.text_start..self.text_start + self.text_len
    }

    /// Tokenizes a `part` of `text` that is whole lines, and at most [`BATCH`] long.
    #[inline(always)]
    pub fn fill(
        &mut self,
        isa: impl ByteIsa,
        text: &[u8],
        part: Range<usize>,
        notation: &Notation,
    ) {
        debug_assert!(part.len() <= BATCH);
        self.text_start = part.start;
        self.translate(isa, &text[part.clone()], notation);
        self.pack(isa, notation, text[part].as_ptr_range().end);
    }

    /// The first pass, which stores the code of every byte.
    #[inline(always)]
    fn translate<I: ByteIsa>(&mut self, isa: I, text: &[u8], notation: &Notation) {
        // The stores below cannot alias a local copy, so the compiler keeps it in registers.
        let table = &{ notation.codes };
        let (blocks, tail) = text.as_chunks::<BLOCK>();
        let mut last = [0; BLOCK];
        last[..tail.len()].copy_from_slice(tail);
        let codes = self.codes[BLOCK..].as_chunks_mut().0;
        for (block, codes) in blocks.iter().zip(&mut *codes) {
            translate_block(isa, block, table, codes);
        }
        translate_block(isa, &last, table, &mut codes[blocks.len()]);
        // Overwrite the rest of the last block with a code that is neither a suit nor a line end.
        self.codes[BLOCK + text.len()..][..BLOCK].fill(GAP);
        self.text_len = text.len();
    }

    /// The second pass, which merges the codes into tokens and packs those together. It reads only
    /// cached data, so it also prefetches `next_batch`.
    #[inline(always)]
    fn pack<I: ByteIsa>(&mut self, isa: I, notation: &Notation, next_batch: *const u8) {
        let rules = [isa.repeat(notation.offsets), isa.repeat(notation.limits)];
        // Prefetch four blocks further than the length of this batch. The next batch may be a little
        // longer, and its end is read first, to find its last whole line.
        let ahead = next_batch.wrapping_add(4 * BLOCK);
        let (mut len, mut next) = (0, [self.merge(isa, 0, rules), self.merge(isa, 1, rules)]);
        for block in 0..self.text_len.div_ceil(BLOCK).min(BLOCKS) {
            prefetch_line(ahead.wrapping_add(block * BLOCK));
            // Software pipelining: merging two blocks ahead keeps its loads from waiting for the
            // store below, whose address depends on the previous block's token count.
            let tokens = next[0];
            next = [next[1], self.merge(isa, block + 2, rules)];
            // The `%` never wraps. It lets the compiler drop the bounds check.
            debug_assert!(len < BATCH / 2);
            let out = self.tokens[len % (BATCH / 2)..].first_chunk_mut().expect("there is padding");
            let pairs = isa.compress_pairs(&tokens, out);
            self.blocks[block] = (len as u32, pairs);
            len += pairs.count_ones() as usize;
        }
        self.len = len;
    }

    /// A block's codes, with each suit replaced by its token and each refused code by 0xff. All
    /// other bytes stay below 0x80.
    #[inline(always)]
    fn merge<I: ByteIsa>(
        &self,
        isa: I,
        block: usize,
        [offsets, limits]: [I::U8Vector; 2],
    ) -> [u8; BLOCK] {
        let (rank_bits, last_on_line) = (isa.repeat([0x0f; 16]), isa.repeat([LAST_ON_LINE; 16]));
        let mut tokens = [0; BLOCK];
        for part in 0..BLOCK / I::U8Vector::WIDTH {
            let at = (block + 1) * BLOCK + part * I::U8Vector::WIDTH;
            let before = isa.load(&self.codes[at - 1..]);
            let code = isa.load(&self.codes[at..]);
            let after = isa.load(&self.codes[at + 1..]);

            let class = before.high_nibbles();
            let refused = (code + offsets.shuffle(class)).exceeds(limits.shuffle(class));
            let token = code | before & rank_bits | after & last_on_line | refused;
            token.store(&mut tokens[part * I::U8Vector::WIDTH..]);
        }
        tokens
    }

    /// How many tokens come before the line that starts at `position` in the text.
    #[inline(always)]
    pub fn before_line(&self, position: usize) -> usize {
        let position = position - self.text_start;
        // A line at an odd position shares its first pair with the previous line's end. If the line
        // starts with a rank, any token from that pair belongs to the earlier text. Otherwise the
        // token may be this line's refusal, and must not be skipped.
        let starts_with_rank = (RANK..=ONE).contains(&self.codes[BLOCK + position]);
        let (pair, shares_a_pair) = (position / 2, position % 2 == 1);
        let (before, pairs) = self.blocks[pair / PAIRS];
        let earlier_pairs = pair % PAIRS + usize::from(shares_a_pair && starts_with_rank);
        let earlier = u64::from(pairs) & ((1 << earlier_pairs) - 1);
        (before + earlier.count_ones()) as usize
    }

    /// The text position after the line that ends with token number `count`, counted from 1.
    #[inline(always)]
    pub fn end_of_line(&self, count: usize) -> usize {
        debug_assert!((1..=self.len).contains(&count));
        if count == self.len {
            return self.source().end;
        }
        let blocks = &self.blocks[..self.text_len.div_ceil(BLOCK)];
        let block = blocks.partition_point(|&(before, _)| (before as usize) < count) - 1;
        let (before, mut pairs) = blocks[block];
        // Clear the bits of the block's earlier tokens, so that the lowest bit is the one wanted.
        for _ in before as usize + 1..count {
            pairs &= pairs - 1;
        }
        // The pair is the card's rank and suit, or its suit and the line end.
        let pair = block * BLOCK + 2 * pairs.trailing_zeros() as usize;
        let codes = &self.codes[BLOCK..];
        let end = pair + 1 + usize::from(codes[pair] < SUIT);
        self.text_start + end + 1 + usize::from(codes[end..].starts_with(&[CR, LF]))
    }
}

#[inline(always)]
fn translate_block<I: ByteIsa>(
    isa: I,
    text: &[u8; BLOCK],
    table: &[[u8; 16]; 8],
    codes: &mut [u8; BLOCK],
) {
    for part in 0..BLOCK / I::U8Vector::WIDTH {
        let at = part * I::U8Vector::WIDTH;
        isa.translate(table, isa.load(&text[at..])).store(&mut codes[at..]);
    }
}
