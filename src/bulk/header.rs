//! Where the rows of a table begin. Its header may be in any of the first chunks, so until it is
//! found, the workers search their chunks in turn.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use crate::error::Error;
use crate::lines::first_line;
use crate::parse::{Columns, Header, HeaderSearch};
use crate::pipeline::Task;

/// What a run's workers share of its table.
pub(super) struct SharedHeader<'a> {
    pub columns: &'a Columns,
    header: OnceLock<Header>,
    search: Mutex<HeaderSearch>,
}

/// The lines at the start of a chunk that are not rows: any titles, and the header.
#[derive(Default)]
pub(super) struct Skipped {
    pub lines: u32,
    pub bytes: usize,
}

impl<'a> SharedHeader<'a> {
    pub fn new(columns: &'a Columns) -> Self {
        Self { columns, header: OnceLock::new(), search: Mutex::default() }
    }

    /// Looks for the header in the task's chunk, unless an earlier chunk had it. It returns no
    /// header if the whole chunk is above it, or if the run has ended.
    pub fn find<T>(&self, task: &Task<T>) -> (Option<&Header>, Skipped) {
        let mut skipped = Skipped::default();
        // A chunk announces its line count only after it has been searched.
        if self.header.get().is_none() && task.slot.total_before().is_none() {
            return (None, skipped);
        }
        let text = task.chunk.text;
        while self.header.get().is_none() && skipped.bytes < text.len() {
            let (line, len) = first_line(&text[skipped.bytes..]);
            (skipped.lines, skipped.bytes) = (skipped.lines + 1, skipped.bytes + len);
            match self.search().try_line(line, self.columns) {
                Ok(Some(header)) => _ = self.header.set(header),
                Ok(None) => {}
                Err(error) => {
                    task.slot.fail(Error::Columns(error));
                    break;
                }
            }
        }
        (self.header.get(), skipped)
    }

    /// Fails if the input has ended without a header.
    pub fn finish(&self) -> Result<(), Error> {
        match self.header.get() {
            Some(_) => Ok(()),
            None => Err(Error::Columns(self.search().failure(self.columns))),
        }
    }

    fn search(&self) -> MutexGuard<'_, HeaderSearch> {
        self.search.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
