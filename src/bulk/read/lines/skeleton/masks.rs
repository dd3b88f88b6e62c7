//! Finding cards, words and comments with a bit for each byte, as simdjson and Parabix do.
//!
//! Comparisons give a mask for each class of bytes in a block. A shift then relates a byte to its
//! neighbour, and an addition carries a bit along a whole run of bytes, however long. Bit 0 is the
//! first byte, so a left shift moves towards the end of the text. Here it is drawn on the left:
//!
//! ```text
//! text         Adam As10d 4th
//! words        1111.11111.111
//! card bytes   11...11111..11    a rank and a suit, wherever they stand
//! other bytes  ..11.......1..    words & !card bytes
//! spoiled      ..11.......111    the other bytes, spread to the ends of their words
//! cards        ......1..1....    the suits that are not spoiled, and have no other byte after them
//! ```
//!
//! Whatever the masks cannot decide is *refused*, and left to the grammar.

use super::codes::*;
use crate::kernel::{Block, Isa, block_at};
use crate::notation::escape;

/// The classes of a block's bytes.
#[derive(Clone, Copy)]
pub(super) struct Classes {
    /// The suit byte of each card, where a card is any rank that a suit follows.
    cards: u64,
    /// All bytes of those cards.
    card_bytes: u64,
    words: u64,
    separators: u64,
    line_ends: u64,
    crs: u64,
    /// Whether there is a `-`, a `/`, a `#` or an ESC.
    has_signs: bool,
}

/// The bytes of a block that go into the skeleton.
pub(super) struct Kept {
    pub cards: u64,
    /// The first byte of each run of ignored text.
    pub text: u64,
    pub refused: u64,
    /// The first byte of each line end.
    pub line_ends: u64,
    /// The bytes of the other masks and the separators, without those before a line's first card.
    pub all: u64,
}

/// The masks for a block's non-ASCII bytes.
#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
pub(super) struct BeyondAscii {
    /// The second and third bytes of suit symbols.
    pub symbol_tails: u64,
    /// Where text is ignored: the bytes that may start a space, punctuation or a variation selector.
    pub special: u64,
}

/// The bit that a shift or an addition carries from one block into the next.
#[derive(Clone, Copy, Default)]
struct Carry(u64);

impl Carry {
    /// The bytes that directly follow those of `mask`.
    #[inline(always)]
    fn after(&mut self, mask: u64) -> u64 {
        mask << 1 | std::mem::replace(&mut self.0, mask >> 63)
    }

    /// The bytes from each of `starts` to the end of the run in `runs` that has it.
    ///
    /// Adding a bit to a run of ones carries to the run's end, and clears every bit on the way.
    #[inline(always)]
    fn spread(&mut self, starts: u64, runs: u64) -> u64 {
        let starts = starts & runs;
        let spread = (runs.wrapping_add(starts | self.0 & runs) ^ runs | starts) & runs;
        self.0 = spread >> 63;
        spread
    }
}

/// Scans the blocks of one batch in order. Each field is the carry of the mask that it is named
/// for. A line's *head* is the text before its first card.
#[derive(Default)]
pub(super) struct Scanner {
    tens: Carry,
    ranks: Carry,
    crs: Carry,
    line_ends: Carry,
    heads: Carry,
    comments: Carry,
    spoiled: Carry,
    after_cards: Carry,
    cards: Carry,
    hyphens: Carry,
    after_hyphens: Carry,
    text: Carry,
}

impl Scanner {
    pub fn new() -> Self {
        // A batch starts as if it followed a line end.
        Self { line_ends: Carry(1), ..Self::default() }
    }

    /// The classes of the next block, whose codes are the first 64 of `codes`.
    #[inline(always)]
    pub fn classify<I: Isa>(&mut self, isa: I, codes: &[u8; 66], symbol_tails: u64) -> Classes {
        let [here, next, third] = [block_at(codes, 0), block_at(codes, 1), block_at(codes, 2)];
        let ranks = any_of(isa, here, RANKS) & any_of(isa, next, SUITS);
        let tens = isa.equal_to(here, ONE) & isa.equal_to(next, ZERO) & any_of(isa, third, SUITS);
        let ranks = ranks | self.tens.after(tens);
        let cards = self.ranks.after(ranks);
        Classes {
            cards,
            card_bytes: tens | ranks | cards | symbol_tails,
            words: !any_of(isa, here, NOT_WORDS),
            separators: any_of(isa, here, SEPARATORS),
            line_ends: isa.within(here, CR, LF),
            crs: isa.equal_to(here, CR),
            has_signs: any_of(isa, here, SIGNS) != 0,
        }
    }

    /// Chooses the skeleton's bytes from the block at `start` in `bytes`. `classes` describes that
    /// block, and `next` the one after it. If text is ignored, `special` is
    /// [`BeyondAscii::special`].
    #[inline(always)]
    pub fn select<I: Isa>(
        &mut self,
        isa: I,
        (bytes, start): (&[u8], usize),
        [classes, next]: [&Classes; 2],
        special: Option<u64>,
    ) -> Kept {
        let Classes { mut cards, card_bytes, words, mut separators, line_ends, crs, .. } = *classes;
        let line_starts = self.line_ends.after(line_ends);
        let (mut text, mut refused) = (!(separators | card_bytes), 0);
        // Unless text is ignored, most blocks have nothing but cards and separators.
        let has_signs = if special.is_some() { classes.has_signs } else { text != 0 };
        let signs = if has_signs { Signs::of(isa, bytes, start) } else { Signs::default() };
        if let Some(special) = special {
            let others = words & !card_bytes;
            let spoiled = self.spoiled.spread(others, words);
            cards &= !(spoiled | others >> 1 | (next.words & !next.card_bytes) << 63);
            // In a word such as `ad7dx`, the step above drops only the last card. Such words are
            // rare, so their lines are left to the grammar.
            refused |= self.after_cards.spread(cards, words) & others;
            refused |= special;
            // The rules for signs are skipped unless this block or a neighbour has one, which is
            // rare.
            if has_signs || next.has_signs || self.hyphens.0 | self.after_hyphens.0 != 0 {
                // Cards beside a hyphen may be part of a UUID.
                refused |= self.cards.after(cards) & signs.hyphens;
                refused |=
                    self.after_hyphens.spread(self.hyphens.after(signs.hyphens), words) & cards;
                refused |= signs.escapes | signs.other_hashes | signs.line_comments & line_starts;
            }
            text |= spoiled;
            text &= !self.text.after(text);
        } else {
            let comments = self.comments.spread(signs.comments, !line_ends);
            (cards, refused, text) = (cards & !comments, text & !comments, 0);
            separators &= !comments;
        }
        let heads = self.heads.spread(line_starts, !(cards | line_ends));
        let lfs_of_crlfs = self.crs.after(crs) & line_ends & !crs;
        let all = (cards | text | separators) & !(heads | lfs_of_crlfs) | refused;
        Kept { cards, text, refused, line_ends: line_ends & !lfs_of_crlfs, all }
    }
}

/// A block's *signs*: the bytes `-`, `/`, `#` and ESC, for which the grammar has special rules.
#[derive(Default)]
struct Signs {
    hyphens: u64,
    /// Each `//`, and each `#` that cannot start a spreadsheet's error, such as `#N/A`.
    comments: u64,
    /// Each `//` and each `# `, which may start a comment even where text is ignored.
    line_comments: u64,
    other_hashes: u64,
    escapes: u64,
}

impl Signs {
    #[inline(always)]
    fn of<I: Isa>(isa: I, text: &[u8], start: usize) -> Self {
        let (here, next) = (block_at(text, start), block_at(text, start + 1));
        let hashes = isa.equal_to(here, b'#');
        let (spaces, slashes) =
            (isa.equal_to(next, b' '), isa.equal_to(here, b'/') & isa.equal_to(next, b'/'));
        let harmless = spaces | isa.within(next, b'0', b'9') | isa.within(next, b'a', b'z');
        Self {
            hyphens: isa.equal_to(here, b'-'),
            comments: hashes & harmless | slashes,
            line_comments: hashes & spaces | slashes,
            other_hashes: hashes & !harmless,
            escapes: isa.equal_to(here, escape::ESCAPE),
        }
    }
}

/// The bytes of `first` that may start a variation selector, or a character for which
/// [`is_punctuation`](crate::notation::token::is_punctuation) holds. `second` has the byte after each.
///
/// Accented letters, kana, `£` and `€` are left out, so that logs with them stay on this path.
#[inline(always)]
pub(super) fn special_starts<I: Isa>(isa: I, first: Block, second: Block) -> u64 {
    let latin_1 =
        isa.equal_to(second, 0xa0) | isa.equal_to(second, 0xab) | isa.equal_to(second, 0xbb);
    isa.equal_to(first, 0xc2) & latin_1 // U+00A0, « and »
        | isa.equal_to(first, 0xe2) & isa.within(second, 0x80, 0x81) // U+2000 to U+207F
        | isa.equal_to(first, 0xe3) & isa.equal_to(second, 0x80) // U+3000 to U+303F
        | isa.equal_to(first, 0xef) // U+F000 to U+FFFF
}

/// A bit for each of `codes` that is in the `class`.
#[inline(always)]
pub(super) fn any_of<I: Isa>(isa: I, codes: Block, class: (u8, u8)) -> u64 {
    isa.within(codes, class.0, class.1)
}
