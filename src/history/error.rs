//! Why the text of a hand gives no hand.

use super::Amount;
use crate::base::Quoted;
use crate::game::DealError;

/// Why a hand of a history cannot be counted. Names and other text in it are quoted and escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandError {
    /// The site cancelled the hand. That is no fault in the history.
    #[error("the hand was cancelled")]
    Cancelled,
    /// The text ends before the hand's total pot.
    #[error("the hand is cut short")]
    CutShort,
    /// The lines of a hand follow the end of another, with no header that can be read.
    #[error("a hand has lost its header")]
    NoHeader,
    /// The hand has more than 1 MiB, or a line of more than 64 KiB.
    #[error("the hand or one of its lines is too long")]
    TooLong,
    /// The header names no game that is known.
    #[error("unknown game")]
    UnknownGame,
    /// This line or action matters, and cannot be understood.
    #[error("cannot read {}", quoted(.0))]
    Unreadable(String),
    /// A PHH hand is not TOML, or a field of it is missing or wrong.
    #[error("{0}")]
    Phh(String),
    /// The file or folder that should have had the hand could not be read.
    #[error("the file cannot be read: {0}")]
    File(String),
    /// Two seats have this name, so their actions cannot be told apart.
    #[error("two players are called {}", quoted(.0))]
    SameName(String),
    /// The players or their cards are no deal, as when a card appears twice.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// Nobody is left to win the pot.
    #[error("every player folded")]
    EveryoneFolded,
    /// This player put in more than their stack, or less than nothing, or collected less than nothing.
    #[error("the amounts of {} do not fit their stack", quoted(.0))]
    BeyondStack(String),
    /// The pot less what was collected is not the rake.
    #[non_exhaustive]
    #[error(
        "the amounts do not add up: {pot} went into the pot, {collected} was collected, and the rake is given as {rake}"
    )]
    DoesNotAddUp {
        /// What was put in, without an uncalled bet.
        pot: Amount,
        /// What the players collected.
        collected: Amount,
        /// The rake that the history states.
        rake: Amount,
    },
    /// The history does not say who was paid, and it cannot be worked out.
    #[error("the hand has no payouts, and its cards do not show who won")]
    NoPayouts,
}

fn quoted(text: &str) -> Quoted<'_> {
    Quoted { text: text.as_bytes(), columns: 60 }
}
