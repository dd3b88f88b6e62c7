//! What every method has to work with: the rules, the threads, and ways to report and to stop.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::bulk::{Event, Judge, Plan};
use crate::engine::Counter;
use crate::error::Error;
use crate::game::Game;
use crate::pool::WorkerPool;

/// The setting in which one question is answered.
#[derive(Clone, Copy)]
pub(super) struct Work<'a> {
    pub judge: &'a Judge,
    pub plan: Plan,
    pub pool: &'a WorkerPool,
    /// Whether it is the only question under way, so that its progress is worth reporting.
    pub is_alone: bool,
    /// Counters that are not in use. They are kept from question to question, with their buffers.
    pub counters: &'a Mutex<Vec<Counter>>,
}

impl Work<'_> {
    pub fn game(&self) -> Game {
        self.plan.syntax.game
    }

    pub fn check_cancelled(&self) -> Result<(), Error> {
        if self.judge.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Calls `task` with each number below `count`, in parallel, until the run is cancelled.
    pub fn tasks(&self, count: usize, task: &(dyn Fn(usize) + Sync)) -> Result<(), Error> {
        match count {
            1 => task(0),
            _ => self.pool.for_each(0..count, |nth| {
                self.check_cancelled().into_iter().for_each(|()| task(nth))
            }),
        }
        self.check_cancelled()
    }

    /// A function that reports so many more of `total` steps as done.
    pub fn progress(&self, total: u64) -> impl Fn(u64) + Sync {
        let done = AtomicU64::new(0);
        move |steps| {
            if self.is_alone {
                (self.judge.on_event)(Event::Question {
                    done: done.fetch_add(steps, Relaxed) + steps,
                    total,
                });
            }
        }
    }
}

/// Locks `mutex`. If another thread has panicked, that panic reaches the caller anyway.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
