//! Running steps on a pool's threads, with their outputs delivered in order.

use std::sync::Mutex;

use super::window::{Deliver, Window};
use crate::base::lock;
use crate::bulk::os::WorkerPool;
use crate::bulk::read::source::SMALL_INPUT;
use crate::errors::Error;

/// Calls `step` over and over, and returns each thread's state and the sum of the slots'
/// counts. A step fills one slot, and returns
/// how much work that was, as bytes of text, or nothing at the end.
///
/// The calling thread works alone until the job has turned out to be worth more threads.
pub(crate) fn in_order<S: Send, T: Send>(
    pool: &WorkerPool,
    deliver: Deliver<T>,
    new_state: impl Fn() -> S + Sync,
    step: impl Fn(&mut S, &Window<T>) -> Option<usize> + Sync,
) -> Result<(Vec<S>, u64), Error> {
    let window = Window::new(deliver);
    let join = || {
        window.widen();
        new_state()
    };
    let mut own = join();
    let states = Mutex::new(Vec::new());

    let mut done = 0;
    while let Some(size) = step(&mut own, &window) {
        done += size;
        if done > SMALL_INPUT {
            let work = |state: &mut S| while step(state, &window).is_some() {};
            let mut work_here = || {
                let _guard = EndOnPanic(&window);
                work(&mut own);
            };
            pool.run(&mut work_here, &|| {
                let _guard = EndOnPanic(&window);
                let mut state = join();
                work(&mut state);
                lock(&states).push(state);
            });
            break;
        }
    }
    let total = window.finish()?;
    let mut states = std::mem::take(&mut *lock(&states));
    states.push(own);
    Ok((states, total))
}

/// Stops the other workers if this one panics. The pool then passes the panic on to the caller.
struct EndOnPanic<'w, 'a, T>(&'w Window<'a, T>);

impl<T> Drop for EndOnPanic<'_, '_, T> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.end_at(0, Ok(()));
        }
    }
}
