//! The results of some deals, as printers see them.

use std::ops::Range;

use super::line_builders::BLOCK_LINES;
use crate::engine::{Outcomes, Pot};
use crate::game::Deals;

/// Deals of a chunk with no illegal line among them. A printer may read only the outcomes that it
/// said that it needs.
pub(crate) struct Rows<'a> {
    /// The number of the chunk's first line.
    pub first_line: u64,
    /// How far each of the chunk's deals is from that line.
    pub deal_lines: &'a [u32],
    /// Which of the chunk's deals these are.
    pub range: Range<usize>,
    pub deals: &'a Deals,
    pub outcomes: &'a Outcomes,
}

impl Rows<'_> {
    #[inline(always)]
    pub(super) fn line(&self, deal: usize) -> u64 {
        self.first_line + u64::from(self.deal_lines[deal])
    }

    /// The deals, as many at a time as there are lines.
    pub(super) fn blocks(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let end = self.range.end;
        self.range
            .clone()
            .step_by(BLOCK_LINES)
            .map(move |start| start..end.min(start + BLOCK_LINES))
    }

    /// The whole pot or its high half, and then its low half.
    #[inline(always)]
    pub(super) fn pots(&self) -> &[Pot; 2] {
        &self.outcomes.pots
    }
}

/// An illegal line.
pub(crate) struct Complaint<'a> {
    pub line: u64,
    /// It has no control characters.
    pub message: &'a str,
    pub text: &'a [u8],
}
