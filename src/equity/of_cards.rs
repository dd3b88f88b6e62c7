//! The public functions for the equity of one deal, given as slices of cards.

use super::Counter;
use super::classes::FULL_BOARD;
use crate::game::{DealError, Deck, Game, MAX_SEATS};
use crate::kernel::Backend;
use crate::poker::Card;

/// How a deal ends, over every board that the rest of the deck can complete.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Equity {
    /// How many such boards there are.
    pub boards: u64,
    /// How each hand fares, in the order in which they were given.
    pub hands: Vec<HandEquity>,
}

/// How one hand fares.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HandEquity {
    /// On how many boards it takes the whole pot.
    pub wins: u64,
    /// On how many boards it takes a part of the pot, but not all of it.
    pub ties: u64,
    /// Its mean share of the pot, from 0 to 1.
    pub share: f64,
}

impl Game {
    /// The exact equity of two to ten `hands`, given a `board` of 0, 3, 4 or 5 cards and the `dead`
    /// cards, which cannot come. For many deals there is [`Judge::equity`](crate::Judge::equity).
    ///
    /// ```
    /// use showdown::{Card, Game};
    ///
    /// let cards = |text: &str| text.split(' ').map(str::parse).collect::<Result<Vec<Card>, _>>();
    /// let equity = Game::Holdem.equity(&cards("9h 5h 2c")?, &[cards("Kh Qh")?, cards("Kd Qs")?], &[])?;
    /// assert_eq!((equity.boards, equity.hands[0].wins, equity.hands[0].ties), (990, 360, 630));
    /// assert_eq!(format!("{:.4}", equity.hands[0].share), "0.6818");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn equity(
        self,
        board: &[Card],
        hands: &[impl AsRef<[Card]>],
        dead: &[Card],
    ) -> Result<Equity, DealError> {
        equity(self, false, board, &hands.iter().map(AsRef::as_ref).collect::<Vec<_>>(), dead)
    }

    /// Like [`equity`](Self::equity), but half of each pot goes to the best low of eight or better,
    /// if any hand has one.
    pub fn hi_lo_equity(
        self,
        board: &[Card],
        hands: &[impl AsRef<[Card]>],
        dead: &[Card],
    ) -> Result<Equity, DealError> {
        equity(self, true, board, &hands.iter().map(AsRef::as_ref).collect::<Vec<_>>(), dead)
    }
}

/// Checks that the cards make a legal deal, and counts its boards.
fn equity(
    game: Game,
    hi_lo: bool,
    board: &[Card],
    hands: &[&[Card]],
    dead: &[Card],
) -> Result<Equity, DealError> {
    let variant = game.variant();
    let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
    require(variant.board > 0, DealError::NoBoard(game))?;
    require(!hi_lo || variant.allows_hi_lo(), DealError::NoHiLo(game))?;
    require(variant.streets().contains(&board.len()), DealError::BoardSize(board.len()))?;
    require((2..=MAX_SEATS).contains(&hands.len()), DealError::Players(hands.len()))?;

    let mut deck = Deck::of(game);
    let (dead, board) = (deck.take(dead)?, deck.take(board)?);
    let hand = |hand: &&[Card]| {
        require(hand.len() == variant.own, DealError::HandSize(hand.len()))?;
        deck.take(hand)
    };
    let hands = hands.iter().map(hand).collect::<Result<Vec<_>, _>>()?;
    require(board.len() + deck.left.len() >= FULL_BOARD, DealError::TooFewCardsLeft)?;

    let shares = Counter::new(Backend::best(), game, hi_lo).count(board, &hands, dead);
    let of_seat = |seat: usize| HandEquity {
        wins: shares.wins[seat].into(),
        ties: shares.ties[seat].into(),
        share: shares.equity(seat),
    };
    Ok(Equity { boards: shares.boards.into(), hands: (0..hands.len()).map(of_seat).collect() })
}
