//! Parsing single cards and hands for the library's users.

use std::fmt;
use std::str::FromStr;

use super::explain::describe;
use super::fault::{Fault, Span};
use super::grammar::Grammar;
use super::syntax::{Line, Syntax};
use super::token::read_card;
use crate::game::Hand;
use crate::lines::first_line;
use crate::poker::Card;

/// Why some text is not a card or a hand.
///
/// ```
/// let error = "As Kd Qh Jc as".parse::<showdown::Hand>().unwrap_err();
/// assert_eq!(error.to_string(), r#"duplicate card "as""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(String);

impl ParseError {
    fn new(fault: Fault, text: &[u8]) -> Self {
        let mut message = String::new();
        describe(fault, text, &one_hand(), &mut message).expect("a string takes any text");
        Self(message)
    }
}

fn one_hand() -> Syntax {
    Syntax { line: Line::Hand, ..Syntax::DEFAULT }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match read_card(text.as_bytes()) {
            Some((card, len)) if len == text.len() => Ok(card),
            _ => Err(ParseError::new(Fault::Unknown(Span::new(0..text.len())), text.as_bytes())),
        }
    }
}

impl FromStr for Hand {
    type Err = ParseError;

    /// Reads one line as `showdown value` does. It may have its line end.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let line = text.trim_end_matches(['\r', '\n']).as_bytes();
        let mut grammar = Grammar::new(one_hand());
        let fault = match grammar.read(line) {
            (Err(fault), _) => fault,
            (_, len) if len < line.len() => {
                Fault::Unknown(Span::new(first_line(line).0.len()..line.len()))
            }
            (Ok(true), _) => return Ok(Self(grammar.scan.cards(0, grammar.layout.own))),
            (Ok(false), _) => Fault::Count(0),
        };
        Err(ParseError::new(fault, line))
    }
}
