//! All hands on a board, made hands and draws, and the numbering of deals, on one thread.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use showdown::{Against, Board, Cards, Draws, Game, Generator, HAND_COUNT, Isomorphism, Made};

const DEALS: usize = 200;

fn boards(c: &mut Criterion) {
    let mut dealer = Generator::new(0).game(Game::Holdem).dealer().unwrap();
    let deals: Vec<_> = (0..DEALS).map(|_| dealer.next_cards().to_vec()).collect();
    let weights: [f32; HAND_COUNT] = std::array::from_fn(|hand| (hand % 10 + 1) as f32 / 10.0);
    let mut board = Board::new(Game::Holdem, Cards::EMPTY, Cards::EMPTY).unwrap();
    let (mut equities, mut counts) = ([0.0; HAND_COUNT], vec![0; 50 * HAND_COUNT]);
    let mut group = c.benchmark_group("boards");
    group.throughput(Throughput::Elements(DEALS as u64)).sample_size(10);
    let mut time = |name: &str, len: usize, work: &mut dyn FnMut(&mut Board)| {
        let mut each = |cards: &Vec<_>| {
            board.set_cards(&cards[..len], Cards::EMPTY).unwrap();
            work(&mut board);
        };
        group.bench_function(name, |b| b.iter(|| deals.iter().for_each(&mut each)));
    };
    for (name, against) in
        [("river against weights", (&weights).into()), ("river against random", Against::Random)]
    {
        time(name, 5, &mut |board| board.hand_equity(against, black_box(&mut equities)).unwrap());
    }
    time("flop histograms", 3, &mut |board| {
        board.histograms(Against::Random, black_box(&mut counts)).unwrap()
    });

    group.bench_function("made", |b| {
        b.iter(|| black_box(&deals).iter().map(|it| Made::of(&it[5..7], &it[..4]).unwrap()).max())
    });
    group.bench_function("draws", |b| {
        b.iter(|| {
            black_box(&deals).iter().map(|it| Draws::of(&it[5..7], &it[..4]).unwrap().bits()).max()
        })
    });

    let rivers = Isomorphism::new(5, true).unwrap();
    let index = |cards: &Vec<_>| rivers.index(&cards[5..7], &cards[..5]).unwrap();
    group.bench_function("river index", |b| {
        b.iter(|| black_box(&deals).iter().map(index).sum::<u64>())
    });
}

criterion_group!(benches, boards);
criterion_main!(benches);
