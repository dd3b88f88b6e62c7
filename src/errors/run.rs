//! Why a run could not be done.

use std::io;

use super::{ColumnsError, RangeError};
use crate::game::{DealError, Game};
use crate::kernel::Kernel;

/// Why a run could not be done. An illegal line is not one of these: it is part of the results.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input could not be read to its end.
    #[error("cannot read the input: {0}")]
    Read(io::Error),
    /// The output could not be written.
    #[error("cannot write the output: {0}")]
    Write(io::Error),
    /// This CPU cannot run the kernel that was asked for.
    #[error("this CPU cannot run the {} kernel", .0.name())]
    UnsupportedKernel(Kernel),
    /// The table engine was asked for, and its 255 MiB are not to be had.
    #[error("not enough memory for the 255 MiB table")]
    NoMemoryForTable,
    /// The table engine was asked for, but it holds only the high hands of stud and hold'em.
    #[error("the table holds only the seven-card high hands of stud and holdem")]
    TableNeedsSevenCards,
    /// The game cannot be dealt to the number of players that was asked for.
    #[non_exhaustive]
    #[error("{game} can be dealt to 2 to {most} players")]
    ImpossiblePlayers {
        /// The game.
        game: Game,
        /// How many it has room for.
        most: usize,
    },
    /// With separate decks, the board must come first.
    #[error("with separate decks, the board cannot come last")]
    BoardLastWithSeparateDecks,
    /// The settings allow no deal, as with hi-lo in razz or too many dead cards.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// The named [`Columns`](crate::Columns) do not suit the game or the input.
    #[error(transparent)]
    Columns(#[from] ColumnsError),
    /// A question about ranges has no answer.
    #[error(transparent)]
    Range(#[from] RangeError),
    /// The run was stopped by its [`Cancel`](crate::Cancel).
    #[error("the run was cancelled")]
    Cancelled,
}
