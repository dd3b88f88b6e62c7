//! The job that audits hand histories.
//!
//! ```text
//! HistoryFiles ─┬─ a large file, cut before headers ─┬─ worker: read, audit ─ in order: drop repeats
//!               └─ small files, each as one chunk ───┘
//! ```

mod files;
mod hands;
mod job;
mod repeats;
mod report;
mod run;
mod zip;

pub use files::HistoryFiles;
pub use hands::PlayedHands;
pub use report::{HistoryRecord, HistoryReport, SkippedFile};
