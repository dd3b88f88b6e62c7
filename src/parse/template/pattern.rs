//! The bytes that every line of a shape has.
//!
//! ```text
//! for each byte of the text:  stop if it is no card's, and differs from the shape's byte there
//! ```

use super::numbers::DIGIT_MASK;
use super::squeeze::Squeezed;
use super::{LONGEST, Template};
use crate::kernel::{Isa, U16Vector};

/// So many bytes are compared before the result is looked at.
const STEP: usize = 128;
const MAX_STEPS: usize = 8;

/// A shape's bytes over and over, so that many lines can be compared without regard to their ends.
pub(super) struct Pattern {
    bytes: [[u8; STEP]; MAX_STEPS],
    /// The bits that must match: none of a rank or a suit, and half of an open digit.
    mask: [[u8; STEP]; MAX_STEPS],
    /// 6 in the place of each open digit. Adding it carries `:` to `?` out of the digits' nibble.
    carry: [[u8; STEP]; MAX_STEPS],
    /// The length of the whole lines in it.
    period: usize,
}

impl Pattern {
    pub fn new(shape: &Template) -> Self {
        let len = shape.bytes.len();
        let mut mask = [0xff; LONGEST];
        for &rank in &shape.ranks {
            (mask[rank], mask[rank + shape.suit_offset()]) = (0, 0);
        }
        shape.digits.iter().for_each(|&digit| mask[digit] = DIGIT_MASK);
        let repeated = |line: &[u8]| {
            let mut steps = [[0; STEP]; MAX_STEPS];
            for part in steps.as_flattened_mut().chunks_mut(len) {
                part.copy_from_slice(&line[..part.len()]);
            }
            steps
        };
        Self {
            bytes: repeated(&shape.bytes),
            mask: repeated(&mask),
            carry: repeated(&mask.map(|bits| if bits == DIGIT_MASK { 6 } else { 0 })),
            period: STEP * MAX_STEPS / len * len,
        }
    }

    /// The first place from `start`, which is that of a line, where `text` differs. It is `end` at most.
    #[inline(always)]
    pub fn first_difference<I: Isa>(
        &self,
        isa: I,
        text: &Squeezed,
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
