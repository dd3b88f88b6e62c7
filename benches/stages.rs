//! Each stage of judging on each kernel, with the `pokers` crate as a peer for evaluation.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

use std::hint::black_box;
use std::io::{self, Seek};
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use showdown::internals::stages::{BuiltTable, Stages};
use showdown::{Card, Engine, Format, Generator, Hand, Input, Judge, Kernel, Value};

/// About as many lines as a chunk has.
const CHUNK_LINES: u64 = 6000;
/// Enough that repeating them does not keep just their table entries in the cache.
const MANY_LINES: u64 = 1_000_000;

fn kernels() -> impl Iterator<Item = Kernel> {
    Kernel::ALL.iter().copied().filter(|&kernel| kernel != Kernel::Auto && kernel.is_supported())
}

fn deals(lines: u64) -> Vec<u8> {
    let mut text = Vec::new();
    Generator::new(0).write_lines(lines, &mut text).unwrap();
    text
}

fn parse(c: &mut Criterion) {
    let text = deals(CHUNK_LINES);
    let mut group = c.benchmark_group("parse");
    group.throughput(Throughput::Elements(CHUNK_LINES));
    for kernel in kernels() {
        let mut stages = Stages::new(&Judge::new().kernel(kernel), &text, None);
        group.bench_function(kernel.name(), |b| b.iter(|| stages.parse(black_box(&text))));
    }
}

/// Lines that are not plain: those that go by their skeletons, and those that only the grammar reads.
fn parse_notations(c: &mut Criterion) {
    let plain = String::from_utf8(deals(CHUNK_LINES)).unwrap();
    let ragged = |(number, line)| format!("{line} # {}\n", "x".repeat(number % 16));
    let mut group = c.benchmark_group("parse");
    group.throughput(Throughput::Elements(CHUNK_LINES));
    for (name, text) in [
        ("skeleton", plain.replace(' ', ", ")),
        ("comments", plain.lines().enumerate().map(ragged).collect()),
        ("grammar", plain.replace(' ', "\u{a0}")),
        ("blank", "\n".repeat(CHUNK_LINES as usize)),
    ] {
        for kernel in kernels().take(if name == "skeleton" { usize::MAX } else { 1 }) {
            let mut stages = Stages::new(&Judge::new().kernel(kernel), text.as_bytes(), None);
            let name = format!("{name}/{}", kernel.name());
            group.bench_function(name, |b| b.iter(|| stages.parse(black_box(text.as_bytes()))));
        }
    }
}

fn evaluate(c: &mut Criterion) {
    let (text, table) = (deals(MANY_LINES), BuiltTable::new(Kernel::Auto));
    let mut group = c.benchmark_group("evaluate");
    group.throughput(Throughput::Elements(MANY_LINES));
    for (engine, table) in [("compute", None), ("table", Some(&table))] {
        for kernel in kernels() {
            let mut stages = Stages::new(&Judge::new().kernel(kernel), &text, table);
            let name = format!("{engine}/{}", kernel.name());
            group.bench_function(name, |b| b.iter(|| stages.evaluate()));
        }
    }

    // Like ours, the peer's hands are put together beforehand.
    let card = |word: &str| pokers::CARDS[usize::from(word.parse::<Card>().unwrap().index())];
    let words: Vec<_> = str::from_utf8(&text).unwrap().split_whitespace().collect();
    let hand =
        |words: &[&str]| words.iter().fold(pokers::Hand::default(), |hand, w| hand + card(w));
    let hands: Vec<_> = words.chunks(7).map(hand).collect();
    group.bench_function("pokers", |b| {
        b.iter(|| {
            black_box(&hands).chunks_exact(2).filter(|d| d[0].evaluate() > d[1].evaluate()).count()
        });
    });
}

/// The library's slices, and its single hands.
fn in_memory(c: &mut Criterion) {
    let cards: Vec<Card> = str::from_utf8(&deals(CHUNK_LINES))
        .unwrap()
        .split_whitespace()
        .map(|card| card.parse().unwrap())
        .collect();
    let hands: Vec<_> = cards.chunks(7).filter_map(Hand::new).collect();
    let mut values = vec![Value::MIN; hands.len()];
    let mut group = c.benchmark_group("in_memory");
    group.throughput(Throughput::Elements(hands.len() as u64));
    group.bench_function("slice", |b| b.iter(|| showdown::values(black_box(&hands), &mut values)));
    group.bench_function("one_hand", |b| {
        b.iter(|| black_box(&hands).iter().map(|hand| hand.value()).max())
    });
}

fn build_table(c: &mut Criterion) {
    let mut group = c.benchmark_group("build_table");
    for kernel in kernels() {
        group.bench_function(kernel.name(), |b| b.iter(|| BuiltTable::new(kernel)));
    }
}

fn render(c: &mut Criterion) {
    let text = deals(CHUNK_LINES);
    let mut group = c.benchmark_group("render");
    group.throughput(Throughput::Elements(CHUNK_LINES));
    // Only `text` has a copy for each kernel.
    let others = [Format::Csv, Format::Jsonl, Format::Pretty].map(|format| (format, Kernel::Auto));
    for (format, kernel) in kernels().map(|kernel| (Format::Text, kernel)).chain(others) {
        let mut stages = Stages::new(&Judge::new().kernel(kernel).format(format), &text, None);
        let name = format!("{}/{}", format.name(), kernel.name());
        let mut render = stages.renderer();
        group.bench_function(name, |b| b.iter(&mut render));
    }
}

fn pipeline(c: &mut Criterion) {
    let mut file = tempfile::tempfile().unwrap();
    Generator::new(0).write_lines(MANY_LINES, &file).unwrap();
    let mut group = c.benchmark_group("pipeline");
    group.throughput(Throughput::Elements(MANY_LINES));
    let judge = Judge::new();
    let (compute, table) = (judge.clone().engine(Engine::Compute), judge.engine(Engine::Table));
    let unmapped = compute.clone().mmap(false);
    for (name, judge) in [("compute", compute), ("table", table), ("no-mmap", unmapped)] {
        for kernel in kernels() {
            let judge = judge.clone().kernel(kernel);
            group.bench_function(format!("{name}/{}", kernel.name()), |b| {
                b.iter(|| {
                    file.rewind().unwrap();
                    judge.judge(Input::file(file.try_clone().unwrap()), io::sink()).unwrap()
                });
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = parse, parse_notations, evaluate, in_memory, build_table, render, pipeline
}
criterion_main!(benches);
