//! Side pots beside the judging and the equity that they build on: six players, on one thread.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use showdown::{CardNumbers, Deals, Evaluator, Game, Generator, Job, Players};

const SEATS: usize = 6;
const BATCH: usize = 1024;

/// Deals as card numbers, with the first `board` cards of each board, and bets.
struct AllIns {
    board: usize,
    boards: Vec<u8>,
    hands: Vec<u8>,
    /// Every player is all-in for another amount, which makes the most pots.
    bets: Vec<i64>,
}

impl AllIns {
    fn new(deals: usize, board: usize) -> Self {
        let generator = Generator::new(0).game(Game::Holdem).players(Players::Exactly(SEATS));
        let (mut dealer, mut random) =
            (generator.dealer().unwrap(), Xoshiro256PlusPlus::seed_from_u64(0));
        let bets = (0..deals * SEATS).map(|_| 1 + i64::from(random.next_u32() % 10_000)).collect();
        let mut all = Self { board, boards: Vec::new(), hands: Vec::new(), bets };
        for _ in 0..deals {
            let cards = dealer.next_cards();
            all.boards.extend(cards[..board].iter().map(|card| card.index()));
            all.hands.extend(cards[5..].iter().map(|card| card.index()));
        }
        all
    }

    /// Checks each batch of card numbers, and calls `work` with its deals and its bets.
    fn for_each_batch(&self, deals: &mut Deals, mut work: impl FnMut(&Deals, &[i64])) {
        let batches = self.hands.chunks(2 * SEATS * BATCH).zip(self.bets.chunks(SEATS * BATCH));
        for (nth, (hands, bets)) in batches.enumerate() {
            let boards =
                &self.boards[nth * BATCH * self.board..][..bets.len() / SEATS * self.board];
            deals.clear();
            deals
                .extend_from_numbers(CardNumbers::new(hands, 2).boards(boards, self.board))
                .unwrap();
            work(deals, bets);
        }
    }
}

/// Both sides give a figure for each seat: its share of the pot, or its chips.
fn settle(c: &mut Criterion) {
    const DEALS: usize = 256 * BATCH;
    let (all, mut evaluator) = (AllIns::new(DEALS, 5), Evaluator::new(Game::Holdem));
    let mut deals = Deals::new(Game::Holdem, SEATS).unwrap();
    let (mut shares, mut payouts) = (vec![0.0; SEATS * BATCH], vec![0; SEATS * BATCH]);
    let mut group = c.benchmark_group("showdowns");
    group.throughput(Throughput::Elements(DEALS as u64));
    let mut judge = |deals: &Deals, _: &[i64]| {
        let outcomes = evaluator.evaluate(deals);
        for (seat, column) in shares.chunks_mut(BATCH).enumerate() {
            column.iter_mut().zip(outcomes.shares(seat)).for_each(|(out, share)| *out = share);
        }
        black_box(&shares);
    };
    group.bench_function("judge", |b| b.iter(|| all.for_each_batch(&mut deals, &mut judge)));
    let mut settle = |deals: &Deals, bets: &[i64]| {
        evaluator.settle(deals, bets, black_box(&mut payouts)).unwrap()
    };
    group.bench_function("settle", |b| b.iter(|| all.for_each_batch(&mut deals, &mut settle)));
}

fn expected_payouts(c: &mut Criterion) {
    for (street, board, len) in [("preflop", 0, 50), ("flop", 3, BATCH)] {
        let (all, mut evaluator) = (AllIns::new(len, board), Evaluator::new(Game::Holdem));
        let mut deals = Deals::for_job(Job::Equity, Game::Holdem, SEATS).unwrap();
        let mut payouts = vec![0.0; SEATS * len];
        let mut group = c.benchmark_group(street);
        group.throughput(Throughput::Elements(len as u64));
        let mut equity = |deals: &Deals, _: &[i64]| _ = black_box(evaluator.equities(deals));
        group.bench_function("equity", |b| b.iter(|| all.for_each_batch(&mut deals, &mut equity)));
        let mut expect = |deals: &Deals, bets: &[i64]| {
            evaluator.expected_payouts(deals, bets, black_box(&mut payouts)).unwrap()
        };
        group.bench_function("expected_payouts", |b| {
            b.iter(|| all.for_each_batch(&mut deals, &mut expect))
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = settle, expected_payouts
}
criterion_main!(benches);
