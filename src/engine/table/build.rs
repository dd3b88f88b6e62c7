//! Filling the table.
//!
//! Only the blocks of sorted distributions are evaluated. Every other block holds the same hands with
//! their suits renamed, in the same order, and so is a copy.

use std::collections::HashMap;
use std::ops::Range;

use super::index::{Block, DIGITS, SORTED, sorted};
use crate::base::Executor;
use crate::kernel::{Backend, MAX_LANES};
use crate::poker::{Cards, RankSet, Suit};
use crate::ranking::{HIGH, HandColumn};

/// How many entries fit in a 2 MiB huge page. Each worker fills whole pages, so that it writes to
/// memory that is still in its cache from being cleared by the system.
const PAGE_ENTRIES: usize = 1 << 20;

pub(super) fn fill(
    entries: &mut [u16],
    blocks: &[Block],
    backend: Backend,
    executor: &dyn Executor,
) {
    let (originals, copies) = blocks.split_at(SORTED.len());
    let first_copy = copies[0].entries.start;
    let (evaluated, copied) = entries.split_at_mut(first_copy);

    let suits: [_; 8] = std::array::from_fn(RankSet::all_of_len);
    fill_blocks(evaluated, originals, executor, |block, within, out| {
        evaluate(DIGITS.map(|suit| &suits[block.distribution[suit]][..]), within, backend, out);
    });
    fill_blocks(copied, copies, executor, |block, within, out| {
        let original =
            originals.iter().find(|original| original.distribution == sorted(block.distribution));
        let original = original.expect("every sorted distribution has a block");
        out.copy_from_slice(&evaluated[original.entries.clone()][within]);
    });
}

/// Fills `entries`, which are those of `blocks`, in parallel. `fill` writes a range of one block's
/// entries, counted from the block's start.
fn fill_blocks(
    entries: &mut [u16],
    blocks: &[Block],
    executor: &dyn Executor,
    fill: impl Fn(&Block, Range<usize>, &mut [u16]) + Sync,
) {
    let start = blocks[0].entries.start;
    let (head, pages) = entries.split_at_mut(start.next_multiple_of(PAGE_ENTRIES) - start);
    let page_starts = (start + head.len()..).step_by(PAGE_ENTRIES);
    let pieces = [(start, head)].into_iter().chain(page_starts.zip(pages.chunks_mut(PAGE_ENTRIES)));
    executor.for_each(pieces, |(at, piece)| {
        for block in blocks {
            let (from, to) = (block.entries.start.max(at), block.entries.end.min(at + piece.len()));
            if from < to {
                let within = from - block.entries.start..to - block.entries.start;
                fill(block, within, &mut piece[from - at..to - at]);
            }
        }
    });
}

/// Evaluates a range of the hands that take one set of ranks from each of `suits`.
///
/// The hands that differ only in their longest suit form a row. No other suit can make a flush, so
/// two rows are the same if those suits hold the same ranks between them.
fn evaluate(suits: [&[RankSet]; 4], range: Range<usize>, backend: Backend, out: &mut [u16]) {
    let [longest, others @ ..] = suits;
    let (mut hands, mut known_rows) = (Vec::new(), HashMap::new());
    let mut values = vec![0; longest.len().next_multiple_of(MAX_LANES)];
    let mut done = 0;
    while done < out.len() {
        let next = range.start + done;
        let (mut digits, first) = (next / longest.len(), next % longest.len());
        let row = &longest[first..longest.len().min(first + out.len() - done)];
        let [d, h, s] = others.map(|sets| {
            let ranks = sets[digits % sets.len()];
            digits /= sets.len();
            u64::from(ranks.0)
        });

        let (once, odd_times, thrice) = (d | h | s, d ^ h ^ s, d & h & s);
        let key = once | odd_times << 16 | thrice << 32 | (first as u64) << 48;
        let known = *known_rows.entry(key).or_insert(done);
        if known < done {
            out.copy_within(known..known + row.len(), done);
        } else {
            let rest = Cards(d << 16 | h << 32 | s << 48);
            hands.clear();
            hands.extend(row.iter().map(|&ranks| rest | Cards::suited(ranks, Suit::Clubs)));
            (HIGH.any_five)(backend, HandColumn::without_board(&hands), &mut values);
            out[done..][..row.len()].copy_from_slice(&values[..row.len()]);
        }
        done += row.len();
    }
}
