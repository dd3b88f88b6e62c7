//! Random deals.

mod generator;
mod lanes;
mod shuffler;
mod streams;

pub(crate) use generator::BLOCK_LINES;
pub use generator::{Dealer, Generator};
pub(crate) use lanes::{BLOCK, LaneDealer, Part};
pub(crate) use shuffler::{Shuffler, draw};
pub(crate) use streams::Streams;
