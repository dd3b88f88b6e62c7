//! The exact answer for any question with few matchups: the equity of each, weighted.

use std::ops::ControlFlow::Continue;

use super::question::Question;
use super::search::{Matchup, search};
use super::tally::{Sums, Tally};
use super::work::Work;
use crate::base::lock;
use crate::equity::{Counter, Shares};

/// How many tasks a block of matchups is cut into.
const TASKS: usize = 128;

/// Adds every matchup to `tally`, and tells `progress` how many more are done.
pub(crate) fn add_all(work: &Work, question: &Question, progress: &dyn Fn(u64), tally: &mut Tally) {
    // A matchup takes about a hundred times as long before the flop as after it.
    let per_task = if question.board.is_empty() { 8 } else { 128 };
    let mut flush = |block: &mut Vec<_>| {
        add_block(work, question, block, per_task, tally);
        if !work.executor.is_cancelled() {
            progress(std::mem::take(block).len() as u64);
        }
    };
    let mut block = Vec::new();
    search(work, question, usize::MAX, &mut |hands, weight| {
        block.push((*hands, weight));
        if block.len() == TASKS * per_task {
            flush(&mut block);
        }
        Continue(())
    });
    flush(&mut block);
}

/// Counts the matchups in parallel, and then adds them up in order, so that the rounding does not
/// depend on the threads.
fn add_block(
    work: &Work,
    question: &Question,
    block: &[(Matchup, f64)],
    per_task: usize,
    tally: &mut Tally,
) {
    let seats = question.ranges.len();
    let mut all_shares = vec![Shares::default(); block.len()];
    work.tasks(block.chunks(per_task).zip(all_shares.chunks_mut(per_task)), |(matchups, out)| {
        let spare = lock(&work.shared.counters).pop();
        let mut counter =
            spare.unwrap_or_else(|| Counter::new(work.backend, work.game, work.hi_lo));
        for ((hands, _), shares) in matchups.iter().zip(out) {
            *shares = counter.count(question.board, &hands[..seats], question.dead);
        }
        lock(&work.shared.counters).push(counter);
    });
    for ((hands, weight), shares) in block.iter().zip(all_shares) {
        let sums = |seat: usize| {
            let [win, tie] = [shares.wins[seat], shares.ties[seat]]
                .map(|it| f64::from(it) / f64::from(shares.boards));
            Sums::exact(*weight, [win, tie, shares.equity(seat)])
        };
        tally.add_first(hands[0], &sums(0));
        (1..seats).for_each(|seat| tally.seats[seat].add(&sums(seat)));
    }
}
