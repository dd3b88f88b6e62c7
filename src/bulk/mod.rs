//! Judging whole files: where parser, engine, printer and pipeline meet.

mod judge;
mod report;
mod run;
#[cfg(test)]
mod tests;
mod warnings;
mod worker;

pub use judge::Judge;
pub use report::{Event, Report};
pub use warnings::Warning;
