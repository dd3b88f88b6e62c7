//! One chunk of input, and the place of its output in the order.

use super::Slot;
use crate::bulk::read::source::{Chunk, Source};
use crate::errors::Error;

pub(crate) struct Task<'t, 'w, 'o, 's, T> {
    pub chunk: Chunk<'t>,
    pub slot: Slot<'w, 'o, T>,
    pub(crate) source: &'t Source<'s>,
}

impl<T> Task<'_, '_, '_, '_, T> {
    /// Waits until all earlier output has been delivered, and delivers this task's `output` so far.
    /// Returns whether the run goes on.
    pub fn deliver_early(&self, output: &mut T) -> bool {
        self.input_is_intact() && self.slot.deliver_early(output)
    }

    pub(crate) fn finish(self, output: T) {
        if self.input_is_intact() {
            self.slot.commit(output);
        }
    }

    /// Ends the run if the file has been truncated, since the chunk may then have been misread.
    fn input_is_intact(&self) -> bool {
        self.source.finish_chunk().map_err(|cause| self.slot.fail(Error::Read(cause))).is_ok()
    }
}
