//! The public core on one thread, beside the `pokers` crate doing the same from the same card numbers.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use showdown::{CardNumbers, Deals, Evaluator, Game, Generator, Players};

/// Too many for the branch predictor to learn, or for the first-level cache to hold.
const DEALS: usize = 1 << 19;
const BATCH: usize = 1024;

/// The numbers of each deal's board, and of the first so many `players`' own cards.
fn numbers(game: Game, players: usize) -> (Vec<u8>, Vec<u8>) {
    let generator = Generator::new(0).game(game).players(Players::Exactly(players.max(2)));
    let (mut dealer, mut boards, mut hands) = (generator.dealer().unwrap(), Vec::new(), Vec::new());
    for _ in 0..DEALS {
        let (board, own) = dealer.next_cards().split_at(game.board_cards());
        boards.extend(board.iter().map(|card| card.index()));
        hands.extend(own[..players * game.own_cards()].iter().map(|card| card.index()));
    }
    (boards, hands)
}

fn add_cards<const N: usize>(hand: pokers::Hand, numbers: &[u8; N]) -> pokers::Hand {
    numbers.iter().fold(hand, |hand, &number| hand + pokers::CARDS[usize::from(number)])
}

fn seven_card_values(c: &mut Criterion) {
    let ((_, hands), mut values) = (numbers(Game::Stud, 1), vec![0; DEALS]);
    let mut group = c.benchmark_group("values_from_numbers");
    group.throughput(Throughput::Elements(DEALS as u64));
    let (mut deals, mut evaluator) =
        (Deals::new(Game::Stud, 1).unwrap(), Evaluator::new(Game::Stud));
    group.bench_function("showdown", |b| {
        b.iter(|| {
            for (hands, values) in black_box(&hands).chunks(7 * BATCH).zip(values.chunks_mut(BATCH))
            {
                deals.clear();
                deals.extend_from_numbers(CardNumbers::new(hands, 7)).unwrap();
                values.copy_from_slice(evaluator.evaluate(&deals).values(0));
            }
        });
    });
    group.bench_function("pokers", |b| {
        b.iter(|| {
            for (hand, value) in black_box(&hands).as_chunks::<7>().0.iter().zip(&mut values) {
                *value = add_cards(pokers::Hand::default(), hand).evaluate();
            }
        });
    });
}

fn six_player_winners(c: &mut Criterion) {
    let (boards, hands) = numbers(Game::Holdem, 6);
    let mut group = c.benchmark_group("winners_from_numbers");
    group.throughput(Throughput::Elements(DEALS as u64));
    let (mut deals, mut evaluator) =
        (Deals::new(Game::Holdem, 6).unwrap(), Evaluator::new(Game::Holdem));
    let mut winners = vec![showdown::Seats::default(); DEALS];
    group.bench_function("showdown", |b| {
        b.iter(|| {
            let batches = black_box(&boards).chunks(5 * BATCH).zip(hands.chunks(12 * BATCH));
            for ((boards, hands), winners) in batches.zip(winners.chunks_mut(BATCH)) {
                deals.clear();
                deals.extend_from_numbers(CardNumbers::new(hands, 2).boards(boards, 5)).unwrap();
                winners.copy_from_slice(evaluator.evaluate(&deals).winners());
            }
        });
    });
    let mut peer_winners = vec![0u16; DEALS];
    group.bench_function("pokers", |b| {
        b.iter(|| {
            let hands = hands.as_chunks::<2>().0.as_chunks::<6>().0;
            let deals = black_box(&boards).as_chunks::<5>().0.iter().zip(hands);
            for ((board, hands), winners) in deals.zip(&mut peer_winners) {
                let board = add_cards(pokers::Hand::default(), board);
                let values = hands.map(|own| add_cards(board, &own).evaluate());
                let best = values.into_iter().fold(0, u16::max);
                *winners =
                    (0..6).fold(0, |seats, seat| seats | u16::from(values[seat] == best) << seat);
            }
        });
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = seven_card_values, six_player_winners
}
criterion_main!(benches);
