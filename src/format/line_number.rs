//! Numbering lines.

use crate::buffer::Pen;

/// The digits of the largest line number.
const LONGEST_NUMBER: usize = 20;

/// Writes line numbers. All digits but the last are kept as text, since they seldom change.
#[derive(Default)]
pub(super) struct LineNumber {
    /// The number that `digits` make when a zero follows them.
    tens: u64,
    digits: [u8; LONGEST_NUMBER],
    len: usize,
}

impl LineNumber {
    /// Writes `number`, which must not be less than the last.
    #[inline(always)]
    pub fn put(&mut self, number: u64, pen: &mut Pen) {
        if number - self.tens >= 10 {
            self.move_to(number);
        }
        pen.put_padded(&self.digits, self.len);
        pen.put(&[b'0' + (number - self.tens) as u8]);
    }

    fn move_to(&mut self, number: u64) {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number / 10).as_bytes();
        (self.tens, self.len) = (number / 10 * 10, digits.len());
        self.digits[..digits.len()].copy_from_slice(digits);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::buffer::Buffer;

    #[test]
    fn counts_through_every_kind_of_carry() {
        for first in [1, 95, 999_990, u64::from(u32::MAX) - 5, 9_999_999_995] {
            let (mut number, mut out) = (LineNumber::default(), Buffer::default());
            for line in first..first + 30 {
                out.append(LONGEST_NUMBER + 1, |pen| number.put(line, pen));
            }
            let expected: String = (first..first + 30).map(|n| n.to_string()).collect();
            assert_eq!(out.as_bytes(), expected.as_bytes());
        }
    }
}
