//! The real binary, run as users run it.

mod bench;
mod equity;
mod faults;
#[cfg(target_os = "linux")]
mod footprint;
mod formats;
mod games;
mod generate;
mod harness;
mod history;
mod judging;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod notation;
mod players;
mod ranges;
mod replacing;
mod tables;
