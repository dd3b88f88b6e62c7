//! Which engine a run gets.

use std::io;
use std::sync::Arc;

use super::os::{HugeBuffer, WorkerPool};
use crate::engine::Table;
use crate::game::Game;
use crate::kernel::Backend;

/// `Auto` takes the table from this many bytes of input. A smaller job would be over before the table was built.
const TABLE_THRESHOLD: u64 = 512 << 20;

/// How hands are evaluated. Results never depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The table for stud and hold'em in regular files of 512 MiB or more, if there is memory for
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

    /// Its name in lower case, such as `table`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Table => "table",
            Self::Compute => "compute",
        }
    }

    /// Whether it can judge `game`. The table holds only seven-card high hands.
    pub fn supports(self, game: Game) -> bool {
        self != Self::Table || game.variant().fits_the_table()
    }

    /// Whether `game` is to be judged by the table, given the length of the input if it is known.
    pub(crate) fn wants_the_table(self, game: Game, input_len: Option<u64>) -> bool {
        let is_large = input_len >= Some(TABLE_THRESHOLD);
        Self::Table.supports(game) && (self == Self::Table || self == Self::Auto && is_large)
    }
}

/// Builds the table on all the threads of `pool`. Fails if there is no memory for it.
pub(crate) fn build_table(backend: Backend, pool: &WorkerPool) -> io::Result<Arc<Table>> {
    Ok(Arc::new(Table::build(backend, Box::new(HugeBuffer::new(Table::BYTES)?), pool)))
}
