//! What the command's `bench` needs beyond the public library.

use crate::bulk::driver::{ChunkSize, FileJob, Task};
use crate::bulk::os::WorkerPool;
use crate::{Error, Input, Judge};

/// Counts line feeds on the path that judging takes, which is the floor under its time.
pub fn count_lines(input: Input, threads: usize) -> Result<u64, Error> {
    let judge = Judge::new().threads(threads);
    Ok(judge.driver().run(&LineCount, input.into_source(true), &mut |()| Ok(()))?.1.lines)
}

struct LineCount;

impl FileJob for LineCount {
    type Worker = ();
    type Output = ();

    fn chunk_size(&self) -> ChunkSize {
        ChunkSize::QUICK
    }

    fn new_worker(&self) {}

    fn process(&self, _: &mut (), task: &Task<()>, _: &mut ()) -> usize {
        task.announce_lines(memchr::memchr_iter(b'\n', task.text).count() as u64);
        0
    }
}

/// The most threads that a run gets if it asks for so many.
pub fn threads_allowed(wanted: usize) -> usize {
    WorkerPool::new(wanted.try_into().ok()).allowed()
}
