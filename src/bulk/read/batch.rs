//! The pieces of a chunk that the fast parsers take at once. In the parsers, a *batch* is such a
//! piece of text, and not the public [`Batch`](crate::Batch).

use crate::notation::lines::whole_lines_within;

/// The most bytes in a batch. The text and the buffers derived from it fit in a 32 KiB L1 cache.
pub(super) const BATCH: usize = 8192;

/// The length of the whole lines at the start of `text` that fit in a batch. It is 0 if the first
/// line is too long, or has no line end.
#[inline]
pub(super) fn batch_len(text: &[u8]) -> usize {
    // Leave one byte of room, in case the last line ends in a CR that an LF follows.
    whole_lines_within(text, BATCH - 1)
}
