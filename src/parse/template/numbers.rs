//! The numbers that a shape leaves open, such as a line's id or the size of its pot.
//!
//! In a legal line, a number before or after the cards is ignored text or part of a comment. Other
//! digits in its place change nothing.

use std::ops::Range;

/// The bits that all digits have in common.
pub(super) const DIGIT_MASK: u8 = 0xf0;

/// The places of the digits in those words of `line` that have nothing else, outside its `cards`.
pub(super) fn open_digits(line: &[u8], cards: Range<usize>) -> Vec<usize> {
    let (mut digits, mut start) = (Vec::new(), 0);
    let parts_words = |&byte: &u8| byte.is_ascii() && !byte.is_ascii_alphanumeric() && byte != b'_';
    for word in line.split(parts_words) {
        if word.iter().all(u8::is_ascii_digit) && !cards.contains(&start) {
            digits.extend(start..start + word.len());
        }
        start += word.len() + 1;
    }
    digits
}
