//! Who wins, from a column of values for each seat. The code is the same for every ranking.
//!
//! ```text
//! best      = the greatest value
//! runner-up = the greatest of the others, which in a tie is the same
//! winners   = the seats that have the best, unless that is 0
//! ```
//!
//! For the values 5, 9 and 9, the best and the runner-up are both 9, and the winners are `0b110`.

use crate::game::MAX_SEATS;
use crate::kernel::{Backend, Isa, U16Vector, dispatch};

/// How some deals end by one ranking. Every column in use is padded to whole vectors.
#[derive(Clone, Default)]
pub(crate) struct Standings {
    /// A column for each seat, with 0 where it has no hand.
    pub values: [Vec<u16>; MAX_SEATS],
    /// The bits of the [`Seats`](crate::Seats) that win or tie.
    pub winners: Vec<u16>,
    pub best: Vec<u16>,
    pub runner_up: Vec<u16>,
}

impl Standings {
    /// Finds the winners, the best and the runner-up among the first `seats` columns of values.
    pub(super) fn find_winners(&mut self, backend: Backend, seats: usize) {
        for column in [&mut self.winners, &mut self.best, &mut self.runner_up] {
            column.resize(self.values[0].len(), 0);
        }
        dispatch!(backend, isa => self.find_winners_with(isa, seats));
    }

    #[inline(always)]
    fn find_winners_with<I: Isa>(&mut self, isa: I, seats: usize) {
        let (first, others) = (&self.values[0], &self.values[1..seats.max(1)]);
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
