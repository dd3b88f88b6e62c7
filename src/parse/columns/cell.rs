//! The cards in one field of a table.

use std::ops::Range;

use crate::parse::token::{OF_RANK, OF_SUIT, Token, Tokenizer, read_card};
use crate::poker::{CardSet, Rank};

/// The part of a cell that makes its row illegal.
pub(super) enum BadCell {
    /// A word that is not cards.
    Unknown(Range<usize>),
    /// A card that was among those already taken.
    Taken(Range<usize>, CardSet),
}

/// What exports write where there are no cards.
const NO_CARDS: [&[u8]; 7] = [b"-", b"NA", b"N/A", b"NaN", b"None", b"null", b"\\N"];

/// Adds the cards of `cell` to those that are `taken`, none of which it may have.
#[inline(always)]
pub(super) fn read_cell(cell: &[u8], taken: CardSet) -> Result<CardSet, BadCell> {
    with_plain_cards(cell, taken).map_or_else(|| with_any_cards(cell, taken), Ok)
}

/// The quick way, for a legal cell that has only ASCII cards, each with at most a space after it.
#[inline(always)]
fn with_plain_cards(mut cell: &[u8], mut taken: CardSet) -> Option<CardSet> {
    loop {
        let (ranks, suit);
        (ranks, suit, cell) = match cell {
            [b'1', b'0', suit, rest @ ..] => (CardSet::of_rank(Rank::Ten), suit, rest),
            [rank, suit, rest @ ..] => (OF_RANK[usize::from(*rank)], suit, rest),
            _ => return cell.is_empty().then_some(taken),
        };
        let card = (ranks & OF_SUIT[usize::from(*suit)]) - taken;
        if card == CardSet::EMPTY {
            return None;
        }
        (taken, cell) = (taken | card, cell.strip_prefix(b" ").unwrap_or(cell));
    }
}

#[inline(never)]
pub(super) fn with_any_cards(cell: &[u8], before: CardSet) -> Result<CardSet, BadCell> {
    let tokenizer = Tokenizer::get(false);
    let (mut at, mut word_start, mut taken) = (0, 0, before);
    // The first word that stands for no cards. It is legal only in a cell that has none.
    let mut placeholder = None;
    while at < cell.len() {
        if let Some((card, len)) = read_card(&cell[at..]) {
            if taken.contains(card) {
                return Err(BadCell::Taken(at..at + len, CardSet::of(card)));
            }
            (taken, at) = (taken | CardSet::of(card), at + len);
            continue;
        }
        at = match tokenizer.first(&cell[at..]) {
            Token::Blank(len) => at + usize::from(len),
            Token::Bar | Token::FieldEnd => at + 1,
            _ => {
                let word = word_start..tokenizer.end_of_word(cell, at + 1);
                if !means_no_cards(&cell[word.clone()]) {
                    return Err(BadCell::Unknown(word));
                }
                placeholder.get_or_insert(word.clone());
                word.end
            }
        };
        word_start = at;
    }
    match placeholder {
        Some(word) if taken != before => Err(BadCell::Unknown(word)),
        _ => Ok(taken),
    }
}

/// Whether `word` stands for an empty seat, or for a hand that was not shown.
fn means_no_cards(word: &[u8]) -> bool {
    word.iter().all(|byte| b"xX?".contains(byte))
        || NO_CARDS.iter().any(|none| none.eq_ignore_ascii_case(word))
}
