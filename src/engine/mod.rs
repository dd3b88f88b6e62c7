//! From deals to their outcomes.
//!
//! The [`Evaluator`] finds each seat's values with one of two engines: a ranking's vector code
//! computes them, or the [`table`] looks them up. The [`standings`] then say who wins. What else a
//! caller may want, such as a [`reason`] or the [`best_fives`], is derived from those columns on
//! demand. A deal that is not finished has its [`equity`] counted instead.

pub(crate) mod best_fives;
mod choice;
mod equities;
mod equity;
mod evaluator;
mod outcomes;
mod pots;
pub(crate) mod reason;
mod reason_texts;
mod showdown;
mod slices;
mod standings;
mod table;
#[cfg(test)]
mod tests;
mod verdicts;

pub use choice::Engine;
pub use equities::Equities;
pub(crate) use equity::{Counter, Matchups, Shares};
pub use equity::{Equity, HandEquity};
pub use evaluator::Evaluator;
pub use outcomes::Outcomes;
pub use pots::{Bets, Pot, Settlement};
pub use reason::Reason;
pub use showdown::Showdown;
pub use slices::{values, verdicts};
pub(crate) use standings::Standings;
pub(crate) use table::Table;
