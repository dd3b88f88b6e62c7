//! The code that stands for each byte of the text. Bytes of one class have adjacent codes, so that one
//! comparison finds the class.

use crate::notation::escape;
use crate::notation::token::{is_bar, is_field_end};
use crate::poker::{Rank, Suit};

// The bytes of words have codes below 0x80. A word's byte that occurs in no card has code 0, as
// does every non-ASCII byte.
pub(super) const ONE: u8 = 0x01;
/// The `0` of a ten stands just before the suit, as other ranks do, so it has the ten's bit number.
pub(super) const ZERO: u8 = Rank::Ten.bit() as u8;
/// A rank has its bit number in the low nibble.
pub(super) const RANKS: (u8, u8) = (0x10, 0x1f);
/// A suit has its number in bits 4 and 5. Adding a rank in the low nibble makes a card's token.
pub(super) const SUITS: (u8, u8) = (0x40, 0x7f);
pub(super) const NOT_WORDS: (u8, u8) = (0x80, 0xff);

/// In a skeleton, this code marks a line that only the grammar can read.
pub(super) const REFUSED: u8 = 0x80;
pub(super) const CR: u8 = 0x81;
pub(super) const LF: u8 = 0x82;
/// The line ends, the space, and marks such as `|` and `,`. Each has a code of its own.
pub(super) const SEPARATORS: (u8, u8) = (CR, 0x8f);
/// Any other punctuation. In a skeleton, it stands for a run of ignored text.
pub(super) const TEXT: u8 = 0x90;
pub(super) const HYPHEN: u8 = 0x91;
pub(super) const SLASH: u8 = 0x92;
pub(super) const HASH: u8 = 0x93;
pub(super) const ESCAPE: u8 = 0x94;
/// The four bytes above, for which the grammar has special rules.
pub(super) const SIGNS: (u8, u8) = (HYPHEN, ESCAPE);

/// The code of each ASCII byte, in rows of 16.
pub(super) const CODES: [[u8; 16]; 8] = {
    let (mut codes, mut byte, mut separator) = ([[0; 16]; 8], 0u8, LF);
    while byte < 128 {
        let code = match (byte, Rank::from_letter(byte), Suit::from_letter(byte)) {
            (_, Some(rank), _) => RANKS.0 | rank.bit() as u8,
            (_, _, Some(suit)) => SUITS.0 | (suit as u8) << 4,
            (b'1', ..) => ONE,
            (b'0', ..) => ZERO,
            (b'A'..=b'Z' | b'a'..=b'z' | b'_', ..) => 0,
            (b'\r', ..) => CR,
            (b'\n', ..) => LF,
            (b'-', ..) => HYPHEN,
            (b'/', ..) => SLASH,
            (b'#', ..) => HASH,
            (escape::ESCAPE, ..) => ESCAPE,
            _ if byte == b' ' || is_bar(byte) || is_field_end(byte) => {
                separator += 1;
                separator
            }
            _ => TEXT,
        };
        codes[byte as usize / 16][byte as usize % 16] = code;
        byte += 1;
    }
    assert!(separator <= SEPARATORS.1);
    codes
};

/// Whether `code`, in a skeleton, is a card.
pub(super) fn is_card(code: u8) -> bool {
    (SUITS.0..=SUITS.1).contains(&code)
}

pub(super) fn is_line_end(code: u8) -> bool {
    matches!(code, CR | LF)
}
