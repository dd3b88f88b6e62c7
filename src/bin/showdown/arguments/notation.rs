//! Recognising arguments that are meant as cards, but are written in a notation that is not read.

pub const HOW_CARDS_ARE_WRITTEN: &str = "write each card as a rank (2-9, T, J, Q, K, A) and then a \
    suit (c, d, h, s), with spaces between hands, as in AsKd QhQc";

const SUIT_NAMES: [&str; 4] = ["club", "diamond", "heart", "spade"];
const OTHER_WORDS: [&str; 16] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king", "ace", "of", "v", "vs",
];

/// Whether `text` is cards with other separators (`QsQd:AhKh`), with the suit first (`H2`), with
/// numbered ranks (`13c`), in words (`9 of Hearts`) or as Unicode's playing cards.
pub fn looks_like_cards(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_separator = |c: char| !(c.is_alphanumeric() || is_suit(c) || is_playing_card(c));
    let words: Vec<_> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let names_a_card = |word: &&str| {
        SUIT_NAMES.contains(&word.trim_end_matches('s'))
            || word.chars().all(is_playing_card)
            || alternates_ranks_and_suits(word)
    };
    let may_stand_beside_cards =
        |word: &&str| OTHER_WORDS.contains(word) || word.len() <= 2 && word.chars().all(is_rank);
    words.iter().any(names_a_card)
        && words.iter().all(|word| names_a_card(word) || may_stand_beside_cards(word))
}

/// Whether `word` is pairs of a rank and a suit, in either order. A rank may be any number.
fn alternates_ranks_and_suits(word: &str) -> bool {
    let mut symbols: Vec<_> = word.chars().collect();
    symbols.dedup_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let is_card = |pair: &[char]| match *pair {
        [a, b] => is_rank(a) && is_suit(b) || is_suit(a) && is_rank(b),
        _ => false,
    };
    symbols.chunks(2).all(is_card)
}

fn is_rank(c: char) -> bool {
    c.is_ascii_digit() || "tjqka".contains(c)
}

fn is_suit(c: char) -> bool {
    "cdhs♣♦♥♠♧♢♡♤".contains(c)
}

fn is_playing_card(c: char) -> bool {
    ('\u{1f0a0}'..='\u{1f0ff}').contains(&c)
}
