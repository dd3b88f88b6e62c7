//! Reading and auditing hand histories on one thread, in hands a second.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use showdown::{Auditor, Input, PlayedHands};

/// A hand that is won on the flop, as most are won without a showdown.
const PHH: &str = "[1]
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [50, 100, 0]
min_bet = 100
starting_stacks = [10000, 10000, 10000]
actions = ['d dh p1 9s4d', 'd dh p2 Jc8c', 'd dh p3 AhQd', 'p3 cbr 250', 'p1 f', 'p2 cc', \
'd db Qs7h2d', 'p2 cc', 'p3 cbr 300', 'p2 f']
finishing_stacks = [9950, 9750, 10300]
";

fn histories(c: &mut Criterion) {
    let site = include_str!("../data/history.txt").repeat(10);
    for (name, text) in [("site", site), ("phh", PHH.repeat(1000))] {
        let hands = || {
            PlayedHands::new(Input::reader(text.as_bytes()))
                .unwrap()
                .map(|it| it.unwrap().1.unwrap())
        };
        let (mut group, mut auditor) = (c.benchmark_group(name), Auditor::new());
        group.throughput(Throughput::Elements(hands().count() as u64)).sample_size(20);
        group.bench_function("read", |b| b.iter(|| hands().map(black_box).count()));
        group.bench_function("read and audit", |b| {
            b.iter(|| hands().map(|hand| black_box(auditor.audit(&hand))).count())
        });
    }
}

criterion_group!(benches, histories);
criterion_main!(benches);
