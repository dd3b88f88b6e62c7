//! Side pots: from the values of hands to the chips that each seat is paid.
//!
//! [`rules`] has the one implementation of who is paid what. [`batch`] applies it to many deals,
//! [`settlement`] to one deal with an account of each pot, and [`expected`] to all boards to come.

mod batch;
mod bets;
mod expected;
mod rules;
mod settlement;
#[cfg(test)]
mod tests;

pub use bets::Bets;
pub use settlement::{Pot, Settlement};
