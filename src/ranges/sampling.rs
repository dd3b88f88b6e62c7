//! An estimate from random deals, for questions with too many matchups.
//!
//! The deals are divided among tasks by their number alone. Each task has a random stream of its own,
//! and the tasks' sums are added in order, so the figures do not depend on the threads.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::options::{RangeOptions, Split};
use super::proposal::Proposal;
use super::question::Question;
use super::tally::{Sums, Tally};
use super::work::Work;
use crate::engine::Evaluator;
use crate::errors::RangeError;
use crate::game::{Deals, Job, MAX_SEATS, Seats};
use crate::poker::Cards;

/// How many deals are drawn and evaluated at once.
const BATCH: usize = 512;
const MAX_TASKS: u64 = 128;

/// Adds at least `samples` deals to `tally`. The question must have a deal.
pub(crate) fn add_samples(
    work: &Work,
    question: &Question,
    options: &RangeOptions,
    samples: u64,
    tally: &mut Tally,
) -> Result<(), RangeError> {
    let first_stream = SplitMix64::seed_from_u64(options.seed).next_u64();
    let stream =
        |nth: usize| Xoshiro256PlusPlus::seed_from_u64(first_stream.wrapping_add(nth as u64));
    let proposal = Proposal::new(question, stream(0)).ok_or(RangeError::Overlap)?;

    // A standard error from less than a batch of deals would not be reliable.
    let samples = samples.max(BATCH as u64);
    let tasks = samples.div_ceil(16 * BATCH as u64).min(MAX_TASKS);
    let mut tallies: Vec<_> = (0..tasks).map(|_| Tally::new(options.split)).collect();
    let progress = work.progress(samples);
    work.tasks(tallies.iter_mut().enumerate(), |(task, tally)| {
        let mut wanted = samples / tasks + u64::from((task as u64) < samples % tasks);
        let mut sampler = Sampler::new(work, question, options.split);
        let (mut dealer, mut deal) = proposal.dealer(stream(1 + task));
        while wanted > 0 && !work.executor.is_cancelled() {
            let len = wanted.min(BATCH as u64) as usize;
            sampler.deals.clear();
            let [boards, hands @ ..] = sampler.deals.room(len);
            for nth in 0..len {
                sampler.weights[nth] = loop {
                    let weight = proposal.draw(&mut dealer, &mut deal);
                    if weight > 0.0 {
                        break weight;
                    }
                };
                (boards[nth], sampler.next_cards[nth]) = (deal.board, deal.next_card);
                for (column, &hand) in hands[..sampler.seats].iter_mut().zip(&deal.hands) {
                    column[nth] = hand;
                }
            }
            sampler.add_batch(len, tally);
            wanted -= len as u64;
            progress(len as u64);
        }
    });
    tallies.iter().for_each(|part| tally.merge(part));
    Ok(())
}

/// One task's batch of deals.
struct Sampler {
    seats: usize,
    split: Option<Split>,
    evaluator: Evaluator,
    deals: Deals,
    weights: [f64; BATCH],
    next_cards: [Cards; BATCH],
}

impl Sampler {
    fn new(work: &Work, question: &Question, split: Option<Split>) -> Self {
        let seats = question.ranges.len();
        Self {
            seats,
            split,
            evaluator: Evaluator::with_engine(work.game, work.hi_lo, work.backend, None),
            deals: Deals::with_columns(Job::Judge, work.game, seats, true),
            weights: [0.0; _],
            next_cards: [Cards::EMPTY; _],
        }
    }

    /// Judges the `len` deals that have been written into the columns, and adds them to `tally`.
    fn add_batch(&mut self, len: usize, tally: &mut Tally) {
        /// What each of so many winners gets of half the pot.
        const HALF_SHARES: [f64; MAX_SEATS + 1] =
            array_of!(winners in MAX_SEATS + 1 => 0.5 / winners as f64);
        self.deals.keep(len, self.seats);
        let outcomes = self.evaluator.evaluate(&self.deals);
        let (highs, lows) = (outcomes.winners(), outcomes.low().unwrap_or(outcomes).winners());
        let rows = if self.split == Some(Split::Card) {
            &self.next_cards
        } else {
            self.deals.column(0).own
        };
        // Most pots go whole to one player. For those, the sums of `w` and `w²` by winner say all.
        let mut sole_wins = [[0.0; 2]; MAX_SEATS];
        for (((&high, &low), &weight), &row) in highs.iter().zip(lows).zip(&self.weights).zip(rows)
        {
            let halves = [high, if low.is_empty() { high } else { low }];
            if halves[0] == halves[1] && !high.is_tie() && self.split.is_none() {
                let [weights, squares] = &mut sole_wins[high.0.trailing_zeros() as usize];
                (*weights, *squares) = (*weights + weight, *squares + weight * weight);
                continue;
            }
            for seat in 0..self.seats {
                let part = |winners: Seats| {
                    if winners.contains(seat) { HALF_SHARES[winners.len()] } else { 0.0 }
                };
                let sums = Sums::of_sample(weight, part(halves[0]) + part(halves[1]));
                if seat == 0 { tally.add_first(row, &sums) } else { tally.seats[seat].add(&sums) }
            }
        }
        for (seat, [weight, squares]) in sole_wins.into_iter().enumerate() {
            tally.seats[seat].add(&Sums {
                weight,
                wins: weight,
                ties: 0.0,
                shares: weight,
                squares: [squares; 3],
            });
            if seat > 0 {
                tally.seats[0].add(&Sums {
                    weight,
                    squares: [squares, 0.0, 0.0],
                    ..Sums::default()
                });
            }
        }
        tally.samples += len as u64;
    }
}
