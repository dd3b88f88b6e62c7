//! Why a question about ranges has no answer.

use std::fmt;

use crate::game::{DealError, MAX_SEATS};

/// Why a range cannot be read, or a question about ranges has no answer.
///
/// The items in it are quoted, and have no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RangeError {
    /// This item is not in the notation.
    UnknownItem(String),
    /// This item's weight or percentage is no number, or is out of bounds.
    BadNumber(String),
    /// This item needs a card that the game's deck lacks.
    NotInDeck(String),
    /// An item has two likely meanings.
    #[non_exhaustive]
    Ambiguous {
        /// The item.
        item: String,
        /// How to write each of its meanings.
        spellings: [String; 2],
    },
    /// A range has no items.
    Empty,
    /// A range was read for a game with other hands.
    OtherGame,
    /// The question has this number of ranges, which is not 2 to 10.
    Ranges(usize),
    /// This word on the board is not cards.
    UnknownCard(String),
    /// The board cannot be dealt.
    Board(DealError),
    /// The question's line is too long.
    TooLong,
    /// The board, the dead cards and the ranges leave no possible deal.
    NoDeal,
    /// The ranges block each other so much that deals cannot be found in reasonable time.
    Overlap,
    /// An exact answer was demanded, and its matchups and boards would take too long to go through.
    TooManyMatchups,
    /// The only hands that fit together have weights that are too small, beside the other hands of
    /// their ranges, to compute with.
    TinyWeights,
    /// A split by card was asked for, and the board does not have 3 or 4 cards.
    NoNextCard,
    /// A split by hand was asked for, in a game whose hands have more than two cards.
    TooManyHands,
}

impl fmt::Display for RangeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownItem(item) => write!(f, "unknown item {item}"),
            Self::BadNumber(item) => write!(
                f,
                "bad number in {item}; write 0 to 1 after a colon, and 0 to 100 after @ or before %"
            ),
            Self::NotInDeck(item) => {
                write!(f, "the item {item} needs a card that this game's deck lacks")
            }
            Self::Ambiguous { item, spellings: [one, other] } => {
                write!(f, "the item {item} is ambiguous; write {one} or {other}")
            }
            Self::Empty => f.write_str("a range has no items"),
            Self::OtherGame => f.write_str("a range is of another game"),
            Self::Ranges(count) => write!(
                f,
                "expected 2 to {MAX_SEATS} ranges with \"vs\" between them, found {count}"
            ),
            Self::UnknownCard(word) => write!(f, "unknown card {word} on the board"),
            Self::Board(cause) => cause.fmt(f),
            Self::TooLong => f.write_str("line too long"),
            Self::NoDeal => f.write_str("no deal fits these ranges"),
            Self::Overlap => f.write_str("the ranges overlap too much to find deals that fit them"),
            Self::TooManyMatchups => {
                f.write_str("too many matchups for an exact answer in reasonable time")
            }
            Self::TinyWeights => f.write_str("the weights in a range are too far apart"),
            Self::NoNextCard => f.write_str("a split by card needs a board of 3 or 4 cards"),
            Self::TooManyHands => {
                f.write_str("a split by hand is only for games with two own cards")
            }
        }
    }
}

impl std::error::Error for RangeError {}
