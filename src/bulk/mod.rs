//! Runs over files and streams: everything that needs files, threads, a clock or a printer.
//!
//! ```text
//! read ─ chunk ─ a job: deals, questions or histories ─ output ─ write
//!        └─────────────── driver, on os's threads ────────────┘
//! ```
//!
//! A [`Judge`] holds the settings, and [`plan`] checks them. The [`driver`] runs every job.

mod cancel;
mod choice;
pub(crate) mod deals;
pub(crate) mod driver;
mod histories;
mod judge;
pub(crate) mod os;
mod plan;
mod questions;
pub(crate) mod read;
mod report;
#[cfg(test)]
mod tests;
pub(crate) mod write;

pub use cancel::Cancel;
pub use choice::Engine;
#[cfg(any(test, feature = "internals"))]
pub(crate) use choice::build_table;
pub(crate) use deals::batch::Results;
pub use deals::batch::{Batch, Entry, IllegalLine};
pub use deals::consumer::{Consumer, Outbox};
pub use histories::{HistoryFiles, HistoryRecord, HistoryReport, PlayedHands, SkippedFile};
pub use judge::Judge;
pub(crate) use plan::{Evaluation, Plan};
pub use questions::RangeReport;
pub use read::source::Input;
pub use read::{Columns, TableHead};
pub use report::{Event, Report, Warning};
pub use write::{Format, Summary};
