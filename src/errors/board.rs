//! Why a question about all the hands on a board has no answer.

use crate::game::{DealError, Game};
use crate::poker::Cards;

/// Why a [`Board`](crate::Board) cannot be made, or cannot answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// This game does not have two own cards and a board.
    #[error("arrays of all hands are only for holdem and short-deck, and not for {0}")]
    Game(Game),
    /// The board or the dead cards cannot have been dealt.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// This hand's weight is negative, infinite or NaN.
    #[error("the weight of {0} is negative, infinite or NaN")]
    Weight(Cards),
    /// This hand's weight cannot be written in the notation of ranges.
    #[error("the weight of {0} is not from 0 to 1")]
    WeightBeyondOne(Cards),
    /// Histograms were asked for, and the board is no flop or turn.
    #[error("histograms need a board of 3 or 4 cards")]
    NoRiverToCome,
    /// This number of counts is not one or more bins for each hand.
    #[error("{0} counts are not one or more bins for each of 1,326 hands")]
    Bins(usize),
}

impl BoardError {
    pub(crate) fn check_game(game: Game) -> Result<(), Self> {
        if game.own_cards() == 2 && game.board_cards() > 0 { Ok(()) } else { Err(Self::Game(game)) }
    }
}
