//! Comparing normalised text with the fixed bytes of a template.
//!
//! ```text
//! for each byte of the text:  stop if it is not part of a card and differs from the template
//! ```

use super::normalise::Normalised;
use super::numbers::DIGIT_MASK;
use super::{MAX_LEN, Template};
use crate::kernel::{Isa, U16Vector};

/// How many bytes are compared between two branches on the result.
const STEP: usize = 128;
/// The pattern is long enough for four of the longest template.
const MAX_STEPS: usize = 8;

/// A template's bytes over and over, so that many lines can be compared without regard to their ends.
pub(super) struct Pattern {
    bytes: [[u8; STEP]; MAX_STEPS],
    /// The bits that must match: none of a rank or a suit, and half of an open digit.
    mask: [[u8; STEP]; MAX_STEPS],
    /// 6 at each open digit. Adding it changes the high nibble of the six bytes from `:` to `?`,
    /// which would otherwise pass for digits.
    carry: [[u8; STEP]; MAX_STEPS],
    /// The length of the whole lines in it.
    period: usize,
}

impl Pattern {
    pub fn new(template: &Template) -> Self {
        let len = template.bytes.len();
        let mut mask = [0xff; MAX_LEN];
        for &rank in &template.ranks {
            (mask[rank], mask[rank + template.suit_offset()]) = (0, 0);
        }
        template.digits.iter().for_each(|&digit| mask[digit] = DIGIT_MASK);
        let repeated = |line: &[u8]| {
            let mut steps = [[0; STEP]; MAX_STEPS];
            for part in steps.as_flattened_mut().chunks_mut(len) {
                part.copy_from_slice(&line[..part.len()]);
            }
            steps
        };
        Self {
            bytes: repeated(&template.bytes),
            mask: repeated(&mask),
            carry: repeated(&mask.map(|bits| if bits == DIGIT_MASK { 6 } else { 0 })),
            period: STEP * MAX_STEPS / len * len,
        }
    }

    /// The first place in `start..end` where `text` differs, or else `end`. A line must begin at
    /// `start`.
    #[inline(always)]
    pub fn first_difference<I: Isa>(
        &self,
        isa: I,
        text: &Normalised,
        mut start: usize,
        end: usize,
    ) -> usize {
        while start < end {
            let steps = text.at(start).as_chunks::<STEP>().0;
            for (step, (((text, bytes), mask), carry)) in
                steps.iter().zip(&self.bytes).zip(&self.mask).zip(&self.carry).enumerate()
            {
                let mut wrong = isa.load_pairs(text).filled(0);
                for at in (0..STEP).step_by(2 * I::U16Vector::LANES) {
                    let found = isa.load_pairs(&text[at..]);
                    let found = found & (found + isa.load_pairs(&carry[at..]));
                    wrong = wrong
                        | (found ^ isa.load_pairs(&bytes[at..])) & isa.load_pairs(&mask[at..]);
                }
                if wrong.any() {
                    return end
                        .min(start + step * STEP + first_wrong_byte([text, bytes, mask, carry]));
                }
            }
            start += self.period;
        }
        end
    }
}

#[cold]
fn first_wrong_byte([text, bytes, mask, carry]: [&[u8; STEP]; 4]) -> usize {
    let word = |bytes: &[u8; STEP], at: usize| u64::from_le_bytes(bytes.as_chunks().0[at]);
    let found = |at| word(text, at) & word(text, at).wrapping_add(word(carry, at));
    let wrong = |at| (found(at) ^ word(bytes, at)) & word(mask, at);
    let at = (0..STEP / 8).find(|&at| wrong(at) != 0);
    at.map_or(STEP, |at| 8 * at + wrong(at).trailing_zeros() as usize / 8)
}
