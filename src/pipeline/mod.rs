//! Cutting input into chunks of whole lines, and delivering their outputs in order. It knows no poker.
//!
//! ```text
//! file ─ cut ─ map ────┬─ worker: chunk → its slot's output ─┬─ window: deliver in order
//! stream ─ read ─ cut ─┘   (a few slots for each worker)     ┘
//! ```

mod byte_ranges;
mod chunk_size;
mod file_type;
mod input;
mod mapped;
mod stream;
mod task;
#[cfg(test)]
mod tests;
mod truncation;
mod utf16;
mod window;
mod workers;

pub(crate) use chunk_size::ChunkSize;
pub use input::Input;
pub(crate) use input::Source;
pub(crate) use task::Task;
pub(crate) use window::{Deliver, Slot, Window};
pub(crate) use workers::{for_each_chunk, in_order};

/// Input up to this size is not worth a map or a second thread.
const SMALL_INPUT: usize = 1 << 20;

/// How much of an input's beginning may be looked at before it is cut into chunks.
const MAX_PEEK: usize = 8 << 20;

/// For input whose records may span lines: the length of the whole records in a text that starts
/// with a record. It must find one within [`MAX_LINE`](crate::lines::MAX_LINE) bytes and a line.
type WholeRecords = Box<dyn Fn(&[u8]) -> usize + Send + Sync>;

/// The whole lines that a worker takes at once.
#[derive(Clone, Copy)]
pub(crate) struct Chunk<'t> {
    pub text: &'t [u8],
    /// About how many bytes of the input they took, which is more for UTF-16.
    pub stored_len: u64,
}

impl<'t> Chunk<'t> {
    fn as_stored(text: &'t [u8]) -> Self {
        Self { text, stored_len: text.len() as u64 }
    }
}
