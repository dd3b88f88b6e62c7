//! Cutting input into chunks of whole lines, and writing their output in order. It knows no poker.
//!
//! ```text
//! file ─ cut ─ map ────┬─ worker: chunk → its slot's buffer ─┬─ window: write in order
//! stream ─ read ─ cut ─┘   (a few slots for each worker)     ┘
//! ```

mod input;
mod mapped;
mod pace;
mod stream;
mod stretches;
#[cfg(test)]
mod tests;
mod window;
mod workers;

pub use input::Input;
pub(crate) use input::Source;
pub(crate) use pace::Pace;
pub(crate) use window::{Flush, Slot, Window};
pub(crate) use workers::{for_each_chunk, in_order};

/// Input up to this size is not worth a map or a second thread.
const SMALL_INPUT: usize = 1 << 20;
