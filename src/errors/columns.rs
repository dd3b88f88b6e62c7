//! Why a table cannot be read.

use crate::base::{Quoted, plural};
use crate::game::{Game, MAX_SEATS};

/// The header must be among this many first lines.
pub(crate) const MAX_HEADER_LINE: u64 = 100;

/// Why the named [`Columns`](crate::Columns) do not suit the game, or are not those of the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ColumnsError {
    /// This number of seats was named, which is not 2 to 10.
    #[error("name 2 to {MAX_SEATS} seats, not {0}")]
    Seats(usize),
    /// This number of seats was named for the values of single hands, which is not 1.
    #[error("a value is of one hand, so name one seat, not {0}; a+b joins columns")]
    OneSeat(usize),
    /// A name is empty.
    #[error("a column's name is empty")]
    EmptyName,
    /// This column was named twice.
    #[error("the column {} is named twice", quoted(.0))]
    NamedTwice(String),
    /// The game has a board, and no column was named for it.
    #[error("{0} needs a column for its board")]
    NeedsBoard(Game),
    /// A board was named, and the game has none.
    #[error("{0} has no board")]
    HasNoBoard(Game),
    /// None of the first 100 lines has every named column.
    #[non_exhaustive]
    #[error("{}", describe_missing(.missing, .seen))]
    Missing {
        /// The names that the most likely header lacks.
        missing: Vec<String>,
        /// The names that it has.
        seen: Vec<String>,
    },
    /// The header has this named column twice.
    #[error("the header has two columns {}", quoted(.0))]
    Ambiguous(String),
    /// The line with this number is a second header, with the columns in other places. The rows
    /// below it would be misread, so the run ends there.
    #[error("line {0} is a header with other columns than the first; read each table on its own")]
    OtherHeader(u64),
    /// The line with this number is a legal row, but it is above the header.
    #[error("line {0} is a row, but the header is below it; move the header to the top")]
    RowAboveHeader(u64),
    /// Equity was asked for without naming a board column, and this column seems to be one.
    #[error("the column {} seems to be a board, but is not named as one", quoted(.0))]
    UnnamedBoard(String),
}

fn describe_missing(missing: &[String], seen: &[String]) -> String {
    let (s, missing) = (plural(missing.len()), list(missing));
    let found = match seen {
        [] => "the input is empty".to_owned(),
        _ => format!("the columns seen are {}", list(seen)),
    };
    format!("no header in the first {MAX_HEADER_LINE} lines has the column{s} {missing}; {found}")
}

fn quoted(name: &str) -> Quoted<'_> {
    Quoted { text: name.as_bytes(), columns: 40 }
}

/// The `names` in quotes, with commas between them. A very long list is cut short.
pub(crate) fn list(names: &[String]) -> String {
    const MOST: usize = 100;
    let shown: Vec<_> = names.iter().take(MOST).map(|name| quoted(name).to_string()).collect();
    shown.join(", ") + if names.len() > MOST { ", ..." } else { "" }
}
