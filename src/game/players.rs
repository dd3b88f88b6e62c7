//! The number of players on a line.

use std::ops::RangeInclusive;

/// How many hands a line has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Players {
    /// This number on every line: 2 to 10, as far as the deck allows.
    Exactly(usize),
    /// Any number, worked out for each line from its cards.
    Any,
}

impl Players {
    /// The numbers of players that this allows, when at most `room` can be dealt in. The range may
    /// be empty.
    pub(crate) fn within(self, room: usize) -> RangeInclusive<usize> {
        match self {
            Self::Exactly(players) => players.max(2)..=players.min(room),
            Self::Any => 2..=room,
        }
    }
}
