//! One chunk of input, and the place for its output.

use super::{Chunk, Slot, Source};
use crate::error::Error;

/// A buffer is emptied once it holds this much. So a worker's memory is bounded, however long the
/// results of short lines are.
const FULL: usize = 3 << 19;

pub(crate) struct Task<'t, 'w, 'o, 's> {
    pub chunk: Chunk<'t>,
    pub slot: Slot<'w, 'o>,
    pub(super) source: &'t Source<'s>,
}

impl Task<'_, '_, '_, '_> {
    /// To be called after every little output. It may wait for earlier tasks, and gives nothing
    /// if the run has ended.
    #[inline(always)]
    pub fn make_room(&mut self) -> Option<()> {
        (self.slot.buffer.as_bytes().len() < FULL || self.is_sound() && self.slot.write_early())
            .then_some(())
    }

    pub(super) fn finish(self) {
        if self.is_sound() {
            self.slot.commit();
        }
    }

    /// Ends the run if the chunk's text cannot be trusted.
    fn is_sound(&self) -> bool {
        self.source.finish_chunk().map_err(|cause| self.slot.fail(Error::Read(cause))).is_ok()
    }
}
