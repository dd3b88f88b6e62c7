//! What a source hands out, and what it needs to know for that.

/// Input up to this size is not worth a map or a second thread.
pub(crate) const SMALL_INPUT: usize = 1 << 20;

/// How much of an input's beginning may be looked at before it is cut into chunks.
pub(super) const MAX_PEEK: usize = 8 << 20;

/// No record, with the line after it, is longer than this. A job cuts one that would be.
pub(super) const MAX_RECORD: usize = 2 << 20;

/// Where input may be cut if its records can span lines, as the rows of a table can.
pub(crate) struct Records {
    /// Where the first record starts. The text before it has been [peeked](super::Source::peek) at.
    pub start: usize,
    /// How many lines that text has.
    pub lines_above: u64,
    pub whole: WholeRecords,
}

/// A chunk's place in the order of the outputs.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    /// How many chunks came before it.
    pub index: u64,
    /// How many of those had not been delivered when it was claimed.
    pub undelivered_before: usize,
}

/// A function that gives the length of the whole records in a text that starts
/// with a record. It must find one within [`MAX_RECORD`] bytes.
pub(crate) type WholeRecords = Box<dyn Fn(&[u8]) -> usize + Send + Sync>;

/// The whole lines that a worker takes at once.
#[derive(Clone, Copy)]
pub(crate) struct Chunk<'t> {
    pub text: &'t [u8],
    /// About how many bytes of the input they took, which is more for UTF-16.
    pub stored_len: u64,
}

impl<'t> Chunk<'t> {
    pub(super) fn as_stored(text: &'t [u8]) -> Self {
        Self { text, stored_len: text.len() as u64 }
    }
}
