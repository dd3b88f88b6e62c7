//! Which five cards beat which.
//!
//! Each ranking is one file that says it twice: as plain rules that a player could check, and as
//! vector code, one hand to a lane and with no branch. The two share nothing, and the tests hold
//! the second to the first.

mod high;
pub(crate) mod lanes;
mod made;
mod numbering;
mod scale;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::OnceLock;

pub(crate) use self::high::{HIGH, made_high};
pub(crate) use self::lanes::Hands;
pub(crate) use self::made::Made;
pub(crate) use self::numbering::Numbering;
use crate::kernel::Backend;
use crate::poker::{CardSet, Rank, Strength};

/// Vector code that writes the value of each hand. `out` is padded to whole vectors.
pub(crate) type Evaluate = fn(Backend, Hands, out: &mut [u16]);

/// An order of all five-card hands. A *value* is a place in it, counted from 1 for the worst.
pub(crate) struct Ranking {
    pub deck: CardSet,
    /// What five cards of these ranks make, given whether they are of one suit.
    strength: fn([Rank; 5], bool) -> Strength,
    /// The strength with the greater number wins.
    order: fn(Strength) -> u32,
    /// For hands that may use any five of their cards.
    pub any_five: Evaluate,
    numbering: OnceLock<Numbering>,
}

impl Ranking {
    /// Its strengths in order, listed when they are first needed.
    pub fn numbering(&self) -> &Numbering {
        self.numbering.get_or_init(|| Numbering::new(self))
    }
}
