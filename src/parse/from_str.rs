//! Parsing single cards and hands for the library's users.

use std::fmt;
use std::str::FromStr;

use super::fault::Fault;
use super::grammar::{Rules, parse_line, read_card};
use crate::poker::{Card, Hand};

/// Why some text is not a card or a hand.
///
/// ```
/// let error = "As Kd Qh Jc as".parse::<showdown::Hand>().unwrap_err();
/// assert_eq!(error.to_string(), r#"duplicate card "as""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(String);

impl ParseError {
    fn new(fault: Fault) -> Self {
        Self(fault.to_string())
    }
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
            Some((card, [])) => Ok(card),
            _ => Err(ParseError::new(Fault::Unknown(text.as_bytes()))),
        }
    }
}

impl FromStr for Hand {
    type Err = ParseError;

    /// Reads one line as `showdown value` does. It may have its line end.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let line = text.trim_end_matches(['\r', '\n']).as_bytes();
        match parse_line(line, Rules::Single).map_err(ParseError::new)? {
            Some([cards, _]) => Ok(Self(cards)),
            None => Err(ParseError::new(Fault::Count { found: 0, rules: Rules::Single })),
        }
    }
}
