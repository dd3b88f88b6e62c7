//! Making the skeleton of a batch of lines.
//!
//! The work is split into four passes, of which only the last two store to addresses that depend on
//! the text. Some CPUs, as in many virtual machines, hold every load back until the addresses of
//! earlier stores are known. There, a single loop could not overlap the work on successive blocks.

use super::codes::{CODES, NOT_WORDS, REFUSED, SUITS, TEXT};
use super::masks::{BeyondAscii, Scanner, any_of, special_starts};
use crate::bulk::read::batch::BATCH;
use crate::bulk::read::lines::sets::{MAX_TOKENS, TokenBuffer};
use crate::kernel::{BLOCK, Block, Isa, U16Vector, block_at, prefetch_line};
use crate::notation::lines::after_line_end;

const BLOCKS: usize = BATCH / BLOCK;
/// The most bytes of a line's skeleton that are compared with a pattern. Ten Omaha hands and a board
/// fit, with four bytes in every gap.
pub(super) const MAX_PATTERN: usize = 4 * BLOCK;
/// How many bytes may be read from any position in the skeleton.
const READ_AHEAD: usize = MAX_PATTERN + BLOCK;

/// The skeleton of a batch of whole lines, and their cards.
#[derive(bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(super) struct Skeleton {
    /// The text's codes, with a spare block before them and two after.
    codes: [Block; 1 + BLOCKS + 2],
    /// The codes again, with cards, ignored text and refused bytes in their form for the skeleton.
    rewritten: [Block; BLOCKS],
    bytes: [u8; BATCH + READ_AHEAD],
    /// The cards of `bytes`, with nothing between them.
    pub tokens: TokenBuffer,
    beyond_ascii: [BeyondAscii; BLOCKS + 1],
    /// For each block of the text: the bytes that are kept, and the first byte of each line end.
    kept: [u64; BLOCKS],
    line_ends: [u64; BLOCKS],
    len: usize,
}

impl Skeleton {
    /// Makes the skeleton of `text`, which is whole lines and at most [`BATCH`] long.
    #[inline(always)]
    pub fn fill<I: Isa>(&mut self, isa: I, text: &[u8], ignores_text: bool) {
        debug_assert!(text.len() <= BATCH);
        let blocks = text.len().div_ceil(BLOCK).min(BLOCKS);
        self.translate(isa, text, blocks, ignores_text);
        match ignores_text {
            true => self.select::<I, true>(isa, text, blocks),
            false => self.select::<I, false>(isa, text, blocks),
        }
        self.keep_skeleton(isa, blocks);
        self.keep_cards(isa);
    }

    /// The first pass stores the code of every byte. A suit's symbol gets its code in its first byte.
    #[inline(always)]
    fn translate<I: Isa>(&mut self, isa: I, text: &[u8], blocks: usize, ignores_text: bool) {
        // The text's end is padded to a whole block, and a blank one follows for the lookahead.
        let (whole, mut tails_ahead) = (text.as_chunks::<BLOCK>().0, 0);
        let last = [block_at(text, whole.len() * BLOCK), [b' '; BLOCK]];
        for block in 0..blocks + 1 {
            let (start, mut beyond_ascii) = (block * BLOCK, BeyondAscii::default());
            let bytes = *whole.get(block).unwrap_or_else(|| &last[block - whole.len()]);
            let mut codes = isa.translate_block(&CODES, bytes);
            if any_of(isa, bytes, NOT_WORDS) != 0 {
                // U+2660 to U+2667 are e2 99 a0 to e2 99 a7. They run from spades to clubs twice.
                let (second, third) = (block_at(text, start + 1), block_at(text, start + 2));
                let symbols = isa.equal_to(bytes, 0xe2)
                    & isa.equal_to(second, 0x99)
                    & isa.within(third, 0xa0, 0xa7);
                let mut suits = [0; BLOCK / 2];
                for at in isa.vectors(BLOCK / 2) {
                    let last = isa.load_pairs(&third[2 * at..]);
                    let numbers = last.filled(0x0303).without(last);
                    (numbers << 4 | last.filled(0x0101 * u16::from(SUITS.0)))
                        .store(&mut suits[at..]);
                }
                codes = isa.replace(codes, symbols, bytemuck::cast(suits));
                if ignores_text {
                    beyond_ascii.special = special_starts(isa, bytes, second);
                }
                // If a symbol crosses into the next block, that block has non-ASCII bytes too, so
                // it also takes this branch and uses `tails_ahead`.
                beyond_ascii.symbol_tails = symbols << 1 | symbols << 2 | tails_ahead;
                tails_ahead = symbols >> 63 | symbols >> 62;
            }
            (self.codes[1 + block], self.beyond_ascii[block]) = (codes, beyond_ascii);
        }
    }

    /// The second pass finds what to keep. It reads only cached data, so it also
    /// prefetches the next batch.
    #[inline(always)]
    fn select<I: Isa, const IGNORES_TEXT: bool>(&mut self, isa: I, text: &[u8], blocks: usize) {
        let (all_codes, mut scanner) = (self.codes.as_flattened(), Scanner::new());
        let codes_from = |start: usize| all_codes[start..].first_chunk().expect("there is padding");
        let mut next = scanner.classify(isa, codes_from(BLOCK), self.beyond_ascii[0].symbol_tails);
        for block in 0..blocks {
            let (start, classes) = (block * BLOCK, next);
            prefetch_line(text.as_ptr_range().end.wrapping_add(start + 4 * BLOCK));
            let tails = self.beyond_ascii[block + 1].symbol_tails;
            next = scanner.classify(isa, codes_from(start + 2 * BLOCK), tails);
            let special = IGNORES_TEXT.then_some(self.beyond_ascii[block].special);
            let kept = scanner.select(isa, (text, start), [&classes, &next], special);

            // Merge each rank into the suit after it, which gives the card's token.
            let (codes, mut tokens) = (codes_from(start + BLOCK - 1), [0; BLOCK / 2]);
            for at in isa.vectors(BLOCK / 2) {
                let (before, here) =
                    (isa.load_pairs(&codes[2 * at..]), isa.load_pairs(&codes[2 * at + 1..]));
                (here | before & before.filled(0x0f0f)).store(&mut tokens[at..]);
            }
            let mut codes = isa.replace(block_at(codes, 1), kept.cards, bytemuck::cast(tokens));
            if IGNORES_TEXT {
                codes = isa.replace(codes, kept.text, [TEXT; BLOCK]);
            }
            if kept.refused != 0 {
                codes = isa.replace(codes, kept.refused, [REFUSED; BLOCK]);
            }
            self.rewritten[block] = codes;
            (self.kept[block], self.line_ends[block]) = (kept.all, kept.line_ends);
        }
    }

    /// The third pass packs what is kept.
    #[inline(always)]
    fn keep_skeleton<I: Isa>(&mut self, isa: I, blocks: usize) {
        let mut len = 0;
        for (&codes, &kept) in self.rewritten[..blocks].iter().zip(&self.kept) {
            // The `%` never wraps. It lets the compiler drop the bounds check.
            debug_assert!(len < BATCH);
            let out = self.bytes[len % BATCH..].first_chunk_mut().expect("there is padding");
            isa.compress(codes, kept, out);
            len += kept.count_ones() as usize;
        }
        self.bytes[len..][..BLOCK].fill(REFUSED);
        self.len = len;
    }

    /// The fourth pass packs the cards of the skeleton.
    #[inline(always)]
    fn keep_cards<I: Isa>(&mut self, isa: I) {
        let mut len = 0;
        for &codes in &self.bytes.as_chunks().0[..self.len.div_ceil(BLOCK)] {
            let cards = any_of(isa, codes, SUITS);
            debug_assert!(len <= MAX_TOKENS);
            let out =
                self.tokens[len.min(MAX_TOKENS)..].first_chunk_mut().expect("there is padding");
            isa.compress(codes, cards, out);
            len += cards.count_ones() as usize;
        }
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    /// The skeleton from `at` on. A block of [`REFUSED`] follows its end, and then stale bytes.
    #[inline(always)]
    pub fn from(&self, at: usize) -> &[u8; READ_AHEAD] {
        // The `min` changes nothing. It lets the compiler drop the bounds check.
        debug_assert!(at <= self.len);
        self.bytes[at.min(BATCH)..].first_chunk().expect("there is padding")
    }

    /// Lists where each line of the batch's `text` starts, and then where the last one ends.
    pub fn find_line_starts(&self, text: &[u8], starts: &mut Vec<usize>) {
        starts.push(0);
        for (start, &(mut ends)) in (0..text.len()).step_by(BLOCK).zip(&self.line_ends) {
            while ends != 0 {
                starts.push(after_line_end(text, start + ends.trailing_zeros() as usize));
                ends &= ends - 1;
            }
        }
    }
}
