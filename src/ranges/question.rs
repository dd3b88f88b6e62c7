//! A question: ranges and a board, in the form that the methods need.

use crate::errors::RangeError;
use crate::game::{DealError, Deck, Game, HandRange, MAX_SEATS};
use crate::poker::{Cards, choose};

/// The cards on a full board.
pub(crate) const FULL_BOARD: usize = 5;

/// Some ranges and a board that are known to go together.
pub(crate) struct Question {
    /// They have only hands made of the cards that are `left`, and are scaled so that the product of
    /// several ranges' tiny weights does not underflow.
    pub ranges: Vec<HandRange>,
    /// The sum of each range's weights before that scaling.
    pub combos: [f64; MAX_SEATS],
    pub board: Cards,
    pub dead: Cards,
    /// The cards that are neither dead nor on the board.
    pub left: Cards,
}

impl Question {
    pub fn new(
        game: Game,
        ranges: &[HandRange],
        board: Cards,
        dead: Cards,
    ) -> Result<Self, RangeError> {
        let mut deck = Deck::of(game);
        if !(2..=MAX_SEATS).contains(&ranges.len()) {
            return Err(RangeError::Ranges(ranges.len()));
        }
        if ranges.iter().any(|range| (range.deck, range.own) != (deck.left, game.own_cards())) {
            return Err(RangeError::OtherGame);
        }
        if !game.variant().streets().contains(&board.len()) {
            return Err(RangeError::Board(DealError::BoardSize(board.len())));
        }
        deck.take(&dead).and_then(|_| deck.take(&board)).map_err(RangeError::Board)?;
        let ranges: Vec<_> = ranges.iter().map(|range| range.within(deck.left)).collect();
        let combos = std::array::from_fn(|seat| ranges.get(seat).map_or(0.0, HandRange::combos));
        let ranges = ranges.into_iter().map(HandRange::normalized).collect();
        Ok(Self { ranges, combos, board, dead, left: deck.left })
    }

    /// The same question after one more `card` has come.
    pub fn after(&self, card: Cards) -> Self {
        let (board, left) = (self.board | card, self.left - card);
        Self {
            ranges: self.ranges.iter().map(|range| range.within(left)).collect(),
            board,
            left,
            ..*self
        }
    }

    pub fn to_come(&self) -> usize {
        FULL_BOARD - self.board.len()
    }

    /// How many cards the hands of a matchup have together.
    pub fn own_cards(&self) -> usize {
        self.ranges.len() * self.ranges[0].own
    }

    /// In how many ways the board can be completed for one matchup.
    pub fn boards(&self) -> usize {
        self.left.len().checked_sub(self.own_cards()).map_or(0, |left| choose(left, self.to_come()))
    }
}
