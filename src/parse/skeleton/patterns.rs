//! The skeletons of lines that the grammar has accepted.

use super::buffer::Skeleton;
use super::codes::{LF, REFUSED, SUITS, TEXT, is_card, is_line_end};
use crate::kernel::{BLOCK, Isa, U16Vector};
use crate::lines::block_at;

/// The longest pattern. Ten Omaha hands and a board fit, with four bytes in every gap.
pub(super) const MAX_PATTERN: usize = 4 * BLOCK;

/// A line's skeleton from its first card to its last, with the cards left open.
pub(super) struct Pattern {
    codes: [u8; MAX_PATTERN],
    /// The bits that must match: of a card only its flags, and none after the last card.
    mask: [u8; MAX_PATTERN],
    len: usize,
    /// The index of the builder for the line's layout.
    pub builder: usize,
}

impl Pattern {
    /// The pattern of a legal line with this `skeleton`, unless other lines that match it could have
    /// another layout.
    pub fn new(skeleton: &[u8], builder: usize) -> Option<Self> {
        let len = skeleton.iter().rposition(|&code| is_card(code))? + 1;
        // The layout rules compare each gap with the first. Any text differs from no text, but a
        // skeleton cannot tell whether two texts differ.
        let mut first_gap = skeleton[1..len].iter().take_while(|&&code| !is_card(code));
        if len > MAX_PATTERN || skeleton.contains(&REFUSED) || first_gap.any(|&code| code == TEXT) {
            return None;
        }
        let mut pattern = Self { codes: [0; _], mask: [0; _], len, builder };
        for (at, &code) in skeleton[..len].iter().enumerate() {
            (pattern.codes[at], pattern.mask[at]) = (code, if is_card(code) { 0xc0 } else { 0xff });
        }
        Some(pattern)
    }

    /// If the line at `start` in `skeleton` matches: where the next line starts.
    #[inline(always)]
    pub fn matches<I: Isa>(&self, isa: I, skeleton: &Skeleton, start: usize) -> Option<usize> {
        let line = skeleton.from(start);
        for at in (0..MAX_PATTERN).step_by(2 * I::U16Vector::LANES) {
            let difference = isa.load_pairs(&line[at..]) ^ isa.load_pairs(&self.codes[at..]);
            if (difference & isa.load_pairs(&self.mask[at..])).any() {
                return None;
            }
            if at + 2 * I::U16Vector::LANES >= self.len {
                break;
            }
        }
        // Anything may follow the last card, except another card or a refusal.
        let mut end = start + self.len;
        while !is_line_end(skeleton.from(end)[0]) {
            match isa.within(block_at(skeleton.from(end), 0), SUITS.0, LF).trailing_zeros() {
                0 => return None,
                skipped => end += skipped as usize,
            }
        }
        Some(end + 1)
    }
}
