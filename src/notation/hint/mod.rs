//! Hints: what probably caused a fault, or what would mend it.
//!
//! A hint either names other settings under which the line is legal, which [`search`] finds by
//! reading the line again, or says which [`notation`] the line seems to use.

mod notation;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use self::notation::of_unknown_word;
pub(crate) use self::search::{HintFinder, Limits};
use crate::base::join;
use crate::errors::columns::list;
use crate::game::{Game, Job, Players};

/// What probably went wrong with an illegal line, or what would make it legal.
///
/// It displays as a phrase for people. Which hint a line gets may change between releases.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[non_exhaustive]
pub enum Hint {
    /// The line is legal after any one of these lists of changes.
    #[display("try {}", join(_0.iter().map(|changes| join(changes, " and ")), ", or "))]
    Settings(Vec<Vec<Change>>),
    /// The input is binary, or UTF-16 with no byte-order mark.
    #[display("not text, or UTF-16 with no byte-order mark")]
    NotText,
    /// A spreadsheet's error stands where cards should.
    #[display("a spreadsheet's formula has failed")]
    FailedFormula,
    /// The card is below the six, in short deck.
    #[display("this game's deck does not have it")]
    NotInDeck,
    /// The line has a range such as `AKs`, a weight, or an unknown hand.
    #[display("only a question about ranges may have ranges, weights and unknown hands")]
    Range,
    /// The line has only one hand, where equity needs two.
    #[display("equity needs the cards of two players or more")]
    OneHand,
    /// The suit stands before the rank, as in `H2`.
    #[display("the rank comes first, as in 2h")]
    SuitFirst,
    /// A rank is a number, as in `13c`.
    #[display("ranks are 2 to 10, J, Q, K and A, as in Kc")]
    NumberedRank,
    /// Cards are written in words, as in `9 of Hearts`.
    #[display("write cards as a rank and a suit letter, as in 9h")]
    Words,
    /// Cards are Unicode's playing cards.
    #[display("write Unicode's playing cards as a rank and a suit, as in As")]
    PlayingCardSymbol,
    /// This letter only looks like an ASCII one.
    #[display("U+{:04X} is not an ASCII letter", u32::from(*_0))]
    LookAlike(char),
    /// This character stands between cards, but is no separator.
    #[non_exhaustive]
    #[display(
        "\"{character}\" does not separate cards, so use a space{}",
        if *can_be_ignored { ", or try ignoring text" } else { "" }
    )]
    Separator {
        /// The character, which is ASCII punctuation.
        character: char,
        /// Whether the line is legal if text is ignored.
        can_be_ignored: bool,
    },
    /// Text is ignored, and this word, which seems to hold cards, was skipped with it. It is quoted
    /// and escaped.
    #[display("{_0} is skipped as text, so set off any cards in it")]
    SkippedCards(String),
    /// Two cards after a flop may be a hand, or the turn and the river.
    #[display(
        "the two cards after the flop may be a hand, so write the whole board as one word, \
         first or last"
    )]
    TurnAndRiver,
    /// The hands need marks between them, since the settings alone cannot say where each starts.
    #[display("set off each hand, and write the board as one word")]
    UnclearHands,
    /// The line seems to be a table's header with these names, for [`Columns`](crate::Columns).
    #[display("if this is a header, name the seats among {}", list(_0))]
    Header(Vec<String>),
    /// The line is from a site's hand history.
    #[display("this is a hand history, which `showdown history` or `showdown.histories` reads")]
    History,
}

/// A setting of a [`Judge`](crate::Judge) to change.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[non_exhaustive]
pub enum Change {
    /// Do another job. The changes after this one are then all the settings that it needs.
    #[display("{}", match _0 {
        Job::Judge => "judging",
        Job::Value => "valuing one hand",
        Job::Equity => "counting equity",
    })]
    Job(Job),
    /// Play any one of these games.
    #[display("the game {}", join(_0, " or "))]
    Game(Vec<Game>),
    /// Expect this number of players.
    #[display("{} players", match _0 {
        Players::Exactly(players) => players.to_string(),
        Players::Any => "any number of".to_owned(),
    })]
    Players(Players),
    /// Split the pots with a low.
    #[display("hi-lo")]
    HiLo,
    /// Expect the board last, or first.
    #[display("the board {}", if *_0 { "last" } else { "first" })]
    BoardLast(bool),
    /// Skip words that are not cards.
    #[display("ignoring text")]
    IgnoreText,
    /// Let a card be in several hands.
    #[display("separate decks")]
    SeparateDecks,
}
