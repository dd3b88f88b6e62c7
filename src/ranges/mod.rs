//! The equity of players whose hands are known only as ranges.
//!
//! ```text
//! text ─ notation ─ HandRange ─ Question ─ plan ─┬─ heads_up ──┬─ Tally ─ RangeEquities ─ print
//!                                                ├─ one_by_one ┤
//!                                                └─ sampling ──┘
//! ```
//!
//! A *matchup* is one hand from each range, with no card used twice. Its probability is proportional
//! to the product of its hands' weights. [`plan`] chooses the cheapest way to average over all
//! matchups and boards. Nothing else in the library depends on this module.

mod heads_up;
mod one_by_one;
pub(crate) mod options;
pub(crate) mod plan;
mod proposal;
pub(crate) mod question;
mod sampling;
mod search;
pub(crate) mod tally;
#[cfg(test)]
mod tests;
pub(crate) mod work;

pub use options::{RangeOptions, Split};
pub use tally::{RangeEquities, RangeEquity, SplitRow};
