//! What the command's `bench` needs beyond the public library.

use crate::bulk::driver::{ChunkSize, for_each_chunk};
use crate::bulk::os::WorkerPool;
use crate::{Error, Input};

/// Counts line feeds on the path that judging takes, which is the floor under its time.
pub fn count_lines(input: Input, threads: usize) -> Result<u64, Error> {
    let (source, pool) = (input.into_source(true), WorkerPool::new(threads.try_into().ok()));
    let counts = for_each_chunk(
        (&source, ChunkSize::QUICK),
        &pool,
        &mut |()| Ok(()),
        || 0,
        |count, task, ()| {
            *count += memchr::memchr_iter(b'\n', task.chunk.text).count() as u64;
            0
        },
    )?;
    Ok(counts.iter().sum())
}

/// The most threads that a run gets if it asks for so many.
pub fn threads_allowed(wanted: usize) -> usize {
    WorkerPool::new(wanted.try_into().ok()).allowed()
}
