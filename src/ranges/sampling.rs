//! An estimate from random deals, for questions with too many matchups.
//!
//! The deals are divided among tasks by their number alone. Each task has a random stream of its own,
//! and the tasks' sums are added in order, so the figures do not depend on the threads.
//!
//! A [`Proposal`] draws the hands that come from ranges. The [`LaneDealer`] then adds the board and
//! the hands of `random` players.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::options::{RangeOptions, Split};
use super::proposal::{Dealer, Proposal};
use super::question::Question;
use super::sample_sums::{BATCH, Winnings};
use super::tally::{Sums, Tally};
use super::work::Work;
use crate::dealing::{BLOCK, LaneDealer, Part};
use crate::engine::Evaluator;
use crate::errors::RangeError;
use crate::game::{Deals, Job};
use crate::poker::Cards;

/// Fewer attempts at once than this are no quicker.
const MIN_ATTEMPTS: usize = 128;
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
    let proposal = Proposal::new(question, work.backend, seed(0)).ok_or(RangeError::Overlap)?;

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
            dealer: Dealer::new(work.backend, seeds[0]),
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
        let (dealer, mut done) = (&mut self.dealer, 0);
        while done < taken.len() {
            let wanted = taken.len() - done;
            let found = proposal.draw(dealer, wanted.max(MIN_ATTEMPTS)).min(wanted);
            taken[done..done + found].copy_from_slice(&dealer.used[..found]);
            self.weights[done..done + found].copy_from_slice(&dealer.weights[..found]);
            for seat in proposal.ranged_seats() {
                for (hand, &attempt) in
                    hands[seat][done..].iter_mut().zip(&dealer.attempts[..found])
                {
                    *hand = dealer.hands[seat][usize::from(attempt)];
                }
            }
            done += found;
        }
        self.weights[len..].fill(0.0);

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
        let (outcomes, len) = (self.evaluator.evaluate(&self.deals), self.deals.len());
        tally.samples += len as u64;
        for seat in 0..self.deals.seats() {
            let winnings = Winnings::new(outcomes, seat);
            tally.seats[seat].add(&if self.proposal.has_equal_weights() {
                winnings.sums()
            } else {
                winnings.weighted_sums(&self.weights)
            });
            let rows = match self.split {
                Some(Split::Card) if seat == 0 => &self.next_cards,
                Some(_) if seat == 0 => self.deals.column(0).own,
                _ => continue,
            };
            for (deal, &row) in rows[..len].iter().enumerate() {
                tally.add_to_row(row, &Sums::of_sample(self.weights[deal], winnings.share(deal)));
            }
        }
    }
}
