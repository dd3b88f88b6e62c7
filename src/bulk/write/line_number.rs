//! Writing line numbers.

use super::buffer::Cursor;

/// Room for the digits of any line number, in the size of one vector.
const LONGEST_NUMBER: usize = 32;

/// Writes line numbers. All digits but the last two are kept as text, since they seldom change.
#[derive(Default)]
pub(super) struct LineNumber {
    /// The last number written, rounded down to a multiple of 100. `digits` is its text without the
    /// final two zeros.
    hundreds: u64,
    digits: [u8; LONGEST_NUMBER],
    len: usize,
}

static TWO_DIGITS: [[u8; 2]; 100] =
    array_of!(number in 100 => [b'0' + number as u8 / 10, b'0' + number as u8 % 10]);

impl LineNumber {
    /// Writes `number`, which must not be less than the last.
    #[inline(always)]
    pub fn put(&mut self, number: u64, cursor: &mut Cursor) {
        if number < 10 {
            return cursor.put(&[b'0' + number as u8]);
        }
        if number - self.hundreds >= 100 {
            self.move_to(number);
        }
        let last_two = TWO_DIGITS[(number - self.hundreds) as usize];
        cursor.put_padded(&self.digits, self.len);
        cursor.put(&last_two);
    }

    #[cold]
    fn move_to(&mut self, number: u64) {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number / 100).as_bytes();
        (self.hundreds, self.len) = (number / 100 * 100, digits.len());
        self.digits[..digits.len()].copy_from_slice(digits);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bulk::write::buffer::Buffer;

    #[test]
    fn counts_through_every_kind_of_carry() {
        for first in [1, 95, 999_990, u64::from(u32::MAX) - 5, 9_999_999_995] {
            let (mut number, mut out) = (LineNumber::default(), Buffer::default());
            for line in first..first + 30 {
                out.append(LONGEST_NUMBER + 1, |cursor| number.put(line, cursor));
            }
            let expected: String = (first..first + 30).map(|n| n.to_string()).collect();
            assert_eq!(out.as_bytes(), expected.as_bytes());
        }
    }
}
