//! Running a job over a source of chunks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use super::chunk_size::ChunkSize;
use super::in_order::in_order;
use super::task::Task;
use super::window::{Deliver, Window};
use crate::base::Executor;
use crate::bulk::cancel::Cancel;
use crate::bulk::os::WorkerPool;
use crate::bulk::read::source::{Records, SMALL_INPUT, Source};
use crate::bulk::report::{Event, Report};
use crate::errors::Error;

/// Something to do with a file, one chunk at a time and on several threads.
pub(crate) trait FileJob: Sync {
    /// What one thread keeps from chunk to chunk.
    type Worker: Send;
    /// What a chunk becomes. The outputs are delivered in the order of the input.
    type Output: Default + Send;

    /// Where the input may be cut. By default that is after any line.
    fn records(&self) -> Option<Records> {
        None
    }

    fn chunk_size(&self) -> ChunkSize;

    fn new_worker(&self) -> Self::Worker;

    /// Turns the task's chunk into `output`, and returns how many bytes that made. It must
    /// [announce](Task::announce_lines) the chunk's lines, unless it ends the run.
    fn process(
        &self,
        worker: &mut Self::Worker,
        task: &Task<Self::Output>,
        output: &mut Self::Output,
    ) -> usize;
}

/// The threads of one run, with its flag for cancelling and its handler of events.
pub(crate) struct Driver<'a> {
    pub pool: WorkerPool,
    pub cancel: &'a Cancel,
    pub on_event: &'a (dyn Fn(Event) + Sync),
}

impl Driver<'_> {
    /// Runs `job` over all of `source`. Returns each thread's worker, and a report that has the
    /// counts of lines, bytes and threads.
    pub fn run<J: FileJob>(
        &self,
        job: &J,
        mut source: Source,
        deliver: Deliver<J::Output>,
    ) -> Result<(Vec<J::Worker>, Report), Error> {
        let (mut lines_above, bytes) = (0, AtomicU64::new(0));
        if let Some(records) = job.records() {
            lines_above = records.lines_above;
            bytes.store(records.start as u64, Relaxed);
            source.cut_into(records);
        }
        let source = &source;
        let step = |state: &mut (J::Worker, ChunkSize, Vec<u8>), window: &Window<J::Output>| {
            let (worker, size, scratch) = state;
            let mut slot = None;
            let claim = || Some(slot.insert(window.claim()?).place);
            let (chunk, slot) = source.next_chunk(claim, size.bytes, scratch).zip(slot)?;
            let chunk = chunk.map_err(|cause| slot.fail(Error::Read(cause))).ok()?;
            if self.is_cancelled() {
                slot.fail(Error::Cancelled);
                return None;
            }
            let (mut output, started, len) = (slot.new_output(), Instant::now(), chunk.text.len());
            let task = Task { text: chunk.text, slot, source, lines_above };
            let output_bytes = job.process(worker, &task, &mut output);
            let took = started.elapsed();
            size.adapt(len, output_bytes, took);
            bytes.fetch_add(len as u64, Relaxed);
            (self.on_event)(Event::Progress { bytes: len as u64, stored_bytes: chunk.stored_len });
            task.finish(output);
            Some(match (source.is_a_stream(), size.is_slow) {
                // A large file is known to be worth all threads.
                (false, _) => SMALL_INPUT + 1,
                (true, false) => len,
                // Work is measured in bytes, and judging takes about a nanosecond a byte, so a slow
                // chunk counts as one byte for each nanosecond that it took.
                (true, true) => took.as_nanos().min(2 * SMALL_INPUT as u128) as usize,
            })
        };
        let new_state = || (job.new_worker(), job.chunk_size(), Vec::new());
        let (states, lines) = in_order(&self.pool, deliver, new_state, step)?;
        let report = Report::new(lines_above + lines, bytes.into_inner(), self.pool.size());
        Ok((states.into_iter().map(|(worker, ..)| worker).collect(), report))
    }

    /// Turns each of `items`, such as small files, into one output. `process` returns how much work
    /// that was, as bytes of text.
    pub fn run_each<I: Sync, T: Default + Send>(
        &self,
        items: &[I],
        process: impl Fn(&I, &mut T) -> usize + Sync,
        deliver: Deliver<T>,
    ) -> Result<(), Error> {
        let step = |(): &mut (), window: &Window<T>| {
            let slot = window.claim()?;
            let item = items.get(slot.index() as usize)?;
            if self.is_cancelled() {
                slot.fail(Error::Cancelled);
                return None;
            }
            let mut output = slot.new_output();
            let work = process(item, &mut output);
            slot.commit(output);
            Some(work)
        };
        in_order(&self.pool, deliver, || (), step).map(drop)
    }
}

impl Executor for Driver<'_> {
    fn on_each_thread(&self, work: &(dyn Fn() + Sync)) {
        self.pool.on_each_thread(work);
    }

    fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    fn report(&self, done: u64, total: u64) {
        (self.on_event)(Event::Question { done, total });
    }
}
