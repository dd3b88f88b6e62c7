//! The job that reads deals: judging, values and equity.
//!
//! ```text
//! chunk of text ─ reader ─ Deals ─ evaluator ─ Batch ─ Consumer ─ output
//! ```

pub(super) mod batch;
mod batches;
pub(super) mod consumer;
mod doubts;
mod job;
