//! The ordered window: slots are filled in any order, and written in the order they were claimed.
//!
//! No thread is set aside for writing. Whoever completes the oldest slot writes it, and any
//! finished slots behind it, while the others go on working. A full window puts workers to sleep,
//! which is what keeps memory flat behind a slow reader.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::buffer::Buffer;
use crate::error::Error;

pub(crate) type Output<'a> = &'a mut (dyn Write + Send + 'a);

/// When the output is flushed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flush {
    EachSlot,
    AtTheEnd,
}

pub(crate) struct Window<'a> {
    flush: Flush,
    state: Mutex<State<'a>>,
    changed: Condvar,
}

struct State<'a> {
    /// Taken out by the thread that is writing.
    output: Option<Output<'a>>,
    /// The slots that are claimed and not yet written, oldest first.
    slots: VecDeque<SlotState>,
    /// The index of the oldest.
    oldest: u64,
    width: usize,
    /// The sum of the counts of all written slots.
    total: u64,
    /// Written buffers. The last is reused first, being the likeliest to be in a cache.
    spare: Vec<Buffer>,
    /// The index of the first slot that is not wanted, and how the run ends there.
    end: Option<(u64, Result<(), Error>)>,
    sleepers: usize,
}

#[derive(Default)]
struct SlotState {
    count: Option<u64>,
    filled: Option<Buffer>,
}

impl State<'_> {
    fn wants(&self, index: u64) -> bool {
        self.end.as_ref().is_none_or(|(end, _)| index < *end)
    }

    #[inline(never)]
    fn end_at(&mut self, index: u64, result: Result<(), Error>) {
        if self.wants(index) {
            self.end = Some((index, result));
        }
    }

    fn slot(&mut self, index: u64) -> &mut SlotState {
        &mut self.slots[(index - self.oldest) as usize]
    }
}

impl<'a> Window<'a> {
    pub(super) fn new(output: Output<'a>, flush: Flush) -> Self {
        let state = State {
            output: Some(output),
            slots: VecDeque::new(),
            oldest: 0,
            width: 0,
            total: 0,
            spare: Vec::new(),
            end: None,
            sleepers: 0,
        };
        Self { flush, state: Mutex::new(state), changed: Condvar::new() }
    }

    /// Makes room for one more worker.
    pub(super) fn widen(&self) {
        const SLOTS_PER_WORKER: usize = 2;
        self.lock().width += SLOTS_PER_WORKER;
    }

    /// Waits for the next slot. There is none once the run's end is known.
    pub fn claim(&self) -> Option<Slot<'_, 'a>> {
        let mut state = self.lock();
        while state.end.is_none() && state.slots.len() >= state.width {
            state = self.sleep(state);
        }
        state.end.is_none().then(|| {
            let index = state.oldest + state.slots.len() as u64;
            state.slots.push_back(SlotState::default());
            let buffer = state.spare.pop().unwrap_or_default();
            Slot {
                window: self,
                index,
                unwritten_before: state.slots.len() - 1,
                buffer,
                written_early: 0,
                committed: false,
            }
        })
    }

    /// How the run ended.
    pub(super) fn finish(self) -> Result<(), Error> {
        let state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        let flushed = state.output.map_or(Ok(()), |output| output.flush().map_err(Error::Write));
        state.end.map_or(Ok(()), |(_, result)| result).and(flushed)
    }

    /// Writes the finished slots at the front, unless another thread is at it.
    fn write_finished<'s>(&'s self, mut state: MutexGuard<'s, State<'a>>) {
        let Some(output) = state.output.take() else { return };
        while state.wants(state.oldest)
            && let Some(mut buffer) = state.slots.front_mut().and_then(|slot| slot.filled.take())
        {
            drop(state);
            let mut written = output.write_all(buffer.as_bytes());
            if self.flush == Flush::EachSlot {
                written = written.and_then(|()| output.flush());
            }
            state = self.lock();
            if let Err(cause) = written {
                let index = state.oldest;
                state.end_at(index, Err(Error::Write(cause)));
            }
            state.total += state.slots.pop_front().and_then(|slot| slot.count).unwrap_or(0);
            state.oldest += 1;
            buffer.truncate(0);
            state.spare.push(buffer);
            self.wake(&state);
        }
        state.output = Some(output);
    }

    #[inline(never)]
    fn lock(&self) -> MutexGuard<'_, State<'a>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline(never)]
    fn sleep<'s>(&self, mut state: MutexGuard<'s, State<'a>>) -> MutexGuard<'s, State<'a>> {
        state.sleepers += 1;
        state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        state.sleepers -= 1;
        state
    }

    fn wake(&self, state: &State) {
        // Waking costs a system call, even if nobody sleeps.
        if state.sleepers > 0 {
            self.changed.notify_all();
        }
    }
}

/// A place in the output, and the buffer to fill for it.
pub(crate) struct Slot<'w, 'a> {
    window: &'w Window<'a>,
    index: u64,
    /// How many slots were still to be written when this one was claimed.
    pub(super) unwritten_before: usize,
    pub buffer: Buffer,
    /// How many bytes have been written before it was committed.
    pub(super) written_early: usize,
    committed: bool,
}

impl Slot<'_, '_> {
    /// How many slots came before this one.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// Says how many items, such as lines, this slot accounts for.
    pub fn announce(&self, count: u64) {
        let mut state = self.window.lock();
        state.slot(self.index).count = Some(count);
        self.window.wake(&state);
    }

    /// Waits until all earlier slots have announced their counts, and returns the sum. There is
    /// none if the run ends before this slot.
    pub fn total_before(&self) -> Option<u64> {
        let mut state = self.window.lock();
        while state.wants(self.index) {
            let earlier = state.slots.iter().take((self.index - state.oldest) as usize);
            if let Some(pending) = earlier.map(|slot| slot.count).sum::<Option<u64>>() {
                return Some(state.total + pending);
            }
            state = self.window.sleep(state);
        }
        None
    }

    /// Waits for this slot's turn, and writes and empties the buffer. Returns whether the run goes on.
    pub(super) fn write_early(&mut self) -> bool {
        let mut state = self.window.lock();
        while state.wants(self.index) {
            if state.oldest == self.index
                && let Some(output) = state.output.take()
            {
                drop(state);
                let written = output.write_all(self.buffer.as_bytes());
                self.window.lock().output = Some(output);
                self.written_early += self.buffer.as_bytes().len();
                self.buffer.truncate(0);
                return written.map_err(|cause| self.fail(Error::Write(cause))).is_ok();
            }
            state = self.window.sleep(state);
        }
        false
    }

    /// Hands the buffer over to be written in its turn.
    pub fn commit(mut self) {
        let mut state = self.window.lock();
        state.slot(self.index).filled = Some(std::mem::take(&mut self.buffer));
        self.window.write_finished(state);
        self.committed = true;
    }

    /// Commits this slot, and ends the run after it.
    pub fn commit_last(self) {
        self.end_at(self.index + 1, Ok(()));
        self.commit();
    }

    /// Ends the run before this slot.
    pub fn fail(&self, error: Error) {
        self.end_at(self.index, Err(error));
    }

    #[inline(never)]
    fn end_at(&self, index: u64, result: Result<(), Error>) {
        let mut state = self.window.lock();
        state.end_at(index, result);
        self.window.wake(&state);
    }
}

impl Drop for Slot<'_, '_> {
    /// An abandoned slot ends the run. So not even a panic leaves a worker waiting.
    fn drop(&mut self) {
        if !self.committed {
            self.end_at(self.index, Ok(()));
        }
    }
}
