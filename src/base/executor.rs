//! How a long calculation gets its work done without knowing about threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Runs a calculation's tasks, hears of its progress, and says when it should stop.
///
/// [`InTurn`] runs the tasks one after another. A [`Judge`](crate::Judge) supplies its threads, its
/// handler of events and its flag for cancelling.
pub(crate) trait Executor: Sync {
    /// Calls `work` once on each of its threads, and waits for them all.
    fn on_each_thread(&self, work: &(dyn Fn() + Sync));

    /// Whether the result is no longer wanted. A calculation may then return early with any
    /// result, which the owner of the executor discards.
    fn is_cancelled(&self) -> bool {
        false
    }

    /// Is told that so many of a calculation's `total` steps are `done`.
    fn report(&self, _done: u64, _total: u64) {}
}

/// The executor that has only the calling thread.
pub(crate) struct InTurn;

impl Executor for InTurn {
    fn on_each_thread(&self, work: &(dyn Fn() + Sync)) {
        work();
    }
}

/// Runs tasks in turn and reports no progress, but is cancelled when another executor is. It is for
/// work that is too short to be worth threads.
pub(crate) struct Quietly<'a>(pub &'a dyn Executor);

impl Executor for Quietly<'_> {
    fn on_each_thread(&self, work: &(dyn Fn() + Sync)) {
        work();
    }

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}

impl dyn Executor + '_ {
    /// Calls `task` with each item. Threads take the items one at a time, in order, and a single
    /// item starts no thread.
    pub fn for_each<T>(&self, items: impl Iterator<Item = T> + Send, task: impl Fn(T) + Sync) {
        if items.size_hint().1.is_some_and(|most| most <= 1) {
            return items.for_each(task);
        }
        let items = Mutex::new(items);
        self.on_each_thread(&|| std::iter::from_fn(|| lock(&items).next()).for_each(&task));
    }
}

/// Locks `mutex` even if another thread has panicked, since that panic reaches the caller anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
