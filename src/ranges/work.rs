//! What every method has to work with: the rules, and an executor for its tasks.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::base::Executor;
use crate::boards::Board;
use crate::equity::Counter;
use crate::game::Game;
use crate::kernel::Backend;

/// The setting in which one question is answered.
#[derive(Clone, Copy)]
pub(crate) struct Work<'a> {
    pub game: Game,
    pub hi_lo: bool,
    pub backend: Backend,
    /// Once it is cancelled, a method may return any answer or error.
    pub executor: &'a dyn Executor,
    pub shared: &'a Shared,
}

/// What is kept from question to question.
#[derive(Default)]
pub(crate) struct Shared {
    /// Counters and boards that are not in use, with their buffers.
    pub counters: Mutex<Vec<Counter>>,
    pub boards: Mutex<Vec<Board>>,
    /// The cost so far of tables of matchups that the table of all of them could have replaced.
    pub cost_of_tables: AtomicU64,
}

impl Work<'_> {
    /// Calls `task` with each of `items`, in parallel, until the work is cancelled.
    pub fn tasks<T>(&self, items: impl Iterator<Item = T> + Send, task: impl Fn(T) + Sync) {
        self.executor.for_each(items.take_while(|_| !self.executor.is_cancelled()), task);
    }

    /// A function that reports so many more of `total` steps as done.
    pub fn progress(&self, total: u64) -> impl Fn(u64) + Sync {
        let done = AtomicU64::new(0);
        move |steps| self.executor.report(done.fetch_add(steps, Relaxed) + steps, total)
    }
}
