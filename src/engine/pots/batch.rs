//! Settling a batch of deals.

use std::hint::select_unpredictable;

use super::{Bets, Level};
use crate::engine::Evaluator;
use crate::game::{DealError, Deals, MAX_SEATS, RowError, Seats};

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
        let outcomes = self.evaluate(deals);
        let halves = [Some(outcomes), outcomes.low()]
            .map(|half| half.map(|it| &it.standings().values[..seats]));
        let mut values = [[0; MAX_SEATS]; 2];
        payouts.fill(0);
        for (row, (bets, payouts)) in
            bets.chunks_exact(seats).zip(payouts.chunks_exact_mut(seats)).enumerate()
        {
            for (values, columns) in values.iter_mut().zip(halves.iter().flatten()) {
                values.iter_mut().zip(*columns).for_each(|(value, column)| *value = column[row]);
            }
            let players = Seats::matching(seats, |seat| values[0][seat] > 0);
            let bets = Bets::new(bets, players).map_err(|cause| RowError { row, cause })?;
            pay(bets, [&values[0][..seats], &values[1][..seats]], halves[1].is_some(), payouts);
        }
        Ok(())
    }
}

/// Pays every pot of one deal.
///
/// A player who alone has the best hand of those left wins each pot up to their own bet, so those pots
/// are paid as one. A pot is split on its own only in a tie or at hi-lo, where odd chips depend on it.
#[inline(always)]
fn pay(bets: Bets, values: [&[u16]; 2], hi_lo: bool, payouts: &mut [i64]) {
    let (mut below, mut paid) = (0, 0);
    while below < bets.top {
        // A key has a value and its seat, so that the greatest key names the winner.
        let (mut best, mut runner_up) = (0, 0);
        for (seat, (&bet, &value)) in (0..).zip(bets.bets.iter().zip(values[0])) {
            let key = select_unpredictable(bet > below, u32::from(value) << 16 | seat, 0);
            (best, runner_up) = (best.max(key), runner_up.max(best.min(key)));
        }
        let before = paid;
        if best >> 16 > runner_up >> 16 && !hi_lo {
            let winner = usize::from(best as u16);
            below = bets.bets[winner];
            paid = bets.chips_up_to(below);
            payouts[winner] += paid - before;
        } else {
            let contestants;
            (contestants, below) = bets.above(below);
            paid = bets.chips_up_to(below);
            Level { chips: paid - before, contestants }.pay(values, payouts);
        }
    }
}
