//! Parsing single cards and hands for the library's users.

use std::str::FromStr;

use super::explain::describe;
use super::fault::{Fault, Span};
use super::hint::{Hint, of_unknown_word};
use super::lines::{MAX_LINE, first_line};
use super::scan::Scan;
use super::syntax::Syntax;
use super::token::{Token, Tokenizer, read_card};
use crate::game::{Hand, Job};
use crate::poker::{Card, Cards};

/// Why some text is not a card, a hand or a deal.
///
/// ```
/// use showdown::{Hand, ParseErrorKind};
///
/// let error = "As Kd Qh Jc as".parse::<Hand>().unwrap_err();
/// assert_eq!(error.kind(), ParseErrorKind::Duplicate("As".parse().unwrap()));
/// assert_eq!(error.to_string(), r#"duplicate card "as""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseError {
    kind: ParseErrorKind,
    message: String,
    hint: Option<Box<Hint>>,
}

/// What is wrong with some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// A word is not a card.
    UnknownCard,
    /// This card is there twice.
    Duplicate(Card),
    /// The text has this number of cards, which is too few or too many.
    CardCount(usize),
    /// It is longer than a line may be.
    TooLong,
    /// The marks and gaps between the cards fit no deal, or leave the number of players unclear.
    Grouping,
}

impl ParseError {
    /// The error for a `fault` in the `text` of one card or one hand.
    pub(super) fn new(fault: Fault, text: &[u8]) -> Self {
        let hint = match fault {
            Fault::Unknown(word) => of_unknown_word(word.of(text), text),
            _ => None,
        };
        Self::in_syntax(fault, text, &one_hand(), hint)
    }

    /// The error for a `fault` in a `line` that was read in `syntax`.
    pub(super) fn in_syntax(
        fault: Fault,
        line: &[u8],
        syntax: &Syntax,
        hint: Option<Hint>,
    ) -> Self {
        let kind = match fault {
            Fault::Unknown(_) => ParseErrorKind::UnknownCard,
            Fault::Duplicate(word) => read_card(word.of(line))
                .map_or(ParseErrorKind::UnknownCard, |(card, _)| ParseErrorKind::Duplicate(card)),
            Fault::Count(cards) => ParseErrorKind::CardCount(cards.into()),
            Fault::TooLong => ParseErrorKind::TooLong,
            // The text is not a table's row, so every other fault is one of its layout.
            _ => ParseErrorKind::Grouping,
        };
        let mut message = String::new();
        describe(fault, line, syntax, &mut message).expect("a string takes any text");
        Self { kind, message, hint: hint.map(Box::new) }
    }

    /// What is wrong, for a program to match.
    pub fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// What probably went wrong, such as another notation, or another game that the text would suit.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_deref()
    }
}

fn one_hand() -> Syntax {
    Syntax { job: Job::Value, ..Syntax::DEFAULT }
}

impl Card {
    /// The cards of `text` in the order in which they are written, with any marks between them.
    /// A card may be repeated. A word that is not wholly cards ends the list with an error.
    ///
    /// ```
    /// use showdown::Card;
    ///
    /// let cards: Vec<Card> = Card::parse_list("[2c 10♦] AsKd").collect::<Result<_, _>>()?;
    /// assert_eq!(format!("{cards:?}"), "[2c, Td, As, Kd]");
    /// # Ok::<(), showdown::ParseError>(())
    /// ```
    #[inline]
    pub fn parse_list(text: &str) -> impl Iterator<Item = Result<Self, ParseError>> {
        CardList { text: text.as_bytes(), at: 0, word_start: 0 }
    }
}

/// The iterator of [`Card::parse_list`].
struct CardList<'a> {
    text: &'a [u8],
    at: usize,
    word_start: usize,
}

impl Iterator for CardList<'_> {
    type Item = Result<Card, ParseError>;

    // An item is as large as an error. Returning it through memory takes longer than reading a card.
    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (text, tokenizer) = (self.text, Tokenizer::get(false));
        while self.at < text.len() {
            if let Some((card, len)) = read_card(&text[self.at..]) {
                self.at += len;
                return Some(Ok(card));
            }
            self.at += match tokenizer.first(&text[self.at..]) {
                Token::Blank(len) => len.into(),
                Token::Bar | Token::FieldEnd => 1,
                _ => {
                    let len = tokenizer.end_of_word(text, self.at + 1) - self.word_start;
                    self.at = text.len();
                    return Some(Err(unknown_word(&text[self.word_start..], len)));
                }
            };
            self.word_start = self.at;
        }
        None
    }
}

/// The error for the word of `len` bytes that `text` starts with.
#[cold]
fn unknown_word(text: &[u8], len: usize) -> ParseError {
    ParseError::new(Fault::Unknown(Span::new(0..len)), text)
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match read_card(text.as_bytes()) {
            Some((card, len)) if len == text.len() => Ok(card),
            _ => Err(unknown_word(text.as_bytes(), text.len())),
        }
    }
}

impl FromStr for Cards {
    type Err = ParseError;

    /// Reads one line of any number of different cards. It may have its line end.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let line = text.trim_end_matches(['\r', '\n']).as_bytes();
        let (mut scan, end) = (Scan::new(one_hand()), first_line(line).0.len());
        let fault = match scan.line(line) {
            _ if end > MAX_LINE => Fault::TooLong,
            Err(fault) => fault,
            Ok(_) if end < line.len() => Fault::Unknown(Span::new(end..line.len())),
            Ok(_) => return Ok(scan.cards(0, scan.count)),
        };
        Err(ParseError::new(fault, line))
    }
}

impl FromStr for Hand {
    type Err = ParseError;

    /// Reads one line as `showdown value` does. It may have its line end.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cards: Cards = text.parse()?;
        Self::from_set(cards).ok_or_else(|| ParseError::new(Fault::Count(cards.len() as u16), b""))
    }
}
