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

mod ambiguity;
mod classes;
mod display;
mod file;
mod hand_range;
mod heads_up;
mod notation;
mod one_by_one;
mod options;
mod plan;
mod pretty;
mod print;
mod proposal;
mod question;
mod sampling;
mod search;
mod tally;
#[cfg(test)]
mod tests;
mod work;

pub use file::RangeReport;
pub use hand_range::HandRange;
pub use options::{RangeOptions, Split};
pub use tally::{RangeEquities, RangeEquity, SplitRow};

/// Panics unless `text`, if it is a range of `game`, displays as text that reads back the same.
/// Returns whether it is one. It also reads `text` as a whole question, which must not panic.
#[cfg(any(test, feature = "internals"))]
pub(crate) fn check_notation(text: &str, game: crate::Game) -> bool {
    let _ = question::parse_line(text.as_bytes(), game);
    let Ok(range) = HandRange::parse(text, game) else { return false };
    assert_eq!(HandRange::parse(&range.to_string(), game), Ok(range), "{text:?}");
    true
}
