//! The numbers that a template leaves open, such as a line's id or the size of its pot.
//!
//! In a legal line, a number before or after the cards is ignored text or part of a comment. Other
//! digits in its place change nothing.

use std::ops::Range;

/// Selects the high nibble, which is the same in all ASCII digits.
pub(super) const DIGIT_MASK: u8 = 0xf0;

/// The offsets of the digits in all-digit words of `line` that lie outside the range `cards`.
pub(super) fn open_digits(line: &[u8], cards: Range<usize>) -> Vec<usize> {
    let (mut digits, mut start) = (Vec::new(), 0);
    let separates_words =
        |&byte: &u8| byte.is_ascii() && !byte.is_ascii_alphanumeric() && byte != b'_';
    for word in line.split(separates_words) {
        if word.iter().all(u8::is_ascii_digit) && !cards.contains(&start) {
            digits.extend(start..start + word.len());
        }
        start += word.len() + 1;
    }
    digits
}
