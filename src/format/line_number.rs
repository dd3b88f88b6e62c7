//! Numbering consecutive lines.

use crate::buffer::Pen;

/// The digits of the largest line number.
const LONGEST_NUMBER: usize = 20;

/// A line number that is kept as text, since adding one is cheaper than converting anew.
pub(super) struct LineNumber {
    /// All digits but the last, which would otherwise be read just after it was written.
    tens: [u8; LONGEST_NUMBER],
    tens_len: usize,
    next_ten: u64,
    last_digit: u8,
}

impl LineNumber {
    pub fn new(number: u64) -> Self {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number).as_bytes();
        let (mut tens, tens_len) = ([0; LONGEST_NUMBER], digits.len() - 1);
        tens[..digits.len()].copy_from_slice(digits);
        Self { tens, tens_len, next_ten: number / 10 * 10 + 10, last_digit: digits[tens_len] }
    }

    /// Writes the number, and moves on to the next.
    #[inline(always)]
    pub fn put_and_advance(&mut self, pen: &mut Pen) {
        pen.put_padded(&self.tens, self.tens_len);
        pen.put(&[self.last_digit]);
        if self.last_digit == b'9' {
            *self = Self::new(self.next_ten);
        } else {
            self.last_digit += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::buffer::Buffer;

    #[test]
    fn counts_through_every_kind_of_carry() {
        for first in [1, 95, 999_990, u64::from(u32::MAX) - 5, 9_999_999_995] {
            let (mut number, mut out) = (LineNumber::new(first), Buffer::default());
            for _ in 0..30 {
                out.append(LONGEST_NUMBER + 1, |pen| number.put_and_advance(pen));
            }
            let expected: String = (first..first + 30).map(|n| n.to_string()).collect();
            assert_eq!(out.as_bytes(), expected.as_bytes());
        }
    }
}
