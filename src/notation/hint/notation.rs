//! Recognising the ways of writing cards that other programs use.

use bstr::ByteSlice;

use super::Hint;
use crate::notation::escape;
use crate::notation::token::{Token, Tokenizer, read_card, uuid_tail_len};
use crate::poker::{Rank, Suit};

/// The hint for an unknown `word` of `text`, where no setting could help.
pub(crate) fn of_unknown_word(word: &[u8], text: &[u8]) -> Option<Hint> {
    of_spoiled_card(word).or_else(|| of_word(word, text))
}

/// A hint for an unknown `word` that is clearly meant as a card, so that skipping it cannot be right.
pub(crate) fn of_spoiled_card(word: &[u8]) -> Option<Hint> {
    let is_playing_card = |letter| ('\u{1f0a0}'..='\u{1f0df}').contains(&letter);
    if word.contains(&0) {
        Some(Hint::NotText)
    } else if word.starts_with(b"#") {
        Some(Hint::FailedFormula)
    } else if is_wholly_cards(word) {
        Some(Hint::NotInDeck)
    } else if word.is_ascii() {
        None
    } else if word.chars().any(is_playing_card) {
        Some(Hint::PlayingCardSymbol)
    } else {
        // A short word is more likely to be a card than a player's name.
        look_alike(word).filter(|_| word.chars().count() <= 3)
    }
}

/// The notation that an unknown `word` of `line` seems to be in.
pub(crate) fn of_word(word: &[u8], line: &[u8]) -> Option<Hint> {
    if is_a_range(word) {
        Some(Hint::Range)
    } else if is_made_of(word, suit_first_len) {
        Some(Hint::SuitFirst)
    } else if is_made_of(word, numbered_rank_len) {
        Some(Hint::NumberedRank)
    } else if names_a_suit(line) {
        Some(Hint::Words)
    } else if let Some(character) = separator_in(word) {
        Some(Hint::Separator { character, can_be_ignored: false })
    } else {
        look_alike(word)
    }
}

/// Whether `word` is how other programs write several hands or an unknown one, as `AKs`, `22+`,
/// `AKs:0.5` and `xx` are.
fn is_a_range(word: &[u8]) -> bool {
    let is_rank = |letter: &u8| Rank::from_letter(*letter).is_some();
    if let Some(at) = weight_in(word) {
        return is_a_range(&word[..at]) || is_wholly_cards(&word[..at]);
    }
    match word {
        [first, second, rest @ ..] if is_rank(first) && is_rank(second) => {
            rest.iter().all(|letter| is_rank(letter) || b"so+-".contains(letter))
        }
        [b'0'..=b'9', .., b'%'] => true,
        _ => {
            word.eq_ignore_ascii_case(b"random")
                || (2..=12).contains(&word.len())
                    && word.iter().all(|letter| b"xX?*".contains(letter))
        }
    }
}

/// Where the first weight in `text` starts, such as `:0.5` or `@50`.
fn weight_in(text: &[u8]) -> Option<usize> {
    (1..text.len()).find(|&at| {
        matches!(
            text[at..],
            [b'@', b'0'..=b'9', ..] | [b':', b'0' | b'1', b'.', ..] | [b':', b'.', ..]
        )
    })
}

/// Whether some cards in `line` have a weight, which ignoring text would drop.
pub(crate) fn has_weighted_cards(line: &[u8]) -> bool {
    // Few lines have a weight's sign, and looking for one is much quicker than splitting words.
    memchr::memchr2(b'@', b':', line).is_some()
        && line
            .split(|byte| b" ,;\t|".contains(byte))
            .any(|word| weight_in(word).is_some_and(|at| is_wholly_cards(&word[..at])))
}

/// The first word of `line` that ignoring text would skip, although it may be part of the deal.
pub(crate) fn skipped_cards(line: &[u8]) -> Option<&[u8]> {
    words(line).find(|word| !is_wholly_cards(word) && may_be_cards(word))
}

fn may_be_cards(word: &[u8]) -> bool {
    let is_number = word.iter().all(u8::is_ascii_digit);
    let is_name = word[0].is_ascii_alphabetic() && word[1..].iter().all(u8::is_ascii_lowercase);
    let is_unknown_hand = word.len() > 1 && word.iter().all(|letter| b"xX".contains(letter));
    if is_number || is_name {
        let is_a_card_and_a_letter = word.len() == 3 && read_card(word).is_some();
        return is_a_card_and_a_letter || is_unknown_hand || word.eq_ignore_ascii_case(b"random");
    }
    let (mut rest, mut in_cards) = (word, 0);
    while !rest.is_empty() {
        let card = read_card(rest).map(|(_, len)| len);
        (rest, in_cards) = (&rest[card.unwrap_or(1)..], in_cards + card.unwrap_or(0));
    }
    2 * in_cards >= word.len()
        || is_a_range(word)
        || is_made_of(word, suit_first_len)
        || is_made_of(word, numbered_rank_len)
}

/// The runs of letters and digits in `line`, other than those of a UUID.
fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let token = |at: usize| Tokenizer::get(true).first(&line[at..]);
    let is_in_word = move |at: usize| token(at) == Token::Word && line[at] != b'_';
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            while !is_in_word(at) {
                at += match token(at) {
                    _ if at == line.len() => return None,
                    Token::Blank(len) => len.into(),
                    _ => escape::sequence_len(&line[at..]).unwrap_or(1),
                };
            }
            let start = at;
            at = (start..).find(|&end| !is_in_word(end))?;
            match uuid_tail_len(&line[start..at], &line[at..]) {
                Some(len) => at += len,
                None => return Some(&line[start..at]),
            }
        }
    })
}

/// The punctuation between the cards of a `word` such as `QsQd:AhKh`.
pub(crate) fn separator_in(word: &[u8]) -> Option<char> {
    let separator = word.iter().find(|&&byte| byte.is_ascii_punctuation() && byte != b'\\')?;
    has_only_cards(word).then_some(char::from(*separator))
}

/// Whether `text` has cards, and nothing else but punctuation and spaces.
pub(crate) fn has_only_cards(text: &[u8]) -> bool {
    words(text).next().is_some() && words(text).all(is_wholly_cards)
}

fn look_alike(word: &[u8]) -> Option<Hint> {
    word.chars().find(|letter| !letter.is_ascii() && letter.is_alphanumeric()).map(Hint::LookAlike)
}

/// Whether `line` has words such as `of Hearts`.
fn names_a_suit(line: &[u8]) -> bool {
    let is_suit = |text: &[u8]| {
        let starts = |name: &str| {
            text.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name.as_bytes()))
        };
        ["club", "diamond", "heart", "spade"].into_iter().any(starts)
    };
    memchr::memchr2_iter(b'o', b'O', line).any(|at| match &line[at + 1..] {
        [b'f' | b'F', b' ' | b'_' | b'-', rest @ ..] | [b'f' | b'F', rest @ ..] => is_suit(rest),
        _ => false,
    })
}

fn is_wholly_cards(word: &[u8]) -> bool {
    is_made_of(word, |text| read_card(text).map(|(_, len)| len))
}

/// Whether `word` is one or more items, given a function for the length of the first.
fn is_made_of(mut word: &[u8], first_len: fn(&[u8]) -> Option<usize>) -> bool {
    while let Some(len) = first_len(word) {
        word = &word[len..];
        if word.is_empty() {
            return true;
        }
    }
    false
}

/// The length of a card such as `H2`, `s10` or `♠A`.
fn suit_first_len(text: &[u8]) -> Option<usize> {
    let rank = match text {
        [0xe2, 0x99, 0xa0..=0xa7, rest @ ..] => rest,
        [suit, rest @ ..] => Suit::from_letter(*suit).map(|_| rest)?,
        [] => return None,
    };
    let rank_len = match rank {
        [b'1', b'0', ..] => 2,
        _ => Rank::from_letter(*rank.first()?).map(|_| 1)?,
    };
    Some(text.len() - rank.len() + rank_len)
}

/// The length of a card such as `13c`, `1s` or `d12`.
fn numbered_rank_len(text: &[u8]) -> Option<usize> {
    let suit_len = |text: &[u8]| Suit::from_letter(*text.first()?).map(|_| 1);
    let number_len = |text: &[u8]| match text {
        [b'1', b'0'..=b'4', ..] | [b'0', b'1'..=b'9', ..] => Some(2),
        [b'1'..=b'9', ..] => Some(1),
        _ => None,
    };
    match number_len(text) {
        Some(len) => Some(len + suit_len(&text[len..])?),
        None => Some(suit_len(text)? + number_len(&text[1..])?),
    }
}
