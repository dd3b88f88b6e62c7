//! From deals to their outcomes.
//!
//! Two engines find each seat's values: a ranking's vector code computes them, or the [`table`]
//! looks them up. The [`pot`] then goes to the best, and [`verdicts`] says why. Only the main job,
//! two high hands and a sentence, goes from cards to verdicts in one step.

mod evaluator;
mod pot;
mod table;
#[cfg(test)]
mod tests;
mod verdicts;

pub(crate) use evaluator::{Evaluator, Needs, Outcomes};
pub(crate) use pot::Pot;
pub(crate) use table::Table;

/// How hands are evaluated. Results never depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The table for seven-card games in regular files of 512 MiB or more, if there is memory for
    /// it, and otherwise `Compute`.
    #[default]
    Auto,
    /// Look-ups in a table of all 133,784,560 seven-card hands. It takes 255 MiB.
    Table,
    /// Bit arithmetic across vector lanes, with no big table.
    Compute,
}

impl Engine {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::Auto, Self::Table, Self::Compute];

    /// The name that `--engine` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Table => "table",
            Self::Compute => "compute",
        }
    }
}
