//! The one driver of every job over a file. It knows no poker.
//!
//! ```text
//! file ─ cut ─ map ────┬─ worker: chunk → its slot's output ─┬─ window: deliver in order
//! stream ─ read ─ cut ─┘   (a few slots for each worker)     ┘
//! ```
//!
//! A [`FileJob`] says where its input may be cut, and turns a chunk into output. The [`Driver`] does
//! the rest: it hands out chunks, numbers lines, keeps the outputs in order, reports progress, and
//! stops when it is cancelled.

mod chunk_size;
mod in_order;
mod run;
mod task;
#[cfg(test)]
mod tests;
mod window;

pub(crate) use chunk_size::ChunkSize;
pub(crate) use in_order::in_order;
pub(crate) use run::{Driver, FileJob};
pub(crate) use task::Task;
pub(crate) use window::{Deliver, Window};
