//! The last step for templates that are not plain: from matched text to card sets.

use super::{Lookahead, Template};
use crate::poker::CardSet;

/// A method of turning the cards of several matched lines into sets.
pub(super) trait Gather<I> {
    /// How many lines one call handles.
    const AT_ONCE: usize;

    /// Stores the sets of [`Self::AT_ONCE`] lines in `columns`, from index `deal` on. Returns a
    /// mask with a bit for each line whose sets have the right number of cards.
    fn gather(
        &self,
        isa: I,
        template: &Template,
        lines: &Lookahead,
        columns: &mut [Vec<CardSet>],
        deal: usize,
    ) -> u32;
}
