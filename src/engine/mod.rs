//! From deals to their outcomes.
//!
//! The [`Evaluator`] finds each seat's values with one of two engines: a ranking's vector code
//! computes them, or the [`table`] looks them up. The [`standings`] then say who wins. What else a
//! caller may want, such as a [`reason`] or the [`best_fives`], is derived from those columns on
//! demand. A deal that is not finished has its [`equity`](crate::equity) counted instead.

pub(crate) mod best_fives;
mod evaluator;
mod outcomes;
pub(crate) mod reason;
mod reason_texts;
mod showdown;
mod slices;
mod standings;
mod table;
#[cfg(test)]
mod tests;
mod verdicts;

pub use evaluator::Evaluator;
pub use outcomes::Outcomes;
pub use reason::Reason;
pub use showdown::Showdown;
pub use slices::{values, verdicts};
pub(crate) use standings::Standings;
pub(crate) use table::Table;
