//! Parsing one line into a deal, for the library's users.

use super::fault::{Fault, Span};
use super::grammar::Grammar;
use super::hint::{HintFinder, Limits};
use super::lines::first_line;
use super::{ParseError, Syntax};
use crate::game::{Game, Job, Players};
use crate::poker::Cards;

/// The cards of one line, from [`Game::parse_deal`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The shared cards. There are none before the flop, or in a game without a board.
    pub board: Cards,
    /// Each player's own cards, in the order in which they are written.
    pub hands: Vec<Cards>,
}

impl Game {
    /// Reads one line as a file's line is read with [`Players::Any`]: the board, and then two to ten
    /// hands. In a game with a board, it may have 0, 3, 4 or 5 cards.
    ///
    /// The line may have its line end. A line with no cards is an error, and so is a second line.
    ///
    /// ```
    /// use showdown::{Game, ParseErrorKind};
    ///
    /// let deal = Game::Holdem.parse_deal("2c7d9hJs3c AsAd KhQs")?;
    /// let showdown = Game::Holdem.judge(deal.board, &deal.hands)?;
    /// assert_eq!(showdown.to_string(), "Hand 1 wins: Pair beats High Card");
    ///
    /// let error = Game::Holdem.parse_deal("9h5h2c KhQh KhQs").unwrap_err();
    /// assert_eq!(error.kind(), ParseErrorKind::Duplicate("Kh".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_deal(self, line: &str) -> Result<Deal, ParseError> {
        let job = if self.board_cards() > 0 { Job::Equity } else { Job::Judge };
        let syntax = Syntax { job, game: self, players: Players::Any, ..Syntax::DEFAULT };
        let line = line.trim_end_matches(['\r', '\n']).as_bytes();
        let (mut grammar, end) = (Grammar::new(syntax), first_line(line).0.len());
        let fault = match grammar.read(line).0 {
            Err(fault) => fault,
            Ok(_) if end < line.len() => {
                let rest = &line[end..];
                return Err(ParseError::new(Fault::Unknown(Span::new(0..rest.len())), rest));
            }
            Ok(false) => Fault::Count(0),
            Ok(true) => {
                let hands = (0..grammar.layout.players).map(|seat| grammar.hand(seat)).collect();
                return Ok(Deal { board: grammar.board(), hands });
            }
        };
        let hint = HintFinder::new(syntax, Limits::default()).find(fault, &line[..end], false);
        Err(ParseError::in_syntax(fault, line, &syntax, hint))
    }
}
