use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use super::in_order;
use super::window::{Slot, Window};
use crate::bulk::os::WorkerPool;
use crate::bulk::read::source::SMALL_INPUT;
use crate::bulk::write::buffer::Buffer;
use crate::errors::Error;

const THREADS: usize = 6;

/// Runs `step` on several threads, for each slot until it returns false.
fn run(
    output: &mut (dyn Write + Send),
    step: impl Fn(Slot<Buffer>) -> bool + Sync,
) -> Result<(), Error> {
    let pool = WorkerPool::new(NonZeroUsize::new(THREADS));
    let step = |_: &mut (), window: &Window<Buffer>| step(window.claim()?).then_some(SMALL_INPUT);
    in_order(&pool, &mut |text: &mut Buffer| text.drain_into(output), || (), step).map(drop)
}

/// Writes the slot's running total, at `count` for each slot.
fn write_total(slot: Slot<Buffer>, count: u64) -> bool {
    if slot.index().is_multiple_of(7) {
        std::thread::yield_now();
    }
    slot.announce(count);
    let Some(total) = slot.total_before() else { return false };
    let mut text = slot.new_output();
    writeln!(text, "{total}");
    slot.commit(text);
    true
}

fn totals(slots: u64, count: u64) -> Vec<u8> {
    (0..slots).flat_map(|slot| format!("{}\n", slot * count).into_bytes()).collect()
}

#[test]
fn slots_are_written_in_order_with_totals_past_32_bits() {
    let mut output = Vec::new();
    run(&mut output, |slot| slot.index() < 500 && write_total(slot, 1 << 31)).unwrap();
    assert_eq!(output, totals(500, 1 << 31));
}

#[test]
fn a_failure_keeps_what_came_before_and_wakes_everyone() {
    let mut output = Vec::new();
    let result = run(&mut output, |slot| {
        if slot.index() != 40 {
            return write_total(slot, 1);
        }
        slot.fail(Error::Read(io::ErrorKind::TimedOut.into()));
        false
    });
    assert!(matches!(result, Err(Error::Read(_))));
    assert_eq!(output, totals(40, 1));
}

#[test]
fn a_full_output_ends_an_endless_run() {
    let result = run(&mut &mut [0; 100][..], |slot| write_total(slot, 1));
    assert!(matches!(result, Err(Error::Write(_))));
}

#[test]
#[should_panic(expected = "a worker's own fault")]
fn a_panic_leaves_nobody_waiting() {
    let _ = run(&mut io::sink(), |slot| {
        assert!(slot.index() != 40, "a worker's own fault");
        write_total(slot, 1)
    });
}

#[test]
fn workers_stay_close_behind_a_slow_output() {
    struct Slow<'a>(&'a AtomicU64);
    impl Write for Slow<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            std::thread::sleep(std::time::Duration::from_micros(200));
            self.0.fetch_add(1, SeqCst);
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let written = AtomicU64::new(0);
    let step = |slot: Slot<Buffer>| {
        assert!(slot.index() < written.load(SeqCst) + 2 * THREADS as u64);
        slot.index() < 100 && write_total(slot, 1)
    };
    run(&mut Slow(&written), step).unwrap();
    assert_eq!(written.into_inner(), 100);
}
