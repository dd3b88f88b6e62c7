//! Settling a batch of deals.

use std::ops::Range;

use super::bets::Bets;
use super::rules::{Stakes, Values};
use crate::engine::Evaluator;
use crate::game::{DealError, Deals, RowError, Seats};

impl Evaluator {
    /// Judges `deals`, and writes the chips that each seat is paid, with side pots.
    ///
    /// `payouts` has an entry for each of the [`Bets`], which say what is a bet and what is dead
    /// money. A folded seat has its bet and no cards. A row's payouts add up to its chips. With deals
    /// for [`Job::Equity`](crate::Job::Equity), a board may be unfinished if no pot depends on it, as
    /// when all players but one have folded.
    ///
    /// Every seat of an illegal row is paid -1, and the first such row is returned as the error. The
    /// other rows are still paid. If the lengths do not fit the deals, every row is illegal.
    ///
    /// # Panics
    ///
    /// If the deals are of another game.
    ///
    /// ```
    /// use showdown::{Cards, Deals, Evaluator, Game};
    ///
    /// let mut deals = Deals::new(Game::Holdem, 4)?;
    /// let hands = ["As Ad".parse()?, "Kh Ks".parse()?, "Qh Qs".parse()?, Cards::EMPTY];
    /// deals.push("2c 7d 9h Js 3c".parse()?, &hands)?;
    /// let mut payouts = [0; 4];
    /// Evaluator::new(Game::Holdem).settle(&deals, &[30, 100, 250, 10], &mut payouts)?;
    /// assert_eq!(payouts, [100, 140, 150, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn settle<'a>(
        &mut self,
        deals: &Deals,
        bets: impl Into<Bets<'a>>,
        payouts: &mut [i64],
    ) -> Result<(), RowError> {
        self.pay_all(deals, bets.into(), payouts)
    }

    fn pay_all(&mut self, deals: &Deals, bets: Bets, payouts: &mut [i64]) -> Result<(), RowError> {
        let (outcomes, mut boards) = (self.evaluate_so_far(deals), Vec::new());
        let full_board = if deals.may_be_unfinished() { deals.game().board_cards() } else { 0 };
        for_each_row(deals, bets, payouts, -1, |runs, stakes, payouts| {
            boards.resize(runs.len(), Values::default());
            for (deal, values) in runs.zip(&mut boards) {
                stakes.check_board(deals.board(deal).len(), full_board)?;
                for (values, half) in values.iter_mut().zip(outcomes.halves()) {
                    let columns = &half.standings().values[..payouts.len()];
                    values.iter_mut().zip(columns).for_each(|(value, of)| *value = of[deal]);
                }
            }
            stakes.pots().for_each(|pot| _ = pot.pay(&boards, payouts));
            Ok(())
        })
    }
}

/// Has `pay` add up the `payouts` of each legal row of `bets`, given the deals that are its runs.
/// The payouts of any other row are set to `illegal`, and the first one's error is returned.
#[inline]
pub(super) fn for_each_row<T: Copy + Default>(
    deals: &Deals,
    bets: Bets,
    payouts: &mut [T],
    illegal: T,
    mut pay: impl FnMut(Range<usize>, Stakes, &mut [T]) -> Result<(), DealError>,
) -> Result<(), RowError> {
    let seats = deals.seats();
    let room = (payouts.len() == bets.bets.len()).then_some(());
    let room = room.ok_or(DealError::Payouts(payouts.len()));
    if let Err(cause) = bets.check_shape(deals.len(), seats).and(room) {
        payouts.fill(illegal);
        return Err(RowError { row: 0, cause });
    }
    payouts.fill(T::default());
    let hands: Vec<_> = (0..seats).map(|seat| deals.hands(seat)).collect();
    let mut result = Ok(());
    for (row, payouts) in payouts.chunks_exact_mut(seats).enumerate() {
        let runs = row * bets.runs..(row + 1) * bets.runs;
        let differs = |run| hands.iter().any(|seat| seat[run] != seat[runs.start]);
        let players = Seats::matching(seats, |seat| !hands[seat][runs.start].is_empty());
        let paid = if runs.clone().skip(1).any(differs) {
            Err(DealError::RunsDiffer)
        } else {
            bets.row(row, seats, players).and_then(|stakes| pay(runs, stakes, payouts))
        };
        if let Err(cause) = paid {
            payouts.fill(illegal);
            result = result.and(Err(RowError { row, cause }));
        }
    }
    result
}
