//! Each hand's exact share of the pot, over every board that can still come.
//!
//! But for flushes, only the ranks of the cards to come matter, and the 1,712,304 boards of two
//! hold'em hands have only 6,175 [`classes`] of ranks.
//!
//! ```text
//! for each class:  weight = the ways to draw it;  value every hand as if there were no flushes
//! for each suit, and each set of its cards with which some hand has a flush:
//!     for each class of the other cards to come:
//!         move these boards' weight out of the class that they are in
//!         share them out by each hand's flush, or its value in that class if that is greater
//! share out each class by the weight that it has left
//! ```
//!
//! No board is moved twice, since only one suit can have three of its five cards.

mod classes;
mod counter;
mod of_cards;
mod shares;
#[cfg(test)]
mod tests;

pub(crate) use counter::Counter;
pub use of_cards::{Equity, HandEquity};
pub(crate) use shares::Shares;
