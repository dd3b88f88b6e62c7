//! Equity for the library's users.

use super::Counter;
use super::classes::BOARD;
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
    /// On how many it takes a part.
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

    /// The same with each pot split with the best low of eight or better.
    pub fn hi_lo_equity(
        self,
        board: &[Card],
        hands: &[impl AsRef<[Card]>],
        dead: &[Card],
    ) -> Result<Equity, DealError> {
        equity(self, true, board, &hands.iter().map(AsRef::as_ref).collect::<Vec<_>>(), dead)
    }
}

fn equity(
    game: Game,
    hi_lo: bool,
    board: &[Card],
    hands: &[&[Card]],
    dead: &[Card],
) -> Result<Equity, DealError> {
    let variant = game.variant();
    let unless = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
    unless(variant.board > 0, DealError::NoBoard(game))?;
    unless(!hi_lo || variant.allows_hi_lo(), DealError::NoHiLo(game))?;
    unless(variant.streets().contains(&board.len()), DealError::BoardSize(board.len()))?;
    unless((2..=MAX_SEATS).contains(&hands.len()), DealError::Players(hands.len()))?;

    let mut deck = Deck::of(game);
    let (dead, board) = (deck.take(dead)?, deck.take(board)?);
    let hand = |hand: &&[Card]| {
        unless(hand.len() == variant.own, DealError::HandSize(hand.len()))?;
        deck.take(hand)
    };
    let hands = hands.iter().map(hand).collect::<Result<Vec<_>, _>>()?;
    unless(board.len() + deck.left.len() >= BOARD, DealError::TooFewCardsLeft)?;

    let shares = Counter::new(Backend::best(), game, hi_lo).count(board, &hands, dead);
    let of_seat = |seat: usize| HandEquity {
        wins: shares.wins[seat].into(),
        ties: shares.ties[seat].into(),
        share: shares.equity(seat),
    };
    Ok(Equity { boards: shares.boards.into(), hands: (0..hands.len()).map(of_seat).collect() })
}
