//! All 1,326 two-card hands on one board at once, as solvers need them.
//!
//! The usual method values every hand on a river, sorts them, and sweeps with running sums. No sort is
//! needed here, because a hand's value depends only on the [`kinds`] of its two cards, of which there
//! are at most 26. [`sweep`] adds up a range's weights by kind, and [`uniform`] counts instead where
//! all hands weigh the same. On a flop or a turn, [`street`] groups the boards to come that give every
//! pair of kinds the same value. A [`Board`] puts these together.
//!
//! [`isomorphism`] numbers the deals that differ by more than the names of their suits.

mod board;
mod hands;
mod isomorphism;
mod kinds;
mod street;
mod sweep;
#[cfg(test)]
mod tests;
mod uniform;
mod wanted;
mod weights;

pub use board::Board;
pub use hands::{HAND_COUNT, HANDS, hand_index};
pub use isomorphism::Isomorphism;
pub(crate) use wanted::{RankPairs, Wanted};
pub use weights::{Against, Float};
