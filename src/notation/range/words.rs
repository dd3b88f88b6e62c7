//! The pieces that the text of a range is made of: spaces, items and numbers.

use crate::base::Quoted;
use crate::game::hand_range::Weight;

/// Whether `letter` stands between words. Quotes are among them because a spreadsheet puts them
/// around a question that has commas.
pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '"' | '\u{feff}')
}

pub(super) fn quoted(item: &str) -> String {
    Quoted { text: item.as_bytes(), columns: 32 }.to_string()
}

/// One item of a range.
pub(super) struct Item {
    /// Its words, with a space between them. Only a hand can have several.
    pub written: String,
    /// The same without spaces.
    pub text: String,
}

impl Item {
    pub fn has_spaces(&self) -> bool {
        self.written.len() > self.text.len()
    }

    /// The text before its weight.
    pub fn hands(&self) -> &str {
        self.text.split([':', '@']).next().unwrap_or("")
    }
}

/// The number from 0 to 1 in `text`. One that is above 0 but too small for an `f64` is refused.
pub(super) fn from_fraction(text: &str) -> Option<Weight> {
    let is_zero =
        || !text.split(['e', 'E']).take(1).any(|it| it.contains(|c| matches!(c, '1'..='9')));
    match text.parse().ok()? {
        weight @ Weight::MIN_POSITIVE..=1.0 => Some(weight),
        0.0 if is_zero() => Some(0.0),
        _ => None,
    }
}

/// The number from 0 to 100 in `text`, as one from 0 to 1.
pub(super) fn from_percent(text: &str) -> Option<Weight> {
    // Dividing by 100 would round a second time, and make `@33.3` differ from `:0.333`.
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    from_fraction(&format!("{digits}e{}", exponent.parse::<i32>().ok()?.checked_sub(2)?))
}
