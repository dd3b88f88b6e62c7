//! Settling a batch of deals.

use bytemuck::Zeroable;

use super::Bets;
use super::block::{Block, ROWS};
use crate::engine::Evaluator;
use crate::game::{DealError, Deals, RowError, Seats};
use crate::kernel::dispatch;

impl Deals {
    /// Fails unless `bets`, which has all the chips that each seat put in, can be those of `deal`.
    /// This finds every illegal row, where [`Evaluator::settle`] stops at the first.
    ///
    /// # Panics
    ///
    /// If there is no such deal.
    pub fn check_bets(&self, deal: usize, bets: &[i64]) -> Result<(), DealError> {
        self.bets_of(deal, bets).map(drop)
    }

    pub(super) fn bets_of<'a>(&self, deal: usize, bets: &'a [i64]) -> Result<Bets<'a>, DealError> {
        if bets.len() != self.seats() {
            return Err(DealError::Bets(bets.len()));
        }
        Bets::new(bets, Seats::matching(self.seats(), |seat| !self.hands(seat)[deal].is_empty()))
    }
}

impl Evaluator {
    /// Judges `deals`, and writes the chips that each seat is paid, with side pots.
    ///
    /// `bets` and `payouts` have an entry for each seat of each deal, deal by deal. A bet is all that a
    /// seat put in, in the smallest chip. A folded seat has its bet and no cards. Seat 0 is the first to
    /// the left of the button, and so the first to get an odd chip. A deal's payouts add up to its bets.
    ///
    /// It stops at the first deal whose bets are illegal, and has then paid the deals before it.
    ///
    /// # Panics
    ///
    /// Where [`Self::evaluate`] does, and if either slice has another length.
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
    pub fn settle(
        &mut self,
        deals: &Deals,
        bets: &[i64],
        payouts: &mut [i64],
    ) -> Result<(), RowError> {
        let seats = deals.seats();
        assert!(
            [bets.len(), payouts.len()] == [deals.len() * seats; 2],
            "each seat of each deal needs an entry"
        );
        let backend = self.backend;
        let outcomes = self.evaluate(deals);
        let halves = [Some(outcomes), outcomes.low()]
            .map(|half| half.map(|it| &it.standings().values[..seats]));
        let paid = dispatch!(backend, _isa => pay(seats, halves, bets, payouts));
        let Some(refused) = bets.chunks_exact(seats).nth(paid) else { return Ok(()) };
        let cause = deals.check_bets(paid, refused).expect_err("both checks have the same rules");
        Err(RowError { row: paid, cause })
    }
}

/// Pays the deals up to the first whose bets are illegal, and returns how many it paid. `halves` has
/// a column of values for each seat: for the high half, and at hi-lo for the low.
#[inline(always)]
fn pay(seats: usize, halves: [Option<&[Vec<u16>]>; 2], bets: &[i64], payouts: &mut [i64]) -> usize {
    let (mut block, mut paid) = (Block::zeroed(), 0);
    for (bets, payouts) in bets.chunks(ROWS * seats).zip(payouts.chunks_mut(ROWS * seats)) {
        // The last block may be short. Its other rows keep earlier deals, whose payouts are not used.
        let rows = bets.len() / seats;
        for (wide, narrow) in block.values.iter_mut().zip(halves.iter().flatten()) {
            for (wide, narrow) in wide.iter_mut().zip(*narrow) {
                for (wide, &narrow) in wide.iter_mut().zip(&narrow[paid..][..rows]) {
                    *wide = narrow.into();
                }
            }
        }
        for (row, bets) in (0..ROWS).zip(bets.chunks_exact(seats)) {
            block.bets.iter_mut().zip(bets).for_each(|(column, &bet)| column[row] = bet);
        }
        let legal = block.pay(seats, halves[1].is_some()).min(rows);
        for (row, payouts) in (0..legal).zip(payouts.chunks_exact_mut(seats)) {
            payouts.iter_mut().zip(&block.payouts).for_each(|(out, column)| *out = column[row]);
        }
        paid += legal;
        if legal < rows {
            break;
        }
    }
    paid
}
