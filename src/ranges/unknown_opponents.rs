//! One hand against opponents whose cards are unknown, by sampling.

use super::sample_sums::{BATCH, Winnings};
use super::sampling::stream_seed;
use super::tally::Sums;
use crate::dealing::LaneDealer;
use crate::engine::Evaluator;
use crate::game::{DealError, Deals, Job, MAX_SEATS, check_deal};
use crate::poker::{AsCards, Cards};

/// How to sample a hand's equity. By default it meets one opponent in 10,000 deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct SampleOptions {
    opponents: usize,
    samples: u64,
    seed: u64,
    stream: u64,
}

impl Default for SampleOptions {
    fn default() -> Self {
        Self { opponents: 1, samples: 10_000, seed: 0, stream: 0 }
    }
}

impl SampleOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the number of opponents: 1 to 9, as far as the deck allows.
    pub fn opponents(self, opponents: usize) -> Self {
        Self { opponents, ..self }
    }

    /// Sets how many deals are drawn. There is always at least one.
    pub fn samples(self, samples: u64) -> Self {
        Self { samples: samples.max(1), ..self }
    }

    /// Sets the seed. The same seed gives the same figures on any CPU.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Picks one of the seed's independent streams of deals. Give each of many hands its own, such as
    /// its index, so that their errors are independent.
    pub fn stream(self, stream: u64) -> Self {
        Self { stream, ..self }
    }
}

/// An estimate of a hand's equity.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SampledEquity {
    /// Its mean share of the pot, from 0 to 1.
    pub equity: f64,
    /// The standard error of `equity`.
    pub standard_error: f64,
}

impl Evaluator {
    /// Estimates the equity of `hand` against opponents with random cards, on a `board` of 0, 3, 4 or
    /// 5 cards and without the `dead` cards. An evaluator that is kept for many hands reuses its memory.
    ///
    /// ```
    /// use showdown::{Cards, Evaluator, Game, SampleOptions};
    ///
    /// let (aces, options) = ("As Ad".parse::<Cards>()?, SampleOptions::new().opponents(3));
    /// let mut evaluator = Evaluator::new(Game::Holdem);
    /// let found = evaluator.sampled_equity(Cards::EMPTY, aces, Cards::EMPTY, options)?;
    /// assert!((found.equity - 0.639).abs() < 4.0 * found.standard_error);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sampled_equity(
        &mut self,
        board: impl AsCards,
        hand: impl AsCards,
        dead: impl AsCards,
        options: SampleOptions,
    ) -> Result<SampledEquity, DealError> {
        if self.game.board_cards() == 0 {
            return Err(DealError::NoBoard(self.game));
        }
        check_deal(Job::Equity, self.game, &board, std::slice::from_ref(&hand), &dead)?;
        self.sample(board.to_set(), hand.to_set(), dead.to_set(), options)
    }

    fn sample(
        &mut self,
        board: Cards,
        hand: Cards,
        dead: Cards,
        SampleOptions { opponents, samples, seed, stream }: SampleOptions,
    ) -> Result<SampledEquity, DealError> {
        let (game, seats) = (self.game, opponents.saturating_add(1));
        let left = game.variant().ranking.deck - board - hand - dead;
        let to_come = game.board_cards() - board.len();
        if !(2..=MAX_SEATS).contains(&seats) {
            return Err(DealError::Players(seats));
        } else if left.len() < to_come + opponents * game.own_cards() {
            return Err(DealError::TooFewCardsLeft);
        }
        let spare = self.sampled_deals.take().filter(|deals| deals.seats() == seats);
        let mut deals =
            spare.unwrap_or_else(|| Deals::with_columns(Job::Judge, game, seats, true).into());
        let (mut dealer, mut sums) =
            (LaneDealer::new(left, stream_seed(seed, stream)), Sums::default());
        for done in (0..samples).step_by(BATCH) {
            let len = (samples - done).min(BATCH as u64) as usize;
            deals.clear();
            let mut parts = deals.room(BATCH).each_mut().map(|it| (game.own_cards(), &mut it[..]));
            parts[2..=seats].iter_mut().for_each(|(_, column)| column.fill(Cards::EMPTY));
            for (part, known) in [(0, (to_come, board)), (1, (0, hand))] {
                parts[part].0 = known.0;
                parts[part].1.fill(known.1);
            }
            dealer.deal(self.backend, len, &[], &mut parts[..=seats]);
            deals.keep(len, seats);
            sums.add(&Winnings::new(self.evaluate(&deals), 0).sums());
        }
        self.sampled_deals = Some(deals);
        let (equity, standard_error) = sums.equity();
        Ok(SampledEquity { equity, standard_error })
    }
}
