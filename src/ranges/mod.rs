//! The equity of players whose hands are known only as ranges.
//!
//! ```text
//! HandRange ─ Question ─ plan ─┬─ heads_up ──┬─ Tally ─ RangeEquities
//!                              ├─ one_by_one ┤
//!                              └─ sampling ──┘
//! ```
//!
//! A *matchup* is one hand from each range, with no card used twice. Its probability is proportional
//! to the product of its hands' weights. [`plan`] chooses the cheapest way to average over all
//! matchups and boards.

mod alias_table;
mod heads_up;
mod narrow_range;
mod one_by_one;
mod options;
mod plan;
mod proposal;
mod question;
mod sample_sums;
mod sampling;
mod search;
mod tally;
#[cfg(test)]
mod tests;
mod unknown_opponents;
mod work;

pub use options::{RangeOptions, Split};
pub(crate) use plan::{answer, choose_way};
pub(crate) use question::Question;
pub use tally::{HitRow, RangeEquities, RangeEquity, SplitRow};
pub use unknown_opponents::{SampleOptions, SampledEquity};
pub(crate) use work::{Shared, Work};
