//! What the command needs beyond the public library.

use std::io;

use crate::engine::EngineChoice;
pub use crate::format::bar;
pub use crate::os::regular_len;
pub use crate::parse::{cards_in, is_a_range};
use crate::pipeline::{ChunkSize, for_each_chunk};
use crate::pool::WorkerPool;
use crate::{Engine, Error, Input, Judge};

/// Counts line feeds on the path that judging takes, which is the floor under its time.
pub fn count_lines(input: Input, threads: usize) -> Result<u64, Error> {
    let (source, pool) = (input.into_source(true), WorkerPool::new(threads.try_into().ok()));
    let counts = for_each_chunk(
        (&source, ChunkSize::QUICK),
        &pool,
        &mut io::sink(),
        || 0,
        |count, task| {
            *count += memchr::memchr_iter(b'\n', task.chunk.text).count() as u64;
        },
    )?;
    Ok(counts.iter().sum())
}

/// Sets an engine that yields to a game which it cannot serve.
pub fn prefer_engine(mut judge: Judge, engine: Engine) -> Judge {
    judge.engine = EngineChoice { engine, is_a_preference: true };
    judge
}

/// The most threads that a run gets if it asks for so many.
pub fn threads_allowed(wanted: usize) -> usize {
    WorkerPool::new(wanted.try_into().ok()).allowed()
}

/// The most players that a line may have.
pub fn most_players(judge: &Judge) -> usize {
    *judge.syntax.seats().end()
}
