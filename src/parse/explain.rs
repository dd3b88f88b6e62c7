//! Saying what is wrong with a line.

use std::fmt::{self, Write};

use bstr::ByteSlice;

use super::fault::Fault;
use super::hint::{HintFinder, Limits};
use super::syntax::Syntax;
use crate::game::Job;

/// Composes messages. Each is one line of printable text, whatever the input held.
pub(crate) struct Explainer {
    syntax: Syntax,
    hints: HintFinder,
    message: String,
}

impl Explainer {
    pub fn new(syntax: Syntax, limits: Limits) -> Self {
        Self { syntax, hints: HintFinder::new(syntax, limits), message: String::new() }
    }

    /// The message for `fault` in `line`, with a hint if there is one. The hint depends on whether
    /// the line `follows_a_deal` that was legal.
    pub fn explain(&mut self, fault: Fault, line: &[u8], follows_a_deal: bool) -> &str {
        self.message.clear();
        let hint = self.hints.find(fault, line, follows_a_deal);
        describe(fault, line, &self.syntax, &mut self.message)
            .and_then(|()| hint.map_or(Ok(()), |hint| write!(self.message, "; {hint}")))
            .expect("a string takes any text");
        &self.message
    }
}

/// Writes the part of a message that is the same in every release.
pub(super) fn describe(
    fault: Fault,
    line: &[u8],
    syntax: &Syntax,
    out: &mut String,
) -> fmt::Result {
    let mut quote = |what: &str, text: &[u8]| {
        out.push_str(what);
        Quoted { text, columns: 32 }.write(out)
    };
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
    }
}

/// Input in quotes, escaped, and cut short after so many columns.
pub(crate) struct Quoted<'a> {
    pub text: &'a [u8],
    pub columns: usize,
}

impl Quoted<'_> {
    pub fn write(&self, out: &mut String) -> fmt::Result {
        const ESCAPED_BYTE: usize = r"\xff".len();
        // Most faults are short words that need no escapes, and a file may have millions.
        if self.text.len() <= self.columns && self.text.iter().all(u8::is_ascii_alphanumeric) {
            out.push('"');
            out.extend(self.text.iter().copied().map(char::from));
            return out.write_char('"');
        }
        let mut columns = 0;
        let cut = self.text.char_indices().find(|&(start, end, character)| {
            columns += match character {
                ' '..='~' | '♠'..='♧' => character.escape_debug().len(),
                char::REPLACEMENT_CHARACTER => (end - start) * ESCAPED_BYTE,
                _ => character.escape_debug().len().max(ESCAPED_BYTE),
            };
            columns > self.columns
        });
        match cut {
            Some((end, ..)) => write!(out, "{:?}...", self.text[..end].as_bstr()),
            None => write!(out, "{:?}", self.text.as_bstr()),
        }
    }
}
