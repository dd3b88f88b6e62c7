//! Random deals.

mod generator;
mod shuffler;

pub(crate) use generator::BLOCK_LINES;
pub use generator::{Dealer, Generator};
pub(crate) use shuffler::{Shuffler, draw};
