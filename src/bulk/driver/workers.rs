//! Running a job on a pool's threads, with its outputs delivered in order.

use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use super::window::Deliver;
use super::{ChunkSize, Task, Window};
use crate::bulk::os::WorkerPool;
use crate::bulk::read::source::{SMALL_INPUT, Source};
use crate::errors::Error;

/// Calls `step` over and over, and returns each thread's state. A step fills one slot, and returns
/// how much work that was, as bytes of text, or nothing at the end.
///
/// The calling thread works alone until the job has turned out to be worth more threads.
pub(crate) fn in_order<S: Send, T: Send>(
    pool: &WorkerPool,
    deliver: Deliver<T>,
    new_state: impl Fn() -> S + Sync,
    step: impl Fn(&mut S, &Window<T>) -> Option<usize> + Sync,
) -> Result<Vec<S>, Error> {
    let window = Window::new(deliver);
    let join = || {
        window.widen();
        new_state()
    };
    let mut own = join();
    let states = Mutex::new(Vec::new());

    let mut done = 0;
    while let Some(size) = step(&mut own, &window) {
        done += size;
        if done > SMALL_INPUT {
            let work = |state: &mut S| while step(state, &window).is_some() {};
            let mut work_here = || {
                let _guard = EndOnPanic(&window);
                work(&mut own);
            };
            pool.run(&mut work_here, &|| {
                let _guard = EndOnPanic(&window);
                let mut state = join();
                work(&mut state);
                states.lock().unwrap_or_else(PoisonError::into_inner).push(state);
            });
            break;
        }
    }
    window.finish()?;
    let mut states = states.into_inner().unwrap_or_else(PoisonError::into_inner);
    states.push(own);
    Ok(states)
}

/// Stops the other workers if this one panics. The pool then passes the panic on to the caller.
struct EndOnPanic<'w, 'a, T>(&'w Window<'a, T>);

impl<T> Drop for EndOnPanic<'_, '_, T> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.end_at(0, Ok(()));
        }
    }
}

/// Has `process` fill an output for each chunk of `source`, and returns each thread's state.
/// `process` returns how many bytes of output it has made, which sizes the next chunk.
pub(crate) fn for_each_chunk<S: Send, T: Default + Send>(
    (source, chunk_size): (&Source, ChunkSize),
    pool: &WorkerPool,
    deliver: Deliver<T>,
    new_state: impl Fn() -> S + Sync,
    process: impl Fn(&mut S, &Task<T>, &mut T) -> usize + Sync,
) -> Result<Vec<S>, Error> {
    let step = |(state, chunk_size, scratch): &mut (S, ChunkSize, Vec<u8>), window: &Window<T>| {
        let (slot, chunk) = source.next_chunk(window, *chunk_size, scratch)?;
        let (mut output, started) = (slot.new_output(), Instant::now());
        let task = Task { chunk, slot, source };
        let output_bytes = process(state, &task, &mut output);
        let took = started.elapsed();
        chunk_size.adapt(chunk.text.len(), output_bytes, took);
        task.finish(output);
        Some(match (source.is_a_stream(), chunk_size.is_slow) {
            // A large file is known to be worth all threads.
            (false, _) => SMALL_INPUT + 1,
            (true, false) => chunk.text.len(),
            // Work is measured in bytes, and judging takes about a nanosecond a byte, so a slow
            // chunk counts as one byte for each nanosecond that it took.
            (true, true) => took.as_nanos().min(2 * SMALL_INPUT as u128) as usize,
        })
    };
    let states = in_order(pool, deliver, || (new_state(), chunk_size, Vec::new()), step)?;
    Ok(states.into_iter().map(|(state, ..)| state).collect())
}
