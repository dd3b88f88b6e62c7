//! Spreading work over threads, without the GIL, and stopping at Ctrl-C.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// How often the calling thread takes the GIL to look for Ctrl-C.
pub const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// More threads than this would only take memory.
const MAX_THREADS: usize = 256;

/// How many threads to use, if so many are `wanted` (0 for all cores) and so many are `worthwhile`.
pub fn count(wanted: usize, worthwhile: usize) -> usize {
    let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    match worthwhile {
        0 | 1 => 1,
        _ => worthwhile.min(if wanted == 0 { cores() } else { wanted.min(MAX_THREADS) }),
    }
}

/// Calls `work` with each of `items` and its thread's state, until it breaks. Items are taken in
/// order, so all before the one that breaks are still done.
pub fn for_each<S, T>(
    py: Python<'_>,
    threads: usize,
    items: impl Iterator<Item = T> + Send,
    new_state: impl Fn() -> PyResult<S> + Sync,
    work: impl Fn(&mut S, T) -> ControlFlow<()> + Sync,
) -> PyResult<()> {
    let (queue, is_stopped) = (Mutex::new(items), AtomicBool::new(false));
    let next = || match is_stopped.load(Relaxed) {
        true => None,
        false => queue.lock().unwrap_or_else(PoisonError::into_inner).next(),
    };
    let drain = |between_items: &mut dyn FnMut() -> PyResult<()>| -> PyResult<()> {
        let mut state = new_state()?;
        while let Some(item) = next() {
            if work(&mut state, item).is_break() {
                is_stopped.store(true, Relaxed);
            }
            between_items().inspect_err(|_| is_stopped.store(true, Relaxed))?;
        }
        Ok(())
    };
    // The threads last only as long as the call, so a fork inherits none.
    py.detach(|| {
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // If the system allows no more threads, those that there are do the work.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || drain(&mut || Ok(())));
            }
            drain(&mut signal_checker())
        })
    })
}

/// A function that raises `KeyboardInterrupt` after Ctrl-C. It is cheap enough to call often, from
/// a thread that does not hold the GIL.
pub fn signal_checker() -> impl FnMut() -> PyResult<()> {
    let mut last_check = Instant::now();
    move || {
        if last_check.elapsed() < SIGNAL_INTERVAL {
            return Ok(());
        }
        last_check = Instant::now();
        Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))
    }
}
