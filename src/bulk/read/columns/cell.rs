//! The cards in one field of a table.

use std::ops::Range;

use crate::kernel::{BLOCK, Isa, block_at};
use crate::notation::token::{OF_LAST_DIGIT, OF_SUIT, Token, Tokenizer, read_card};
use crate::poker::Cards;

/// The part of a cell that makes its row illegal.
pub(super) enum BadCell {
    /// A word that is not cards.
    Unknown(Range<usize>),
    /// A card that the row already has, or that is dead or not in the deck.
    Taken(Range<usize>, Cards),
}

/// What exports write where there are no cards.
const NO_CARDS: [&str; 10] = ["-", "–", "—", "<NA>", "NA", "N/A", "NaN", "None", "null", "\\N"];
/// What stands around the cards in a database's array, or in Python's tuple or set.
const BRACKETS: &[u8] = b"{}()";

/// The cards in the first `len` bytes of `text`. Returns `None` unless those bytes are only
/// distinct ASCII cards and spaces. `len` must also be less than a block, and `text` longer than
/// one.
///
/// Without its spaces and the `1` of each ten, such a cell has two bytes for each card. Masks find
/// those bytes, so no branch depends on where the tens are. Only the portable kernel reads cells
/// this way. The others use [`PlainCells`](super::plain_cells::PlainCells).
#[inline(always)]
pub(super) fn plain_cards(isa: impl Isa, text: &[u8], len: usize) -> Option<Cards> {
    let (text, in_cell) =
        (text.first_chunk::<{ BLOCK + 1 }>()?, (len < BLOCK).then(|| (1 << len) - 1)?);
    let block = block_at(text, 0);
    let (ones, zeros) = (isa.equal_to(block, b'1') & in_cell, isa.equal_to(block, b'0') & in_cell);
    let mut bytes = in_cell & !(isa.equal_to(block, b' ') | ones);
    let (count, mut cards) = (bytes.count_ones() as usize, Cards::EMPTY);
    while bytes != 0 {
        let rank = bytes.trailing_zeros() as usize;
        cards |= OF_LAST_DIGIT[usize::from(text[rank])] & OF_SUIT[usize::from(text[rank + 1])];
        bytes &= bytes - 1;
        bytes &= bytes.wrapping_sub(1);
    }
    (zeros == ones << 1 && 2 * cards.len() == count).then_some(cards)
}

/// Returns the cards of `cell` together with those taken `before`. Fails if a card is in both.
pub(super) fn read_cell(cell: &[u8], before: Cards) -> Result<Cards, BadCell> {
    let tokenizer = Tokenizer::get(false);
    let (mut at, mut word_start, mut taken) = (0, 0, before);
    // The first word such as `NA` that means "no cards". It is legal only in a cell without cards.
    let mut placeholder = None;
    while at < cell.len() {
        if let Some((card, len)) = read_card(&cell[at..]) {
            if taken.contains(card) {
                return Err(BadCell::Taken(at..at + len, Cards::of(card)));
            }
            (taken, at) = (taken | Cards::of(card), at + len);
            continue;
        }
        at = match tokenizer.first(&cell[at..]) {
            Token::Blank(len) => at + usize::from(len),
            Token::Bar | Token::FieldEnd | Token::LineEnd => at + 1,
            _ if BRACKETS.contains(&cell[at]) => at + 1,
            _ => {
                let rest = &cell[at..tokenizer.end_of_word(cell, at + 1)];
                let word =
                    word_start..at + rest.iter().take_while(|it| !BRACKETS.contains(it)).count();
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
        || NO_CARDS.iter().any(|none| none.as_bytes().eq_ignore_ascii_case(word))
}
