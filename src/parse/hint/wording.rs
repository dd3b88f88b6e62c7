//! Hints in the terms of the command line.

use std::fmt::{self, Display};

use super::{Change, Hint};
use crate::game::Job;
use crate::game::{Game, Players};

impl Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Settings(choices) => return write_choices(choices, f),
            Self::NotText => "not text, or UTF-16 with no byte-order mark",
            Self::FailedFormula => "a spreadsheet's formula has failed",
            Self::NotInDeck => "this game's deck does not have it",
            Self::Range => {
                "ranges, weights and unknown hands are not read, so give every player's cards"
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
                let or_else = if *can_be_ignored { ", or try --ignore-text" } else { "" };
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
        })
    }
}

/// Writes, for example, `try --game five or deuce-to-seven, or --players 3`.
fn write_choices(choices: &[Vec<Change>], f: &mut fmt::Formatter) -> fmt::Result {
    if let [only] = choices
        && only[..] == [Change::BoardLast(false)]
    {
        return f.write_str("leave out --board-last");
    }
    let game_of = |changes: &[Change]| {
        changes.iter().find_map(|it| if let Change::Game(game) = it { Some(*game) } else { None })
    };
    let differ_only_in_game = |a: &Vec<Change>, b: &Vec<Change>| {
        let is_alike = |pair: (&Change, &Change)| {
            pair.0 == pair.1 || matches!(pair, (Change::Game(_), Change::Game(_)))
        };
        a.len() == b.len() && a.iter().zip(b).all(is_alike)
    };
    for (nth, alike) in choices.chunk_by(differ_only_in_game).enumerate() {
        f.write_str(if nth == 0 { "try" } else { ", or" })?;
        let games: Vec<_> = alike.iter().filter_map(|changes| game_of(changes)).collect();
        let job = alike[0].iter().find(|change| matches!(change, Change::Job(_)));
        for change in &alike[0] {
            match (change, job, &games[..]) {
                (Change::Job(Job::Equity), ..) => f.write_str(" showdown equity")?,
                (Change::Job(Job::Value), ..) => f.write_str(" showdown value")?,
                (Change::Job(Job::Judge), ..) => f.write_str(" showdown")?,
                // Each command's default needs no option.
                (Change::Game(_), Some(Change::Job(Job::Equity)), [Game::Holdem])
                | (Change::Game(_), Some(Change::Job(Job::Value)), [Game::Stud])
                | (Change::Players(Players::Any), Some(Change::Job(Job::Equity)), _) => {}
                (Change::Game(_), ..) => write_games(&games, f)?,
                (Change::Players(Players::Exactly(players)), ..) => {
                    write!(f, " --players {players}")?
                }
                (Change::Players(Players::Any), ..) => f.write_str(" --players any")?,
                (Change::HiLo, ..) => f.write_str(" --hi-lo")?,
                (Change::BoardLast(true), ..) => f.write_str(" --board-last")?,
                (Change::BoardLast(false), ..) => f.write_str(" without --board-last")?,
                (Change::IgnoreText, ..) => f.write_str(" --ignore-text")?,
                (Change::SeparateDecks, ..) => f.write_str(" --separate-decks")?,
            }
        }
    }
    Ok(())
}

fn write_games(games: &[Game], f: &mut fmt::Formatter) -> fmt::Result {
    for (nth, game) in games.iter().enumerate() {
        let before = match nth {
            0 => " --game ",
            _ if nth + 1 == games.len() => " or ",
            _ => ", ",
        };
        write!(f, "{before}{}", game.name())?;
    }
    Ok(())
}
