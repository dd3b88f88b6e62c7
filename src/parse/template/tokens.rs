//! From plain text to one byte for each card, regardless of lines.
//!
//! Every byte becomes a code. Every code is checked against the one before it, and a suit is
//! merged with its rank into a token:
//!
//! ```text
//! text     k  c     1  0  d  \n
//! code     11 80 30 20 04 90 40
//! token       81          d4        0x80 | last on its line << 6 | the card's bit
//! ```
//!
//! A code that may not follow its neighbour becomes the token 0xff, which is no card.

use std::ops::Range;

use super::{BATCH, Lines};
use crate::kernel::{ByteIsa, U8Vector, prefetch_line};
use crate::poker::{Rank, Suit};

const BLOCK: usize = 64;
const BLOCKS: usize = BATCH / BLOCK;
/// How many zeros follow the tokens, to end the last line that is dealt.
const PADDING: usize = 128;

// The high nibble of a code is its class. The classes are in such an order that whatever may
// follow one of them is a single range of codes.
const ZERO: u8 = Rank::Ten.bit() as u8;
const RANK: u8 = 0x10;
const ONE: u8 = 0x20;
const GAP: u8 = 0x30;
const LF: u8 = 0x40;
const CR: u8 = 0x50;
const SUIT: u8 = 0x80;
const LAST_SUIT: u8 = 0xb0;

/// Set in every token, and in no other code.
pub(super) const TOKEN: u8 = SUIT;
/// Set in the token of a line's last card. Of the codes, only LF and CR have this bit.
pub(super) const LAST_ON_LINE: u8 = 0x40;

/// The look-up tables for text with one kind of gap between its cards.
pub(super) struct Notation {
    pub gap: u8,
    codes: [[u8; 16]; 8],
    /// By class: added to the next code, this moves the allowed range to start at -128.
    offsets: [u8; 16],
    /// By class: where the moved range ends.
    limits: [u8; 16],
}

impl Notation {
    /// The usual one comes first.
    pub const ALL: &[Self] = &[Self::new(b' '), Self::new(b','), Self::new(b'\t'), Self::new(b';')];

    const fn new(gap: u8) -> Self {
        let mut notation = Self { gap, codes: [[0; 16]; 8], offsets: [0; 16], limits: [0; 16] };
        let mut byte = 0;
        while byte < 128 {
            notation.codes[byte as usize / 16][byte as usize % 16] = code(byte, gap);
            byte += 1;
        }
        // A line may start with a space. No gap may be wider than another, as that can show a layout.
        let at_line_start = if gap == b' ' { GAP } else { ONE };
        let mut class = 0;
        while class < 16 {
            let (first, last) = match (class as u8) << 4 {
                // A byte with no code is zero, and so in the class of ZERO, but it has been refused.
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

/// The tokens of a batch of lines, and what it takes to find their places in the text.
#[repr(C, align(64))]
pub(super) struct Tokens {
    /// The text's codes, between a block that ends in a line end and a block of gaps.
    codes: [u8; BLOCK + BATCH + 3 * BLOCK],
    /// No two neighbours are both cards, so each pair of bytes gives one token at most.
    tokens: [u8; BATCH / 2 + size_of::<Lines>()],
    /// For each block: how many tokens came before it, and which of its pairs gave one.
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

    pub fn forget(&mut self) {
        self.text_len = 0;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The part of the text that is held.
    pub fn source(&self) -> Range<usize> {
        self.text_start..self.text_start + self.text_len
    }

    /// Takes a `part` of `text` that is whole lines, and at most [`BATCH`] long.
    #[inline(always)]
    pub fn fill(
        &mut self,
        isa: impl ByteIsa,
        text: &[u8],
        part: Range<usize>,
        notation: &Notation,
    ) {
        self.text_start = part.start;
        self.translate(isa, &text[part.clone()], notation);
        self.pack(isa, notation, text[part].as_ptr_range().end);
    }

    #[inline(always)]
    fn translate<I: ByteIsa>(&mut self, isa: I, text: &[u8], notation: &Notation) {
        // A copy, which the compiler knows that the stores below leave alone.
        let table = &{ notation.codes };
        let (blocks, tail) = text.as_chunks::<BLOCK>();
        let mut last = [0; BLOCK];
        last[..tail.len()].copy_from_slice(tail);
        let codes = self.codes[BLOCK..].as_chunks_mut().0;
        for (block, codes) in blocks.iter().zip(&mut *codes) {
            translate_block(isa, block, table, codes);
        }
        translate_block(isa, &last, table, &mut codes[blocks.len()]);
        self.codes[BLOCK + text.len()..][..BLOCK].fill(GAP);
        self.text_len = text.len();
    }

    /// This pass reads no text, which leaves the memory bus free to fetch `next_batch`.
    #[inline(always)]
    fn pack<I: ByteIsa>(&mut self, isa: I, notation: &Notation, next_batch: *const u8) {
        let rules = [isa.repeat(notation.offsets), isa.repeat(notation.limits)];
        // The next batch's end is looked for first, and may lie a little more than this one's length
        // away. Its first blocks were fetched with this batch.
        let ahead = next_batch.wrapping_add(4 * BLOCK);
        let (mut len, mut next) = (0, [self.merge(isa, 0, rules), self.merge(isa, 1, rules)]);
        for block in 0..self.text_len.div_ceil(BLOCK).min(BLOCKS) {
            prefetch_line(ahead.wrapping_add(block * BLOCK));
            // Two blocks ahead, so that no load has to wait until the place of a store is known.
            let tokens = next[0];
            next = [next[1], self.merge(isa, block + 2, rules)];
            // The remainder changes nothing, but spares a bounds check.
            let out = self.tokens[len % (BATCH / 2)..].first_chunk_mut().expect("there is padding");
            let pairs = isa.compress_pairs(&tokens, out);
            self.blocks[block] = (len as u32, pairs);
            len += pairs.count_ones() as usize;
        }
        self.tokens[len..][..PADDING].fill(0);
        self.len = len;
    }

    /// A block's codes, with tokens in the places of its suits and of all that is refused.
    #[inline(always)]
    fn merge<I: ByteIsa>(
        &self,
        isa: I,
        block: usize,
        [offsets, limits]: [I::U8Vector; 2],
    ) -> [u8; BLOCK] {
        let (rank_bits, last_on_line) = (isa.repeat([15; 16]), isa.repeat([LAST_ON_LINE; 16]));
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

    /// What can be read from the token after the first `skipped`.
    #[inline(always)]
    pub fn at(&self, skipped: usize) -> &Lines {
        self.tokens[skipped.min(BATCH / 2)..].first_chunk().expect("there is padding")
    }

    /// How many tokens come before the line that starts at `position` in the text.
    #[inline(always)]
    pub fn before_line(&self, position: usize) -> usize {
        let position = position - self.text_start;
        // The line may share a pair with the end of the line before. If it starts well, that
        // pair's token is not its own.
        let starts_well = (RANK..=ONE).contains(&self.codes[BLOCK + position]);
        let (pair, shares_a_pair) = (position / 2, position % 2 == 1);
        let (before, pairs) = self.blocks[pair / 32];
        let earlier_pairs = pair % 32 + usize::from(shares_a_pair && starts_well);
        let earlier = u64::from(pairs) & ((1 << earlier_pairs) - 1);
        (before + earlier.count_ones()) as usize
    }

    /// The position after the line whose last card is the last of the first `count` tokens.
    #[inline(always)]
    pub fn end_of_line(&self, count: usize) -> usize {
        if count == self.len {
            return self.source().end;
        }
        let blocks = &self.blocks[..self.text_len.div_ceil(BLOCK)];
        let block = blocks.partition_point(|&(before, _)| (before as usize) < count) - 1;
        let (before, mut pairs) = blocks[block];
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
