//! The cards in one field of a table.

use std::ops::Range;

use crate::kernel::{BLOCK, Isa};
use crate::parse::token::{OF_LAST_DIGIT, OF_SUIT, Token, Tokenizer, read_card};
use crate::poker::CardSet;

/// The part of a cell that makes its row illegal.
pub(super) enum BadCell {
    /// A word that is not cards.
    Unknown(Range<usize>),
    /// A card that was among those already taken.
    Taken(Range<usize>, CardSet),
}

/// What exports write where there are no cards.
const NO_CARDS: [&[u8]; 7] = [b"-", b"NA", b"N/A", b"NaN", b"None", b"null", b"\\N"];

/// Adds the cards of a cell to those that are `taken`, none of which it may have. The cell is the
/// first `len` bytes of `text`.
#[inline(always)]
pub(super) fn read_cell(
    isa: impl Isa,
    text: &[u8],
    len: usize,
    taken: CardSet,
) -> Result<CardSet, BadCell> {
    match with_plain_cards(isa, text, len, taken) {
        Some(taken) => Ok(taken),
        None => with_any_cards(&text[..len], taken),
    }
}

/// The quick way, for a legal cell that has only ASCII cards and spaces, and a block of text to read.
///
/// Without its spaces and the `1` of each ten, such a cell has two bytes for each card. Masks find
/// those bytes, so no branch depends on where the tens are.
#[inline(always)]
fn with_plain_cards(isa: impl Isa, text: &[u8], len: usize, before: CardSet) -> Option<CardSet> {
    let (block, in_cell) = (text.first_chunk::<BLOCK>()?, (len < BLOCK).then(|| (1 << len) - 1)?);
    let (ones, zeros) =
        (isa.equal_to(*block, b'1') & in_cell, isa.equal_to(*block, b'0') & in_cell);
    let mut bytes = in_cell & !(isa.equal_to(*block, b' ') | ones);
    let (count, mut taken) = (bytes.count_ones() as usize, before);
    while bytes != 0 {
        // The `min` changes nothing, since the cell ends within the block. It spares a bounds check.
        let rank = (bytes.trailing_zeros() as usize).min(BLOCK - 2);
        taken =
            taken | OF_LAST_DIGIT[usize::from(text[rank])] & OF_SUIT[usize::from(text[rank + 1])];
        bytes &= bytes - 1;
        bytes &= bytes.wrapping_sub(1);
    }
    (zeros == ones << 1 && 2 * (taken - before).len() == count).then_some(taken)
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
