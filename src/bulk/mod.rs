//! Reading whole files as batches: where the pipeline, the parser and the evaluator meet.
//!
//! ```text
//! pipeline ─ chunk of text ─ parser ─ Deals ─ evaluator ─ Batch ─ Consumer ─ output ─ pipeline
//! ```

mod cancel;
mod choice;
pub(crate) mod deals;
pub(crate) mod driver;
mod judge;
pub(crate) mod os;
mod questions;
pub(crate) mod read;
mod report;
#[cfg(test)]
mod tests;
pub(crate) mod write;

pub use cancel::Cancel;
pub use choice::Engine;
pub(crate) use choice::build_table;
pub(crate) use deals::batch::Results;
pub use deals::batch::{Batch, Entry, IllegalLine};
pub use deals::consumer::{Consumer, Outbox};
pub(crate) use deals::run::Plan;
pub use deals::warnings::Warning;
pub(crate) use deals::worker::Evaluation;
pub use judge::Judge;
pub use questions::RangeReport;
pub use read::source::Input;
pub use read::{Columns, TableHead};
pub use report::{Event, Report};
pub use write::{Format, Summary};
