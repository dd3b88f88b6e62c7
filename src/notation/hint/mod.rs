//! Hints: what probably caused a fault, or what would mend it.
//!
//! A hint either names other settings under which the line is legal, which [`search`] finds by
//! reading the line again, or says which [`notation`] the line seems to use.

mod notation;
mod search;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use self::notation::of_unknown_word;
pub(crate) use self::search::{HintFinder, Limits};
use crate::game::{Game, Job, Players};

/// What probably went wrong with an illegal line, or what would make it legal.
///
/// It displays as a phrase for people. Which hint a line gets may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The line is legal after any one of these lists of changes.
    Settings(Vec<Vec<Change>>),
    /// The input is binary, or UTF-16 with no byte-order mark.
    NotText,
    /// A spreadsheet's error stands where cards should.
    FailedFormula,
    /// The card is below the six, in short deck.
    NotInDeck,
    /// The line has a range such as `AKs`, a weight, or an unknown hand.
    Range,
    /// The line has only one hand, where equity needs two.
    OneHand,
    /// The suit stands before the rank, as in `H2`.
    SuitFirst,
    /// A rank is a number, as in `13c`.
    NumberedRank,
    /// Cards are written in words, as in `9 of Hearts`.
    Words,
    /// Cards are Unicode's playing cards.
    PlayingCardSymbol,
    /// This letter only looks like an ASCII one.
    LookAlike(char),
    /// This character stands between cards, but is no separator.
    #[non_exhaustive]
    Separator {
        /// The character, which is ASCII punctuation.
        character: char,
        /// Whether the line is legal if text is ignored.
        can_be_ignored: bool,
    },
    /// Text is ignored, and this word, which seems to hold cards, was skipped with it. It is quoted
    /// and escaped.
    SkippedCards(String),
    /// Two cards after a flop may be a hand, or the turn and the river.
    TurnAndRiver,
    /// The hands need marks between them, since the settings alone cannot say where each starts.
    UnclearHands,
    /// The line seems to be a table's header with these names, for [`Columns`](crate::Columns).
    Header(Vec<String>),
}

/// A setting of a [`Judge`](crate::Judge) to change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Do another job. The changes after this one are then all the settings that it needs.
    Job(Job),
    /// Play any one of these games.
    Game(Vec<Game>),
    /// Expect this number of players.
    Players(Players),
    /// Split the pots with a low.
    HiLo,
    /// Expect the board last, or first.
    BoardLast(bool),
    /// Skip words that are not cards.
    IgnoreText,
    /// Let a card be in several hands.
    SeparateDecks,
}
