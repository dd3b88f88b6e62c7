//! Hints in words.

use std::fmt::{self, Display};

use super::{Change, Hint};
use crate::errors::columns::list;
use crate::game::{Job, Players};

impl Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Settings(choices) => return write_choices(choices, f),
            Self::NotText => "not text, or UTF-16 with no byte-order mark",
            Self::FailedFormula => "a spreadsheet's formula has failed",
            Self::NotInDeck => "this game's deck does not have it",
            Self::Range => {
                "only a question about ranges may have ranges, weights and unknown hands"
            }
            Self::OneHand => "equity needs the cards of two players or more",
            Self::SuitFirst => "the rank comes first, as in 2h",
            Self::NumberedRank => "ranks are 2 to 10, J, Q, K and A, as in Kc",
            Self::Words => "write cards as a rank and a suit letter, as in 9h",
            Self::PlayingCardSymbol => {
                "write Unicode's playing cards as a rank and a suit, as in As"
            }
            Self::LookAlike(letter) => {
                return write!(f, "U+{:04X} is not an ASCII letter", u32::from(*letter));
            }
            Self::Separator { character, can_be_ignored } => {
                let or_else = if *can_be_ignored { ", or try ignoring text" } else { "" };
                return write!(
                    f,
                    "\"{character}\" does not separate cards, so use a space{or_else}"
                );
            }
            Self::SkippedCards(word) => {
                return write!(f, "{word} is skipped as text, so set off any cards in it");
            }
            Self::TurnAndRiver => {
                "the two cards after the flop may be a hand, so write the whole board as one word, \
                 first or last"
            }
            Self::UnclearHands => "set off each hand, and write the board as one word",
            Self::Header(names) => {
                return write!(f, "if this is a header, name the seats among {}", list(names));
            }
        })
    }
}

/// Writes, for example, `try the game five or deuce-to-seven, or 3 players`.
fn write_choices(choices: &[Vec<Change>], f: &mut fmt::Formatter) -> fmt::Result {
    let words = |changes: &Vec<Change>| {
        changes.iter().map(Change::to_string).collect::<Vec<_>>().join(" and ")
    };
    write!(f, "try {}", choices.iter().map(words).collect::<Vec<_>>().join(", or "))
}

impl Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Job(Job::Judge) => "judging",
            Self::Job(Job::Value) => "valuing one hand",
            Self::Job(Job::Equity) => "counting equity",
            Self::Game(games) => {
                let names: Vec<_> = games.iter().map(|game| game.name()).collect();
                return write!(f, "the game {}", names.join(" or "));
            }
            Self::Players(Players::Exactly(players)) => return write!(f, "{players} players"),
            Self::Players(Players::Any) => "any number of players",
            Self::HiLo => "hi-lo",
            Self::BoardLast(true) => "the board last",
            Self::BoardLast(false) => "the board first",
            Self::IgnoreText => "ignoring text",
            Self::SeparateDecks => "separate decks",
        })
    }
}
