//! Amounts and cards as histories write them.

use arrayvec::ArrayVec;

use crate::game::DealError;
use crate::history::{Amount, HandError};
use crate::notation::read_card;
use crate::poker::{Card, Cards};

/// The amount that `text` starts with, as in `$1,200.50` or `0,25€`, and the text after its last digit.
pub(super) fn amount(text: &str) -> Option<(Amount, &str)> {
    /// A currency's sign may have this many bytes before the digits.
    const MAX_SIGN: usize = 6;
    let bytes = text.as_bytes();
    let is_in_sign = |byte: &&u8| !matches!(byte, b'0'..=b'9' | b' ' | b'(' | b'-' | b'.' | b',');
    let start = bytes.iter().take(MAX_SIGN).take_while(is_in_sign).count();
    let after_digits =
        |at: usize| at + bytes[at..].iter().take_while(|it| it.is_ascii_digit()).count();
    let mut end = Some(after_digits(start)).filter(|&end| end > start)?;
    let (mut point, mut has_groups) = (None, false);
    while let [separator @ (b',' | b'.'), b'0'..=b'9', ..] = bytes[end..] {
        let next = after_digits(end + 1);
        // A comma before three digits separates thousands. India also has groups of two before those.
        let goes_on = matches!(bytes[next..], [b',', b'0'..=b'9', ..]);
        match (separator, next - end - 1) {
            _ if point.is_some() => return None,
            (b',', 3) if bytes[start] != b'0' => has_groups = true,
            (b',', 2) if goes_on => has_groups = true,
            (b',', _) if has_groups => return None,
            _ => point = Some(end),
        }
        end = next;
    }
    // A letter would change the meaning, as in `12k`.
    if bytes.get(end).is_some_and(u8::is_ascii_alphabetic) {
        return None;
    }
    let fraction = point.map_or(&[][..], |point| &bytes[point + 1..end]);
    Some((Amount::from_digits(&bytes[start..point.unwrap_or(end)], fraction)?, &text[end..]))
}

/// The cards in `text`, in order. Hidden ones, such as `XX` or `??`, are left out.
pub(super) fn card_list(text: &str) -> Result<ArrayVec<Card, 8>, HandError> {
    let (mut rest, mut cards) = (text.as_bytes(), ArrayVec::new());
    while !rest.is_empty() {
        let found = read_card(rest);
        if let Some((card, _)) = found {
            cards.try_push(card).map_err(|_| HandError::Unreadable(text.to_owned()))?;
        }
        rest = &rest[found.map_or(1, |(_, len)| len)..];
    }
    Ok(cards)
}

/// The cards in `text` added to `known`. Fails if a card is there twice.
pub(super) fn add_cards(known: Cards, text: &str) -> Result<Cards, HandError> {
    card_list(text)?.into_iter().try_fold(known, |cards, card| match cards.contains(card) {
        true => Err(DealError::Duplicate(card).into()),
        false => Ok(cards | card),
    })
}

/// The ISO code of the currency with this `sign`, or `unknown`.
pub(super) fn currency_of_sign(sign: &str) -> &'static str {
    match sign {
        "$" | "US$" => "USD",
        "€" => "EUR",
        "£" => "GBP",
        "₹" => "INR",
        "¥" => "CNY",
        _ => "unknown",
    }
}

pub(super) fn is_currency_code(word: &str) -> bool {
    word.len() == 3 && word.bytes().all(|letter| letter.is_ascii_uppercase())
}

/// Whether `text` ends with `word`, in any letter case.
pub(super) fn ends_with(text: &[u8], word: &str) -> bool {
    text.len().checked_sub(word.len()).is_some_and(|start| {
        text[start].eq_ignore_ascii_case(&word.as_bytes()[0])
            && text[start..].eq_ignore_ascii_case(word.as_bytes())
    })
}

/// Whether `text` has `word`, in any letter case.
pub(super) fn has(text: &str, word: &str) -> bool {
    let (text, last) = (text.as_bytes(), word.as_bytes()[word.len() - 1]);
    let mut ends = memchr::memchr2_iter(last.to_ascii_lowercase(), last.to_ascii_uppercase(), text);
    ends.any(|end| ends_with(&text[..=end], word))
}
