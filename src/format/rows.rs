//! The results of consecutive legal lines.

use std::ops::Range;

use crate::engine::Outcomes;
use crate::poker::{Card, CardSet, Numbering, Value, Verdict};

/// Consecutive legal lines of a chunk. A printer may read only what it said that it needs.
pub(crate) struct Rows<'a> {
    pub first_line: u64,
    /// Where the lines are in `hands` and `outcomes`.
    pub range: Range<usize>,
    pub hands: [&'a [CardSet]; 2],
    pub outcomes: &'a Outcomes,
}

impl Rows<'_> {
    pub(super) fn verdict_codes(&self) -> &[u16] {
        &self.outcomes.verdicts[self.range.clone()]
    }

    pub(super) fn first_value_codes(&self) -> &[u16] {
        &self.outcomes.values[0][self.range.clone()]
    }

    #[inline(always)]
    pub(super) fn verdict(&self, row: usize) -> Verdict {
        Verdict(self.outcomes.verdicts[row])
    }

    /// The value and the best five of hand 0 or 1.
    #[inline(always)]
    pub(super) fn hand(&self, row: usize, hand: usize) -> (Value, [Card; 5]) {
        let value = Value(self.outcomes.values[hand][row]);
        (value, Numbering::get().best_five(self.hands[hand][row], value))
    }
}
