//! Who takes the pot, from a column of values for each seat. It knows no ranking.
//!
//! ```text
//! best      = the greatest value
//! runner-up = the greatest of the others, which in a tie is the same
//! winners   = the seats that have the best, unless that is 0
//! ```

use crate::kernel::{Backend, Isa, U16Vector, dispatch};

/// How a number of deals end by one ranking. Every column is padded to whole vectors.
#[derive(Clone, Default)]
pub(crate) struct Pot {
    /// A column for each seat, with 0 where it has no hand.
    pub values: Vec<Vec<u16>>,
    /// A bit for each seat that wins or ties, with seat 1 in the lowest.
    pub winners: Vec<u16>,
    pub best: Vec<u16>,
    pub runner_up: Vec<u16>,
    /// Why the best beats the runner-up, as the code of a [`Verdict`](crate::Verdict). Lows
    /// have none, since their ranks say why.
    pub verdicts: Vec<u16>,
}

impl Pot {
    /// Finds the winners, the best and the runner-up among the first `seats` columns of values.
    pub(super) fn award(&mut self, backend: Backend, seats: usize) {
        for column in [&mut self.winners, &mut self.best, &mut self.runner_up] {
            column.resize(self.values[0].len(), 0);
        }
        dispatch!(backend, isa => self.award_with(isa, seats));
    }

    #[inline(always)]
    fn award_with<I: Isa>(&mut self, isa: I, seats: usize) {
        let (first, others) = (&self.values[0], &self.values[1..seats]);
        for at in isa.vectors(first.len()) {
            let mut best = isa.load_words(&first[at..]);
            let (mut runner_up, mut seat) = (best.filled(0), best.filled(1));
            let mut winners = seat;
            for values in others {
                let value = isa.load_words(&values[at..]);
                seat = seat + seat;
                winners = winners.unless(value.exceeds(best)) | seat.unless(best.exceeds(value));
                runner_up = runner_up.max(best.min(value));
                best = best.max(value);
            }
            winners.unless(best.is_zero()).store(&mut self.winners[at..]);
            best.store(&mut self.best[at..]);
            runner_up.store(&mut self.runner_up[at..]);
        }
    }
}
