//! From deals to their outcomes.
//!
//! Two engines find each seat's values: a ranking's vector code computes them, or the [`table`]
//! looks them up. The [`pot`] then goes to the best, and [`mod@verdicts`] says why. Only the main job,
//! two high hands and a sentence, goes from cards to verdicts in one step. A deal that is
//! not finished has its [`equity`] counted instead.

mod choice;
mod equity;
mod evaluator;
mod slices;
mod standings;
mod table;
#[cfg(test)]
mod tests;
mod verdicts;

pub use choice::Engine;
pub(crate) use choice::EngineChoice;
pub(crate) use equity::Shares;
pub use equity::{Equity, HandEquity};
pub(crate) use evaluator::{Evaluator, Needs, Outcomes};
pub use slices::{values, verdicts};
pub(crate) use standings::Pot;
pub(crate) use table::Table;
