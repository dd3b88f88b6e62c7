//! Cutting input into chunks of whole lines, and writing their output in order. It knows no poker.
//!
//! ```text
//! file ─ cut ─ map ────┬─ worker: chunk → its slot's buffer ─┬─ window: write in order
//! stream ─ read ─ cut ─┘   (a few slots for each worker)     ┘
//! ```

mod input;
mod mapped;
mod stream;
mod stretches;
#[cfg(test)]
mod tests;
mod window;
mod workers;

pub use input::Input;
pub(crate) use input::Source;
pub(crate) use window::{Flush, Slot, Window};
pub(crate) use workers::{for_each_chunk, in_order};

/// How much input a worker takes at once. Less costs more in system calls, and more in memory.
pub(crate) const CHUNK: usize = 512 << 10;

/// Input up to this size is not worth a map or a second thread.
const SMALL_INPUT: usize = 1 << 20;
