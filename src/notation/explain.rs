//! Saying what is wrong with a line.

use std::fmt::{self, Write};

use super::fault::Fault;
use super::syntax::Syntax;
use crate::base::{Quoted, plural};
use crate::game::Job;

/// Writes the cause of a `fault` in `line`, in words that are the same in every release. It is one
/// line of printable text, whatever the input held.
pub(crate) fn describe(
    fault: Fault,
    line: &[u8],
    syntax: &Syntax,
    out: &mut dyn Write,
) -> fmt::Result {
    let mut quote = |what: &str, text: &[u8]| write!(out, "{what}{}", Quoted { text, columns: 32 });
    match fault {
        Fault::TooLong => out.write_str("line too long"),
        Fault::Unclear => out.write_str("the number of players is unclear"),
        Fault::DifferentDeal => out.write_str("the cards are grouped as a different deal"),
        Fault::Unknown(word) => quote("unknown card ", word.of(line)),
        Fault::Duplicate(card) => quote("duplicate card ", card.of(line)),
        Fault::Count(found) => match syntax.loose_cards() {
            Some(legal) if legal.start() < legal.end() => {
                write!(out, "expected {} to {} cards, found {found}", legal.start(), legal.end())
            }
            _ if syntax.seats().count() > 1 || syntax.job == Job::Equity => {
                write!(out, "no deal has {found} cards")
            }
            _ => write!(out, "expected {} cards, found {found}", syntax.most_cards()),
        },
        Fault::Misplaced { written: Some(mark), after } => {
            write!(out, "misplaced {:?} after card {after}", char::from(mark).to_string())
        }
        Fault::Misplaced { written: None, after } => {
            write!(out, "misplaced gap after card {after}")
        }
        Fault::UnclosedQuote => out.write_str("unclosed quote"),
        Fault::FieldCount { expected, found } => {
            write!(out, "expected {expected} fields, found {found}")
        }
        Fault::SeatSize { seat, cards } => {
            let (seat, own) = (seat + 1, syntax.game.own_cards());
            write!(out, "seat {seat} has {cards} card{}, not {own}", plural(cards))
        }
        Fault::BoardSize(cards) => {
            let legal = if syntax.job == Job::Equity { "0, 3, 4 or 5" } else { "5" };
            write!(out, "the board has {cards} card{}, not {legal}", plural(cards))
        }
        Fault::GapInBoard => out.write_str("the board has an empty column before a filled one"),
        Fault::TooFewHands => out.write_str("fewer than two hands"),
    }
}
