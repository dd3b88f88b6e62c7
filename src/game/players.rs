//! How many sit at a table.

use std::ops::RangeInclusive;

/// How many hands a line has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Players {
    /// So many on every line: 2 to 10, as far as the deck allows.
    Exactly(usize),
    /// Whatever number a line's cards make.
    Any,
}

impl Players {
    /// The numbers that this allows, if there is `room` for so many. It is empty if there are none.
    pub(crate) fn within(self, room: usize) -> RangeInclusive<usize> {
        match self {
            Self::Exactly(players) => players.max(2)..=players.min(room),
            Self::Any => 2..=room,
        }
    }
}
