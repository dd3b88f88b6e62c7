//! A reorder buffer: outputs are made in any order, and delivered in the order of their slots.
//!
//! A worker claims the next slot, makes its output and commits it. No thread is set aside for
//! delivering. Whoever completes the oldest slot delivers it, and any finished slots behind it,
//! while the others go on working. When the window of undelivered slots is full, workers sleep,
//! which keeps memory flat behind a slow reader.

use std::collections::VecDeque;
use std::io;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::bulk::read::source::Place;
use crate::errors::Error;

/// Takes an output in its turn, and leaves it empty to be used again.
pub(crate) type Deliver<'a, T> = &'a mut (dyn FnMut(&mut T) -> io::Result<()> + Send + 'a);

pub(crate) struct Window<'a, T> {
    state: Mutex<State<'a, T>>,
    changed: Condvar,
}

struct State<'a, T> {
    /// The thread that is delivering takes this out, so that it need not hold the lock.
    deliver: Option<Deliver<'a, T>>,
    /// The slots that are claimed and not yet delivered, oldest first.
    slots: VecDeque<SlotState<T>>,
    /// The index of the oldest.
    oldest: u64,
    /// How many slots may be claimed and not yet delivered.
    width: usize,
    /// The sum of the counts of all delivered slots.
    total: u64,
    /// Delivered outputs. The last is reused first, since it is the likeliest to be in a cache.
    spare: Vec<T>,
    /// The index of the first slot that is not wanted, and how the run ends there.
    end: Option<(u64, Result<(), Error>)>,
    sleepers: usize,
}

struct SlotState<T> {
    count: Option<u64>,
    committed: Option<T>,
}

impl<T> State<'_, T> {
    fn wants(&self, index: u64) -> bool {
        self.end.as_ref().is_none_or(|(end, _)| index < *end)
    }

    fn end_at(&mut self, index: u64, result: Result<(), Error>) {
        if self.wants(index) {
            self.end = Some((index, result));
        }
    }

    fn slot(&mut self, index: u64) -> &mut SlotState<T> {
        &mut self.slots[(index - self.oldest) as usize]
    }
}

impl<'a, T> Window<'a, T> {
    pub(super) fn new(deliver: Deliver<'a, T>) -> Self {
        let state = State {
            deliver: Some(deliver),
            slots: VecDeque::new(),
            oldest: 0,
            width: 0,
            total: 0,
            spare: Vec::new(),
            end: None,
            sleepers: 0,
        };
        Self { state: Mutex::new(state), changed: Condvar::new() }
    }

    /// Makes room for one more worker.
    pub(super) fn widen(&self) {
        const SLOTS_PER_WORKER: usize = 2;
        self.lock().width += SLOTS_PER_WORKER;
    }

    /// Waits for the next slot. There is none once the run's end is known.
    pub fn claim(&self) -> Option<Slot<'_, 'a, T>> {
        let mut state = self.lock();
        while state.end.is_none() && state.slots.len() >= state.width {
            state = self.sleep(state);
        }
        state.end.is_none().then(|| {
            let undelivered_before = state.slots.len();
            state.slots.push_back(SlotState { count: None, committed: None });
            let index = state.oldest + undelivered_before as u64;
            Slot { window: self, place: Place { index, undelivered_before }, committed: false }
        })
    }

    /// Ends the run before the slot with this `index`, unless it ends earlier.
    pub(super) fn end_at(&self, index: u64, result: Result<(), Error>) {
        let mut state = self.lock();
        state.end_at(index, result);
        self.wake(&state);
    }

    /// How the run ended, with the sum of the counts of all slots.
    pub(super) fn finish(self) -> Result<u64, Error> {
        let state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        state.end.map_or(Ok(()), |(_, result)| result).map(|()| state.total)
    }

    /// Delivers the committed slots at the front, unless another thread is doing so.
    fn deliver_committed<'s>(&'s self, mut state: MutexGuard<'s, State<'a, T>>) {
        let Some(deliver) = state.deliver.take() else { return };
        while state.wants(state.oldest)
            && let Some(mut output) = state.slots.front_mut().and_then(|slot| slot.committed.take())
        {
            drop(state);
            let delivered = deliver(&mut output);
            state = self.lock();
            if let Err(cause) = delivered {
                let index = state.oldest;
                state.end_at(index, Err(Error::Write(cause)));
            }
            state.total += state.slots.pop_front().and_then(|slot| slot.count).unwrap_or(0);
            state.oldest += 1;
            state.spare.push(output);
            self.wake(&state);
        }
        state.deliver = Some(deliver);
    }

    fn lock(&self) -> MutexGuard<'_, State<'a, T>> {
        crate::base::lock(&self.state)
    }

    fn sleep<'s>(&self, mut state: MutexGuard<'s, State<'a, T>>) -> MutexGuard<'s, State<'a, T>> {
        state.sleepers += 1;
        state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        state.sleepers -= 1;
        state
    }

    fn wake(&self, state: &State<T>) {
        // Waking costs a system call, even if nobody sleeps.
        if state.sleepers > 0 {
            self.changed.notify_all();
        }
    }
}

/// One output's place in the order.
pub(crate) struct Slot<'w, 'a, T> {
    window: &'w Window<'a, T>,
    pub(super) place: Place,
    committed: bool,
}

impl<T> Slot<'_, '_, T> {
    /// How many slots came before this one.
    pub fn index(&self) -> u64 {
        self.place.index
    }

    /// An empty output to fill.
    pub fn new_output(&self) -> T
    where
        T: Default,
    {
        let spare = self.window.lock().spare.pop();
        spare.unwrap_or_default()
    }

    /// Says how many items, such as lines, this slot accounts for.
    pub fn announce(&self, count: u64) {
        let mut state = self.window.lock();
        state.slot(self.index()).count = Some(count);
        self.window.wake(&state);
    }

    /// Waits until all earlier slots have announced their counts, and returns the sum. There is
    /// none if the run ends before this slot.
    pub fn total_before(&self) -> Option<u64> {
        let mut state = self.window.lock();
        while state.wants(self.index()) {
            let earlier = state.slots.iter().take((self.index() - state.oldest) as usize);
            if let Some(pending) = earlier.map(|slot| slot.count).sum::<Option<u64>>() {
                return Some(state.total + pending);
            }
            state = self.window.sleep(state);
        }
        None
    }

    /// Waits for this slot's turn, and delivers the `output` so far. It stays this slot's turn
    /// until it is committed. Returns whether the run goes on.
    pub(super) fn deliver_early(&self, output: &mut T) -> bool {
        let mut state = self.window.lock();
        while state.wants(self.index()) {
            if state.oldest == self.index()
                && let Some(deliver) = state.deliver.take()
            {
                drop(state);
                let delivered = deliver(output);
                self.window.lock().deliver = Some(deliver);
                return delivered.map_err(|cause| self.fail(Error::Write(cause))).is_ok();
            }
            state = self.window.sleep(state);
        }
        false
    }

    /// Hands `output` over to be delivered in its turn.
    pub fn commit(mut self, output: T) {
        let mut state = self.window.lock();
        state.slot(self.index()).committed = Some(output);
        self.window.deliver_committed(state);
        self.committed = true;
    }

    /// Commits this slot, and ends the run after it.
    pub fn commit_last(self, output: T) {
        self.window.end_at(self.index() + 1, Ok(()));
        self.commit(output);
    }

    /// Ends the run before this slot.
    pub fn fail(&self, error: Error) {
        self.window.end_at(self.index(), Err(error));
    }
}

impl<T> Drop for Slot<'_, '_, T> {
    /// A slot that is dropped without being committed ends the run, so nobody waits for it.
    fn drop(&mut self) {
        if !self.committed {
            self.window.end_at(self.index(), Ok(()));
        }
    }
}
