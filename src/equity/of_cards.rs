//! The public functions for the equity of one deal.

use super::{Counter, Shares};
use crate::game::{DealError, Game, Job, MAX_SEATS, check_deal};
use crate::kernel::Backend;
use crate::poker::AsCards;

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

impl HandEquity {
    pub(super) fn new(shares: &Shares, seat: usize) -> Self {
        let share = if shares.boards > 0 { shares.equity(seat) } else { 0.0 };
        Self { wins: shares.wins[seat].into(), ties: shares.ties[seat].into(), share }
    }
}

impl Game {
    /// The exact equity of two to ten `hands`, given a `board` of 0, 3, 4 or 5 cards and the `dead`
    /// cards, which cannot come. For many deals there is [`Judge::equity`](crate::Judge::equity).
    ///
    /// ```
    /// use showdown::Game;
    ///
    /// let deal = Game::Holdem.parse_deal("9h5h2c KhQh KdQs")?;
    /// let equity = Game::Holdem.equity(deal.board, &deal.hands, [])?;
    /// assert_eq!((equity.boards, equity.hands[0].wins, equity.hands[0].ties), (990, 360, 630));
    /// assert_eq!(format!("{:.4}", equity.hands[0].share), "0.6818");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn equity(
        self,
        board: impl AsCards,
        hands: &[impl AsCards],
        dead: impl AsCards,
    ) -> Result<Equity, DealError> {
        equity(self, false, board, hands, dead)
    }

    /// Like [`equity`](Self::equity), but half of each pot goes to the best low of eight or better,
    /// if any hand has one.
    pub fn hi_lo_equity(
        self,
        board: impl AsCards,
        hands: &[impl AsCards],
        dead: impl AsCards,
    ) -> Result<Equity, DealError> {
        equity(self, true, board, hands, dead)
    }
}

/// Checks that the cards make a legal deal, and counts its boards.
fn equity(
    game: Game,
    hi_lo: bool,
    board: impl AsCards,
    hands: &[impl AsCards],
    dead: impl AsCards,
) -> Result<Equity, DealError> {
    let sets: Vec<_> = hands.iter().map(|own| own.to_set()).collect();
    let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
    require(game.board_cards() > 0, DealError::NoBoard(game))?;
    game.check_hi_lo(hi_lo)?;
    require((2..=MAX_SEATS).contains(&hands.len()), DealError::Players(hands.len()))?;
    require(sets.iter().all(|own| !own.is_empty()), DealError::HandSize(0))?;
    check_deal(Job::Equity, game, &board, hands, &dead)?;

    let mut counter = Counter::new(Backend::best(), game, hi_lo);
    let shares = counter.count(board.to_set(), &sets, dead.to_set());
    let hands = (0..hands.len()).map(|seat| HandEquity::new(&shares, seat)).collect();
    Ok(Equity { boards: shares.boards.into(), hands })
}
