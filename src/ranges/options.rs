//! How a question about ranges is to be answered.

use crate::errors::RangeError;
use crate::game::Game;

/// How to answer a question about ranges.
///
/// By default an answer is exact wherever that is about as quick as sampling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct RangeOptions {
    pub(crate) method: Method,
    pub(crate) seed: u64,
    pub(crate) split: Option<Split>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Method {
    #[default]
    Cheapest,
    Exact,
    Samples(u64),
}

/// What the first range's equity is split by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Split {
    /// Its own hands, which must have two cards.
    Hand,
    /// The next card, after a board of 3 or 4.
    Card,
    /// Its made hands and draws, in hold'em and with a board.
    Made,
}

impl RangeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Never samples. A question that would take too long is then an error, at once. It replaces
    /// [`Self::samples`].
    pub fn exact(self) -> Self {
        Self { method: Method::Exact, ..self }
    }

    /// Always samples, with at least so many deals. It replaces [`Self::exact`].
    pub fn samples(self, samples: u64) -> Self {
        Self { method: Method::Samples(samples), ..self }
    }

    /// Sets the seed. The same seed gives the same figures on any kernel and number of threads.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Also splits the first range's equity into rows.
    pub fn split_by(self, split: Split) -> Self {
        Self { split: Some(split), ..self }
    }

    /// Fails if no question of `game` can be answered so.
    pub(crate) fn check(&self, game: Game) -> Result<(), RangeError> {
        if self.split == Some(Split::Made) && game != Game::Holdem {
            return Err(RangeError::MadeNeedsHoldem);
        }
        let has_too_many_hands = self.split == Some(Split::Hand) && game.own_cards() > 2;
        if has_too_many_hands { Err(RangeError::TooManyHands) } else { Ok(()) }
    }
}
