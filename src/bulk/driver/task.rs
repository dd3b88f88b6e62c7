//! One chunk of input, and the place of its output in the order.

use super::window::Slot;
use crate::bulk::read::source::Source;
use crate::errors::Error;

pub(crate) struct Task<'t, 'w, 'o, 's, T> {
    pub text: &'t [u8],
    pub(super) slot: Slot<'w, 'o, T>,
    pub(super) source: &'t Source<'s>,
    /// How many lines come before the first chunk.
    pub(super) lines_above: u64,
}

impl<T> Task<'_, '_, '_, '_, T> {
    /// How many chunks came before this one.
    pub fn index(&self) -> u64 {
        self.slot.index()
    }

    /// Says how many `lines` the chunk has. Later chunks need that for their line numbers.
    pub fn announce_lines(&self, lines: u64) {
        self.slot.announce(lines);
    }

    /// The number of the chunk's first line, which is known once all earlier chunks have announced
    /// theirs. There is none if the run ends before this chunk.
    pub fn first_line(&self) -> Option<u64> {
        Some(1 + self.lines_above + self.slot.total_before()?)
    }

    /// Ends the run with an `error`. Output that this task has not delivered is dropped.
    pub fn fail(&self, error: Error) {
        self.slot.fail(error);
    }

    /// Waits until all earlier output has been delivered, and delivers this task's `output` so far.
    /// Returns whether the run goes on.
    pub fn deliver_early(&self, output: &mut T) -> bool {
        self.input_is_intact() && self.slot.deliver_early(output)
    }

    pub(super) fn finish(self, output: T) {
        if self.input_is_intact() {
            self.slot.commit(output);
        }
    }

    /// Ends the run if the file has been truncated, since the chunk may then have been misread.
    fn input_is_intact(&self) -> bool {
        self.source.finish_chunk().map_err(|cause| self.slot.fail(Error::Read(cause))).is_ok()
    }
}
