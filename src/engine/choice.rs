//! Which engine a run gets.

use crate::error::Error;
use crate::game::Game;

/// A smaller job would be over before the table was built.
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

    /// The name that `--engine` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Table => "table",
            Self::Compute => "compute",
        }
    }
}

/// An engine that has been asked for.
#[derive(Clone, Copy, Default)]
pub(crate) struct EngineChoice {
    pub engine: Engine,
    /// A standing preference yields to a game that the table cannot serve.
    pub is_a_preference: bool,
}

impl EngineChoice {
    /// Whether `game` is to be judged by the table, given the length of the input if it is known.
    pub fn wants_the_table(self, game: Game, input_len: Option<u64>) -> Result<bool, Error> {
        let fits = game.variant().fits_the_table();
        match self.engine {
            Engine::Table if !fits && !self.is_a_preference => Err(Error::TableNeedsSevenCards),
            Engine::Table => Ok(fits),
            Engine::Auto => Ok(fits && input_len >= Some(TABLE_THRESHOLD)),
            Engine::Compute => Ok(false),
        }
    }
}
