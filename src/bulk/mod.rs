//! Reading whole files as batches: where the pipeline, the parser and the evaluator meet.
//!
//! ```text
//! pipeline ─ chunk of text ─ parser ─ Deals ─ evaluator ─ Batch ─ Consumer ─ output ─ pipeline
//! ```

mod batch;
mod batches;
mod cancel;
mod consumer;
mod judge;
mod report;
mod run;
#[cfg(test)]
mod tests;
mod warnings;
mod worker;

pub(crate) use batch::Results;
pub use batch::{Batch, Entry, IllegalLine};
pub use cancel::Cancel;
pub use consumer::{Consumer, Outbox};
pub use judge::Judge;
pub use report::{Event, Report};
pub(crate) use run::Plan;
pub use warnings::Warning;
pub(crate) use worker::Evaluation;
