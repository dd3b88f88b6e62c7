//! An estimate from random deals, for questions with too many matchups.
//!
//! The deals are divided among tasks by their number alone. Each task has a random stream of its own,
//! and the tasks' sums are added in order, so the figures do not depend on the threads.
//!
//! A [`Proposal`] draws the hands that come from ranges, one deal at a time. The board and the hands
//! of `random` players are then dealt in vector lanes.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::equal_weights::sums_of;
use super::options::{RangeOptions, Split};
use super::proposal::{Dealer, Proposal};
use super::question::Question;
use super::tally::{Sums, Tally};
use super::work::Work;
use crate::dealing::{BLOCK, LaneDealer, Part};
use crate::engine::Evaluator;
use crate::errors::RangeError;
use crate::game::{Deals, Job, MAX_SEATS, Seats};
use crate::kernel::dispatch;
use crate::poker::Cards;

/// How many deals are drawn and evaluated at once.
pub(super) const BATCH: usize = 512;
const MAX_TASKS: u64 = 128;

/// The seed of one of the independent random streams that a user's `seed` stands for.
pub(super) fn stream_seed(seed: u64, stream: u64) -> u64 {
    SplitMix64::seed_from_u64(seed).next_u64().wrapping_add(stream)
}

/// Adds at least `samples` deals to `tally`. The question must have a deal.
pub(crate) fn add_samples(
    work: &Work,
    question: &Question,
    options: &RangeOptions,
    samples: u64,
    tally: &mut Tally,
) -> Result<(), RangeError> {
    let seed = |stream: usize| stream_seed(options.seed, stream as u64);
    let trials = Xoshiro256PlusPlus::seed_from_u64(seed(0));
    let proposal = Proposal::new(question, trials).ok_or(RangeError::Overlap)?;

    // A standard error from less than a batch of deals would not be reliable.
    let samples = samples.max(BATCH as u64);
    let tasks = samples.div_ceil(64 * BATCH as u64).min(MAX_TASKS);
    let mut tallies: Vec<_> = (0..tasks).map(|_| Tally::new(options.split)).collect();
    let progress = work.progress(samples);
    work.tasks(tallies.iter_mut().enumerate(), |(task, tally)| {
        let mut wanted = samples / tasks + u64::from((task as u64) < samples % tasks);
        let seeds = [1, 2].map(|nth| seed(2 * task + nth));
        let mut sampler = Sampler::new(work, question, &proposal, options.split, seeds);
        while wanted > 0 && !work.executor.is_cancelled() {
            let len = wanted.min(BATCH as u64) as usize;
            sampler.deal(len);
            sampler.add_batch(tally);
            wanted -= len as u64;
            progress(len as u64);
        }
    });
    tallies.iter().for_each(|part| tally.merge(part));
    Ok(())
}

/// One task's batch of deals.
struct Sampler<'a> {
    question: &'a Question,
    proposal: &'a Proposal,
    split: Option<Split>,
    evaluator: Evaluator,
    dealer: Dealer,
    lanes: LaneDealer,
    deals: Deals,
    /// For each deal: the cards of its ranged seats, its weight, and the first card added to its board.
    taken: [Cards; BATCH],
    weights: [f64; BATCH],
    next_cards: [Cards; BATCH],
}

impl<'a> Sampler<'a> {
    fn new(
        work: &Work,
        question: &'a Question,
        proposal: &'a Proposal,
        split: Option<Split>,
        seeds: [u64; 2],
    ) -> Self {
        Self {
            question,
            proposal,
            split,
            evaluator: Evaluator::with_engine(work.game, work.hi_lo, work.backend, None),
            dealer: Dealer::new(Xoshiro256PlusPlus::seed_from_u64(seeds[0])),
            lanes: LaneDealer::new(proposal.deck, seeds[1]),
            deals: Deals::with_columns(Job::Judge, work.game, question.ranges.len(), true),
            taken: [Cards::EMPTY; _],
            weights: [1.0; _],
            next_cards: [Cards::EMPTY; _],
        }
    }

    /// Replaces the batch by `len` new deals.
    fn deal(&mut self, len: usize) {
        let Self { question, proposal, .. } = *self;
        let (backend, seats) = (self.evaluator.backend, question.ranges.len());
        self.deals.clear();
        let [boards, hands @ ..] = self.deals.room(BATCH);
        boards.fill(question.board);
        hands.iter_mut().zip(proposal.known).for_each(|(column, hand)| column.fill(hand));

        // The lanes beyond the last deal also need legal cards.
        let has_ranged_seats = proposal.ranged_seats().next().is_some();
        let taken =
            &mut self.taken[..if has_ranged_seats { len.next_multiple_of(BLOCK) } else { 0 }];
        let (mut nth, mut matchup) = (0, proposal.known);
        dispatch!(backend, _isa => while nth < taken.len() {
            (taken[nth], self.weights[nth]) = proposal.draw(&mut self.dealer, &mut matchup);
            for seat in proposal.ranged_seats() {
                hands[seat][nth] = matchup[seat];
            }
            // The next attempt overwrites one that failed.
            nth += usize::from(self.weights[nth] > 0.0);
        });

        let next = usize::from(self.split == Some(Split::Card));
        self.next_cards.fill(Cards::EMPTY);
        let mut parts: Vec<Part> =
            vec![(next, &mut self.next_cards), (question.to_come() - next, boards)];
        let uniform =
            hands.iter_mut().enumerate().filter(|(seat, _)| proposal.uniform.contains(seat));
        parts.extend(uniform.map(|(seat, column)| (question.ranges[seat].own, &mut column[..])));
        parts.retain(|&(count, _)| count > 0);
        self.lanes.deal(backend, len, taken, &mut parts);
        if next > 0 {
            boards.iter_mut().zip(self.next_cards).for_each(|(board, card)| *board |= card);
        }
        self.deals.keep(len, seats);
    }

    /// Judges the batch, and adds it to `tally`.
    fn add_batch(&mut self, tally: &mut Tally) {
        /// What each of so many winners gets of half the pot.
        const HALF_SHARES: [f64; MAX_SEATS + 1] =
            array_of!(winners in MAX_SEATS + 1 => 0.5 / winners as f64);
        let (outcomes, seats) = (self.evaluator.evaluate(&self.deals), self.deals.seats());
        tally.samples += self.deals.len() as u64;
        if self.split.is_none() && self.proposal.has_equal_weights() {
            return (0..seats).for_each(|seat| tally.seats[seat].add(&sums_of(outcomes, seat)));
        }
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
            for seat in 0..seats {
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
    }
}
