//! Why a question about ranges has no answer.

use crate::game::{DealError, MAX_SEATS};

/// Why a range cannot be read, or a question about ranges has no answer.
///
/// The items in it are quoted, and have no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RangeError {
    /// This item is not in the notation.
    #[error("unknown item {0}")]
    UnknownItem(String),
    /// This item's weight or percentage is no number, or is out of bounds.
    #[error("bad number in {0}; write 0 to 1 after a colon, and 0 to 100 after @ or before %")]
    BadNumber(String),
    /// This item needs a card that the game's deck lacks.
    #[error("the item {0} needs a card that this game's deck lacks")]
    NotInDeck(String),
    /// An item has two likely meanings.
    #[non_exhaustive]
    #[error("the item {item} is ambiguous; write {} or {}", .spellings[0], .spellings[1])]
    Ambiguous {
        /// The item.
        item: String,
        /// How to write each of its meanings.
        spellings: [String; 2],
    },
    /// A range has no items.
    #[error("a range has no items")]
    Empty,
    /// A range was read for a game with other hands.
    #[error("a range is of another game")]
    OtherGame,
    /// The question has this number of ranges, which is not 2 to 10.
    #[error("expected 2 to {MAX_SEATS} ranges with \"vs\" between them, found {0}")]
    Ranges(usize),
    /// This word on the board is not cards.
    #[error("unknown card {0} on the board")]
    UnknownCard(String),
    /// The board cannot be dealt.
    #[error(transparent)]
    Board(#[from] DealError),
    /// The question's line is too long.
    #[error("line too long")]
    TooLong,
    /// The board, the dead cards and the ranges leave no possible deal.
    #[error("no deal fits these ranges")]
    NoDeal,
    /// The ranges block each other so much that deals cannot be found in reasonable time.
    #[error("the ranges overlap too much to find deals that fit them")]
    Overlap,
    /// An exact answer was demanded, and its matchups and boards would take too long to go through.
    #[error("too many matchups for an exact answer in reasonable time")]
    TooManyMatchups,
    /// The only hands that fit together have weights that are too small, beside the other hands of
    /// their ranges, to compute with.
    #[error("the weights in a range are too far apart")]
    TinyWeights,
    /// A split by card was asked for, and the board does not have 3 or 4 cards.
    #[error("a split by card needs a board of 3 or 4 cards")]
    NoNextCard,
    /// A split by hand was asked for, in a game whose hands have more than two cards.
    #[error("a split by hand is only for games with two own cards")]
    TooManyHands,
    /// A split by made hands was asked for, in a game other than hold'em.
    #[error("a split by made hands is only for holdem")]
    MadeNeedsHoldem,
    /// A split by made hands was asked for, and there is no board.
    #[error("a split by made hands needs a board, as in \"15% on Kh9h4c\"")]
    MadeNeedsABoard,
    /// This text starts with a brace or a weight's tag that is not closed.
    #[error("{0} is not closed; write [50]AKs[/50] or {{50:AKs}}")]
    Unclosed(String),
    /// This weight in a tag or in braces is no number, or is out of bounds.
    #[error("bad weight {0}; write 0 to 100 in a tag or in braces, as in [50]AKs[/50]")]
    BadTag(String),
    /// This item has a weight of its own, beside that of a tag or braces.
    #[error("the item {0} has two weights")]
    TwoWeights(String),
    /// This item is in the notation of another program.
    #[error(
        "unknown item {0}; patterns as in MonkerSolver and ProPokerTools are not read, so list \
         whole hands"
    )]
    Pattern(String),
}
