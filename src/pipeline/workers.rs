//! Putting a pool to work on a window.

use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use super::window::Output;
use super::{ChunkSize, Flush, SMALL_INPUT, Source, Task, Window};
use crate::error::Error;
use crate::pool::WorkerPool;

/// Calls `step` over and over, on as many threads as the job turns out to deserve, and returns
/// each thread's state. A step fills one slot and returns how much work that has shown the
/// job to be, as bytes of text, or nothing at the end.
pub(crate) fn in_order<S: Send>(
    pool: &WorkerPool,
    output: Output,
    flush: Flush,
    new_state: impl Fn() -> S + Sync,
    step: impl Fn(&mut S, &Window) -> Option<usize> + Sync,
) -> Result<Vec<S>, Error> {
    let window = Window::new(output, flush);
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
            pool.run(&mut || work(&mut own), &|| {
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

/// Has `process` fill a slot for each chunk of `source`, and returns each thread's state.
pub(crate) fn for_each_chunk<S: Send>(
    (source, chunk_size): (&Source, ChunkSize),
    pool: &WorkerPool,
    output: Output,
    new_state: impl Fn() -> S + Sync,
    process: impl Fn(&mut S, &mut Task) + Sync,
) -> Result<Vec<S>, Error> {
    let step = |(state, chunk_size, scratch): &mut (S, ChunkSize, Vec<u8>), window: &Window| {
        let (slot, chunk) = source.next_chunk(window, *chunk_size, scratch)?;
        let (mut task, started) = (Task { chunk, slot, source }, Instant::now());
        process(state, &mut task);
        let (output, took) =
            (task.slot.written_early + task.slot.buffer.as_bytes().len(), started.elapsed());
        chunk_size.adapt(chunk.text.len(), output, took);
        task.finish();
        Some(match (source.is_a_stream(), chunk_size.is_slow) {
            // A large file is known to be worth all threads.
            (false, _) => SMALL_INPUT + 1,
            (true, false) => chunk.text.len(),
            // The main job judges about a byte in a nanosecond.
            (true, true) => took.as_nanos().min(2 * SMALL_INPUT as u128) as usize,
        })
    };
    // A stream may have to be answered before it says more.
    let flush =
        if source.is_a_stream() || chunk_size.is_slow { Flush::EachSlot } else { Flush::AtTheEnd };
    let states = in_order(pool, output, flush, || (new_state(), chunk_size, Vec::new()), step)?;
    Ok(states.into_iter().map(|(state, ..)| state).collect())
}
