//! Cutting input into chunks of whole lines, and delivering their outputs in order. It knows no poker.
//!
//! ```text
//! file ─ cut ─ map ────┬─ worker: chunk → its slot's output ─┬─ window: deliver in order
//! stream ─ read ─ cut ─┘   (a few slots for each worker)     ┘
//! ```

mod chunk_size;
mod task;
#[cfg(test)]
mod tests;
mod window;
mod workers;

pub(crate) use chunk_size::ChunkSize;
pub(crate) use task::Task;
pub(crate) use window::{Deliver, Slot, Window};
pub(crate) use workers::{for_each_chunk, in_order};
