//! The failures that end the process with status 2.

use std::fmt::Display;

use showdown::{ColumnsError, DealError, Error};

use crate::terminal::print_message;

/// Why the run cannot be done.
pub struct Failure(String);

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// A failure that concerns `name`, which is a file, an option or an argument.
    pub fn about(name: impl Display, cause: impl Display) -> Self {
        Self(format!("{name}: {cause}"))
    }

    /// Adds to a library error the option or file that it concerns, or advice. `input` is the
    /// name of what was being read.
    pub fn from_run(error: Error, input: &str) -> Self {
        match error {
            Error::Read(cause) => Self::about(input, cause),
            Error::UnsupportedKernel(_) => Self(format!("{error}; try --kernel auto")),
            Error::NoMemoryForTable | Error::TableNeedsSevenCards => {
                Self(format!("{error}; try --engine compute"))
            }
            Error::Deal(
                DealError::Duplicate(_) | DealError::NotInDeck(_) | DealError::TooFewCardsLeft,
            ) => Self::about("--dead", error),
            Error::Columns(ColumnsError::NeedsBoard(_)) => Self(format!("{error}; add --board")),
            Error::Columns(ColumnsError::HasNoBoard(_)) => {
                Self(format!("{error}; name a game that has one with --game"))
            }
            Error::Range(_) => Self::about("--by", error),
            Error::Columns(ColumnsError::Seats(_) | ColumnsError::OneSeat(_)) => {
                Self::about("--seats", error)
            }
            Error::Columns(ColumnsError::UnnamedBoard(_)) => {
                let advice =
                    "name it with --board, or add --board '' for the equity before the flop";
                Self(format!("{input}: {error}; {advice}"))
            }
            Error::Columns(
                ColumnsError::Missing { .. }
                | ColumnsError::Ambiguous(_)
                | ColumnsError::OtherHeader(_)
                | ColumnsError::RowAboveHeader(_),
            ) => Self::about(input, error),
            _ => Self::new(error),
        }
    }

    pub fn exit(self) -> ! {
        print_message(self.0);
        std::process::exit(2)
    }
}
