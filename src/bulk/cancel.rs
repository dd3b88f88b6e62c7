//! Stopping a run from outside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A flag that stops the runs of a [`Judge`](crate::Judge) with
/// [`Error::Cancelled`](crate::Error::Cancelled). Its clones are the same flag.
///
/// ```
/// use showdown::{Cancel, Error, Input, Judge};
///
/// let cancel = Cancel::new();
/// let judge = Judge::new().cancel_with(cancel.clone()).on_event(move |_| cancel.cancel());
/// let endless = Input::reader(std::io::repeat(b'\n'));
/// assert!(matches!(judge.judge(endless, std::io::sink()), Err(Error::Cancelled)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A flag that is not set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets it for good. Each thread stops before its next batch, which takes a few milliseconds
    /// unless it is waiting for input.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether it has been set.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}
