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
    let mut digits = 0;
    let mut end = add_digits(&mut digits, bytes, start).filter(|&end| end > start)?;
    let (mut decimals, mut has_groups) = (0, false);
    while let [separator @ (b',' | b'.'), b'0'..=b'9', ..] = bytes[end..] {
        let next = add_digits(&mut digits, bytes, end + 1)?;
        // A comma before three digits separates thousands. India also has groups of two before those.
        match (separator, next - end - 1) {
            _ if decimals > 0 => return None,
            (b',', 3) if bytes[start] != b'0' => has_groups = true,
            (b',', 2) if matches!(bytes[next..], [b',', b'0'..=b'9', ..]) => has_groups = true,
            (b',', _) if has_groups => return None,
            (_, len) => decimals = len,
        }
        end = next;
    }
    // A letter would change the meaning, as in `12k`.
    if bytes.get(end).is_some_and(u8::is_ascii_alphabetic) {
        return None;
    }
    Some((Amount::from_digits(digits, decimals)?, &text[end..]))
}

/// Appends the digits of `text` from `at` on to `number`, unless it overflows. Returns where they end.
#[inline(always)]
fn add_digits(number: &mut u64, text: &[u8], mut at: usize) -> Option<usize> {
    while let Some(digit @ b'0'..=b'9') = text.get(at) {
        *number = number.checked_mul(10)?.checked_add((digit - b'0').into())?;
        at += 1;
    }
    Some(at)
}

/// The cards in `text`, in order. Hidden ones, such as `XX` or `??`, are left out.
#[inline]
pub(super) fn card_list(text: &str) -> Result<ArrayVec<Card, 8>, HandError> {
    let (mut rest, mut cards) = (text.as_bytes(), ArrayVec::new());
    while !rest.is_empty() {
        let found = if matches!(rest[0], b' ' | b'[' | b']') { None } else { read_card(rest) };
        if let Some((card, _)) = found {
            cards.try_push(card).map_err(|_| HandError::Unreadable(text.to_owned()))?;
        }
        rest = &rest[found.map_or(1, |(_, len)| len)..];
    }
    Ok(cards)
}

/// The cards in `text` added to `known`. Fails if a card is there twice.
pub(super) fn add_cards(known: Cards, text: &str) -> Result<Cards, HandError> {
    card_list(text)?.iter().try_fold(known, |cards, &card| match cards.contains(card) {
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
        let (end, word) = (&text[start..], word.as_bytes());
        // The first two tests only save time.
        end[0].eq_ignore_ascii_case(&word[0]) && (end == word || end.eq_ignore_ascii_case(word))
    })
}

/// Whether `text` has `word`, in any letter case.
pub(super) fn has(text: &str, word: &str) -> bool {
    let (text, last) = (text.as_bytes(), word.as_bytes()[word.len() - 1]);
    let mut ends = memchr::memchr2_iter(last.to_ascii_lowercase(), last.to_ascii_uppercase(), text);
    ends.any(|end| ends_with(&text[..=end], word))
}
