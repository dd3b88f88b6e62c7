//! The skeletons of lines that the grammar has accepted.

use super::buffer::{MAX_PATTERN, Skeleton};
use super::codes::{LF, REFUSED, SUITS, TEXT, is_card, is_line_end};
use crate::kernel::{Isa, U16Vector, block_at};

/// The start of a line's skeleton, in which any card matches any other.
#[repr(C, align(64))]
pub(super) struct Pattern {
    codes: [u8; MAX_PATTERN],
    /// The bits of `codes` that must match. For a card they are the two that mark it as a card, and
    /// after the pattern's end there are none.
    mask: [u8; MAX_PATTERN],
    len: usize,
    /// Whether the pattern includes the line's end. Otherwise it stops at the last card.
    is_whole: bool,
    /// The index of the builder for the line's layout.
    pub builder: usize,
}

impl Pattern {
    /// The patterns of a legal line with this `skeleton`, which includes the line's end. There are
    /// none if other lines that match could have another layout.
    ///
    /// The first is the whole line. It is quicker to match, since the CPU can predict where the next
    /// line starts. The second allows any text after the last card.
    pub fn of(skeleton: &[u8], builder: usize) -> impl Iterator<Item = Self> {
        let cards_end = skeleton.iter().rposition(|&code| is_card(code)).map_or(0, |at| at + 1);
        // The grammar finds the layout by comparing each gap between cards with the first gap. A
        // skeleton keeps only the fact that a gap has text, and not which text. So if the first gap
        // has text, two lines with the same skeleton may have different layouts.
        let mut first_gap = skeleton[1..].iter().take_while(|&&code| !is_card(code));
        let is_safe = !skeleton.contains(&REFUSED) && !first_gap.any(|&code| code == TEXT);
        let lens = [skeleton.len(), cards_end].into_iter();
        lens.filter(move |&len| is_safe && len <= MAX_PATTERN).map(move |len| {
            let is_whole = len == skeleton.len();
            let mut pattern = Self { codes: [0; _], mask: [0; _], len, is_whole, builder };
            for (at, &code) in skeleton[..len].iter().enumerate() {
                (pattern.codes[at], pattern.mask[at]) =
                    (code, if is_card(code) { 0xc0 } else { 0xff });
            }
            pattern
        })
    }

    /// Returns where the next line starts, if the line at `start` in `skeleton` matches.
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
        let mut end = start + self.len;
        if self.is_whole {
            return Some(end);
        }
        // Anything may follow the last card, except another card or a refusal.
        loop {
            let stops = isa.within(block_at(skeleton.from(end), 0), SUITS.0, LF);
            end += stops.trailing_zeros() as usize;
            if stops != 0 {
                return is_line_end(skeleton.from(end)[0]).then_some(end + 1);
            }
        }
    }
}
