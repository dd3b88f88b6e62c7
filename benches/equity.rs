//! Counting equity on each street and kernel, on one thread.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

use std::io;
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use showdown::{Game, Generator, Input, Judge, Kernel, Players};

/// So many deals for two players, with only the first `board` cards of each board.
fn all_ins(game: Game, board: usize, lines: u64) -> String {
    let mut deals = Vec::new();
    Generator::new(0).game(game).write_lines(lines, &mut deals).unwrap();
    let cut = |line: &str| line.split(' ').skip(5 - board).collect::<Vec<_>>().join(" ") + "\n";
    str::from_utf8(&deals).unwrap().lines().map(cut).collect()
}

fn equity(c: &mut Criterion) {
    for (game, hi_lo) in
        [(Game::Holdem, false), (Game::ShortDeck, false), (Game::Omaha, false), (Game::Omaha, true)]
    {
        for (street, board, lines) in [("preflop", 0, 50), ("flop", 3, 5000)] {
            let name =
                format!("equity/{}{}/{street}", game.name(), if hi_lo { "-hi-lo" } else { "" });
            let (text, mut group) = (all_ins(game, board, lines), c.benchmark_group(name));
            group.throughput(Throughput::Elements(lines));
            let judge =
                Judge::new().game(game).hi_lo(hi_lo).players(Players::Exactly(2)).threads(1);
            for &kernel in Kernel::ALL
                .iter()
                .filter(|&&kernel| kernel != Kernel::Auto && kernel.is_supported())
            {
                let judge = judge.clone().kernel(kernel);
                group.bench_function(kernel.name(), |b| {
                    b.iter(|| judge.equity(Input::reader(text.as_bytes()), io::sink()).unwrap());
                });
            }
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = equity
}
criterion_main!(benches);
