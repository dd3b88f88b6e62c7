//! What can be wrong with a line, and how it is said.

use std::fmt;

use bstr::ByteSlice;

use super::grammar::{Rules, read_card};
use crate::poker::{Game, Hand};

/// Why a line is illegal. It displays as one line of printable text, whatever the input held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault<'a> {
    TooLong,
    Unknown(&'a [u8]),
    Duplicate(&'a [u8]),
    Count { found: usize, rules: Rules },
    Misplaced { mark: u8, after: usize, game: Game },
}

impl fmt::Display for Fault<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::TooLong => f.write_str("line too long"),
            Self::Unknown(word) => write!(f, "unknown card {}", Quoted(word)),
            Self::Duplicate(card) => write!(f, "duplicate card {}", Quoted(card)),
            Self::Count { found, rules: Rules::Single } => {
                write!(f, "expected 5 to 7 cards, found {found}")
            }
            Self::Count { found, rules: Rules::Deal { game, .. } } => {
                write!(f, "expected {} cards, found {found}", game.layout().line_len())
            }
            Self::Misplaced { mark, after, .. } => {
                write!(f, "misplaced {:?} after card {after}", char::from(mark).to_string())
            }
        }
    }
}

impl Fault<'_> {
    /// Writes `; ` and the likely way out, if there is one.
    pub fn write_hint(self, out: &mut impl fmt::Write) -> fmt::Result {
        let hint = match self {
            Self::Unknown(word) if word.contains(&0) => {
                "not text, or UTF-16 with no byte-order mark"
            }
            Self::Unknown(word) if is_card_with_suit_first(word) => "the rank comes first",
            Self::Misplaced { game: Game::Holdem, after: ..3, .. } => "the board comes first",
            Self::Count { found, rules: Rules::Deal { .. } } => {
                match Game::ALL.iter().find(|game| game.layout().line_len() == found) {
                    Some(game) => return write!(out, "; try --game {}", game.name()),
                    None if Hand::LENS.contains(&found) => "try showdown value",
                    None => return Ok(()),
                }
            }
            _ => return Ok(()),
        };
        write!(out, "; {hint}")
    }
}

fn is_card_with_suit_first(word: &[u8]) -> bool {
    let suit_len = bstr::decode_utf8(word).1;
    let (suit, rank) = word.split_at(suit_len);
    rank.len() <= 2 && matches!(read_card(&[rank, suit].concat()), Some((_, [])))
}

/// Input in quotes, escaped and cut short.
struct Quoted<'a>(&'a [u8]);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const COLUMNS: usize = 32;
        const ESCAPED_BYTE: usize = r"\xff".len();
        let mut columns = 0;
        let cut = self.0.char_indices().find(|&(start, end, character)| {
            columns += match character {
                '!'..='~' => character.escape_debug().len(),
                char::REPLACEMENT_CHARACTER => (end - start) * ESCAPED_BYTE,
                _ => character.escape_debug().len().max(ESCAPED_BYTE),
            };
            columns > COLUMNS
        });
        match cut {
            Some((end, ..)) => write!(f, "{:?}...", self.0[..end].as_bstr()),
            None => write!(f, "{:?}", self.0.as_bstr()),
        }
    }
}
