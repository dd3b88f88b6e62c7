//! What every method has to work with: the rules, the threads, and ways to report and to stop.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::bulk::os::WorkerPool;
use crate::bulk::{Event, Judge, Plan};
use crate::equity::Counter;
use crate::errors::Error;
use crate::game::Game;

/// The setting in which one question is answered.
#[derive(Clone, Copy)]
pub(crate) struct Work<'a> {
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
            _ => (self.pool as &dyn crate::base::Executor).for_each(0..count, |nth| {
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

pub(crate) use crate::base::lock;
