//! What each seat is paid on average, over every board that can still come.
//!
//! With the players sorted by their bets, highest first, the contestants of every pot are the first
//! few. So the equity counter evaluates all the hands once, and tallies each pot over a prefix of them.

use std::cmp::Reverse;

use super::batch::for_each_row;
use super::bets::Bets;
use super::rules::Stakes;
use crate::engine::Evaluator;
use crate::equity::{Contest, Shares};
use crate::game::{Deals, MAX_SEATS, RowError};
use crate::poker::Cards;

impl Evaluator {
    /// Like [`Self::settle`], but for boards that may be unfinished: it writes each seat's exact mean
    /// payout over every board that can still come. Odd chips are ignored. The cards of a player who
    /// cannot win a pot are still out of the deck. The payouts of an illegal row are NaN.
    ///
    /// # Panics
    ///
    /// Where [`Self::equities`] does.
    ///
    /// ```
    /// use showdown::{Deals, Evaluator, Game, Job};
    ///
    /// let mut deals = Deals::for_job(Job::Equity, Game::Holdem, 2)?;
    /// deals.push("9h 5h 2c".parse()?, &["Kh Qh".parse()?, "Kd Qs".parse()?])?;
    /// let mut payouts = [0.0; 2];
    /// Evaluator::new(Game::Holdem).expected_payouts(&deals, &[110, 150], &mut payouts)?;
    /// assert_eq!(payouts.map(f64::round), [150.0, 110.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn expected_payouts<'a>(
        &mut self,
        deals: &Deals,
        bets: impl Into<Bets<'a>>,
        payouts: &mut [f64],
    ) -> Result<(), RowError> {
        self.assert_has_equity(deals);
        for_each_row(deals, bets.into(), payouts, f64::NAN, |runs, stakes, payouts| {
            runs.clone().for_each(|deal| self.expect(deals, deal, stakes, payouts));
            payouts.iter_mut().for_each(|payout| *payout /= runs.len() as f64);
            Ok(())
        })
    }

    /// Adds to `payouts` what each seat can expect of the whole `stakes` in one `deal`.
    fn expect(&mut self, deals: &Deals, deal: usize, stakes: Stakes, payouts: &mut [f64]) {
        let mut seats = [0; MAX_SEATS];
        seats.iter_mut().zip(stakes.players.iter()).for_each(|(place, seat)| *place = seat);
        let seats = &mut seats[..stakes.players.len()];
        seats.sort_unstable_by_key(|&seat| Reverse(stakes.bets[seat]));
        let mut hands = [Cards::EMPTY; MAX_SEATS];
        hands.iter_mut().zip(&*seats).for_each(|(hand, &seat)| *hand = deals.hands(seat)[deal]);

        let (mut pots, mut chips, mut count) =
            ([(Contest::default(), Shares::default()); MAX_SEATS], [0.0; MAX_SEATS], 0);
        for level in stakes.pots() {
            match level.contestants.sole() {
                Some(seat) => payouts[seat] += level.chips as f64,
                None => {
                    (pots[count].0.seats, chips[count]) =
                        (level.contestants.len(), level.chips as f64);
                    count += 1;
                }
            }
        }
        let (board, hands, dead) = (deals.board(deal), &hands[..seats.len()], deals.dead(deal));
        match &mut pots[..count] {
            [] => {}
            // This is plain equity, for which the counter may have a table.
            [(contest, shares)] if contest.seats == hands.len() => {
                *shares = self.counter().count(board, hands, dead)
            }
            pots => self.counter().count_pots(board, hands, dead, pots),
        }
        for ((contest, shares), chips) in pots[..count].iter().zip(chips) {
            for (place, &seat) in seats[..contest.seats].iter().enumerate() {
                payouts[seat] += chips * shares.equity(place);
            }
        }
    }
}
