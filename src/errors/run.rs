//! Why a run could not be done.

use std::{fmt, io};

use super::{ColumnsError, RangeError};
use crate::game::{DealError, Game};
use crate::kernel::Kernel;

/// Why a run could not be done. An illegal line is not one of these: it is part of the results.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input could not be read to its end.
    Read(io::Error),
    /// The output could not be written.
    Write(io::Error),
    /// This CPU cannot run the kernel that was asked for.
    UnsupportedKernel(Kernel),
    /// The table engine was asked for, and its 255 MiB are not to be had.
    NoMemoryForTable,
    /// The table engine was asked for, but it holds only the high hands of stud and hold'em.
    TableNeedsSevenCards,
    /// The game cannot be dealt to the number of players that was asked for.
    #[non_exhaustive]
    ImpossiblePlayers {
        /// The game.
        game: Game,
        /// How many it has room for.
        most: usize,
    },
    /// With separate decks, the board must come first.
    BoardLastWithSeparateDecks,
    /// The settings allow no deal, as with hi-lo in razz or too many dead cards.
    Deal(DealError),
    /// The named [`Columns`](crate::Columns) do not suit the game or the input.
    Columns(ColumnsError),
    /// A question about ranges has no answer.
    Range(RangeError),
    /// The run was stopped by its [`Cancel`](crate::Cancel).
    Cancelled,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Read(cause) => write!(f, "cannot read the input: {cause}"),
            Self::Write(cause) => write!(f, "cannot write the output: {cause}"),
            Self::UnsupportedKernel(kernel) => {
                write!(f, "this CPU cannot run the {} kernel", kernel.name())
            }
            Self::NoMemoryForTable => f.write_str("not enough memory for the 255 MiB table"),
            Self::TableNeedsSevenCards => {
                f.write_str("the table holds only the seven-card high hands of stud and holdem")
            }
            Self::ImpossiblePlayers { game, most } => {
                write!(f, "{} can be dealt to 2 to {most} players", game.name())
            }
            Self::Cancelled => f.write_str("the run was cancelled"),
            Self::Deal(cause) => cause.fmt(f),
            Self::Columns(cause) => cause.fmt(f),
            Self::Range(cause) => cause.fmt(f),
            Self::BoardLastWithSeparateDecks => {
                f.write_str("with separate decks, the board cannot come last")
            }
        }
    }
}

impl std::error::Error for Error {}
