//! The exact equities of a batch of deals.

use super::{HandEquity, Shares};

/// How each deal of a batch ends over all boards to come, from
/// [`Evaluator::equities`](crate::Evaluator::equities).
///
/// Its methods panic if there is no such deal or seat.
#[derive(Clone, Copy, Debug)]
pub struct Equities<'a> {
    shares: &'a [Shares],
    seats: usize,
}

impl<'a> Equities<'a> {
    pub(crate) fn new(shares: &'a [Shares], seats: usize) -> Self {
        Self { shares, seats }
    }

    /// On how many boards `deal` can end. It is 0 for a deal with no cards.
    pub fn boards(self, deal: usize) -> u64 {
        self.shares[deal].boards.into()
    }

    /// How `seat` fares in `deal`. An empty seat has only zeros.
    pub fn hand(self, deal: usize, seat: usize) -> HandEquity {
        assert!(seat < self.seats, "there is no such seat");
        HandEquity::new(&self.shares[deal], seat)
    }

    /// The mean share of the pot that `seat` gets in each deal.
    pub fn shares(self, seat: usize) -> impl ExactSizeIterator<Item = f64> + use<'a> {
        (0..self.shares.len()).map(move |deal| self.hand(deal, seat).share)
    }

    /// The counts of `deal` in whole numbers, from which text is rounded exactly.
    pub(crate) fn counts(self, deal: usize) -> &'a Shares {
        &self.shares[deal]
    }
}
