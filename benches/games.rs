//! Each game's evaluator on each kernel, with the `aya_poker` crate as a peer.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

use std::hint::black_box;
use std::time::Duration;

use aya_poker::base::Hand;
use aya_poker::{ace_five_rank, deuce_seven_rank, omaha_lo_rank, omaha_rank, short_deck_rank};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use showdown::internals::stages::Stages;
use showdown::{Card, Game, Generator, Judge, Kernel};

const DEALS: u64 = 10_000;

/// Times two players' hands. The `peer` takes the board, the own cards, and both together.
fn evaluate<T: Ord>(c: &mut Criterion, game: Game, hi_lo: bool, peer: impl Fn(&[Hand; 3]) -> T) {
    let mut text = Vec::new();
    Generator::new(0).game(game).write_lines(DEALS, &mut text).unwrap();
    let mut group = c.benchmark_group(game.name().to_owned() + if hi_lo { "-hi-lo" } else { "" });
    group.throughput(Throughput::Elements(DEALS));
    for &kernel in
        Kernel::ALL.iter().filter(|&&kernel| kernel != Kernel::Auto && kernel.is_supported())
    {
        let mut stages =
            Stages::new(&Judge::new().game(game).hi_lo(hi_lo).kernel(kernel), &text, None);
        group.bench_function(kernel.name(), |b| b.iter(|| stages.evaluate()));
    }

    // Like ours, the peer's hands are put together beforehand.
    let card = |word: &&str| {
        word.parse::<Card>().unwrap().to_string().parse::<aya_poker::base::Card>().unwrap()
    };
    let deal = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        let (board, hands) = words.split_at(if words.len() % 2 == 1 { 5 } else { 0 });
        let (first, second) = hands.split_at(hands.len() / 2);
        [first, second].map(|own| {
            // It holds seven cards at most, and Omaha has no use for both together.
            let both: Vec<_> = board.iter().chain(own).copied().take(7).collect();
            [board, own, &both].map(|words| words.iter().map(card).collect())
        })
    };
    let deals: Vec<_> = str::from_utf8(&text).unwrap().lines().map(deal).collect();
    group.bench_function("aya_poker", |b| {
        b.iter(|| {
            black_box(&deals)
                .iter()
                .filter(|[a, b]| black_box(peer(a)) > black_box(peer(b)))
                .count()
        });
    });
}

fn games(c: &mut Criterion) {
    for game in [Game::Omaha, Game::Omaha6] {
        evaluate(c, game, false, |[board, own, _]| omaha_rank(own, board));
    }
    evaluate(c, Game::Omaha, true, |[board, own, _]| {
        (omaha_rank(own, board), omaha_lo_rank(own, board))
    });
    evaluate(c, Game::ShortDeck, false, |[.., both]| short_deck_rank(both));
    evaluate(c, Game::Razz, false, |[.., both]| ace_five_rank(both));
    evaluate(c, Game::DeuceToSeven, false, |[.., both]| deuce_seven_rank(both));
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = games
}
criterion_main!(benches);
