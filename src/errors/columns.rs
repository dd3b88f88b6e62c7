//! Why a table cannot be read.

use std::fmt;

use crate::base::Quoted;
use crate::game::{Game, MAX_SEATS};

/// The header must be among this many first lines.
pub(crate) const MAX_HEADER_LINE: u64 = 100;

/// Why the named [`Columns`](crate::Columns) do not suit the game, or are not those of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColumnsError {
    /// This number of seats was named, which is not 2 to 10.
    Seats(usize),
    /// This number of seats was named for the values of single hands, which is not 1.
    OneSeat(usize),
    /// A name is empty.
    EmptyName,
    /// This column was named twice.
    NamedTwice(String),
    /// The game has a board, and no column was named for it.
    NeedsBoard(Game),
    /// A board was named, and the game has none.
    HasNoBoard(Game),
    /// None of the first 100 lines has every named column.
    #[non_exhaustive]
    Missing {
        /// The names that the most likely header lacks.
        missing: Vec<String>,
        /// The names that it has.
        seen: Vec<String>,
    },
    /// The header has this named column twice.
    Ambiguous(String),
    /// The line with this number is a second header, with the columns in other places. The rows
    /// below it would be misread, so the run ends there.
    OtherHeader(u64),
    /// The line with this number is a legal row, but it is above the header.
    RowAboveHeader(u64),
    /// Equity was asked for with no word on the board, and this column seems to hold it.
    UnnamedBoard(String),
}

impl fmt::Display for ColumnsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Seats(count) => write!(f, "name 2 to {MAX_SEATS} seats, not {count}"),
            Self::OneSeat(count) => {
                write!(
                    f,
                    "a value is of one hand, so name one seat, not {count}; a+b joins columns"
                )
            }
            Self::RowAboveHeader(line) => {
                write!(
                    f,
                    "line {line} is a row, but the header is below it; move the header to the top"
                )
            }
            Self::UnnamedBoard(name) => {
                write!(
                    f,
                    "the column {} seems to be a board, but is not named as one",
                    quoted(name)
                )
            }
            Self::EmptyName => f.write_str("a column's name is empty"),
            Self::NamedTwice(name) => write!(f, "the column {} is named twice", quoted(name)),
            Self::NeedsBoard(game) => write!(f, "{game} needs a column for its board"),
            Self::HasNoBoard(game) => write!(f, "{game} has no board"),
            Self::Missing { missing, seen } => {
                let (plural, missing) = (if missing.len() > 1 { "s" } else { "" }, list(missing));
                write!(
                    f,
                    "no header in the first {MAX_HEADER_LINE} lines has the column{plural} "
                )?;
                match seen.is_empty() {
                    true => write!(f, "{missing}; the input is empty"),
                    false => write!(f, "{missing}; the columns seen are {}", list(seen)),
                }
            }
            Self::Ambiguous(name) => write!(f, "the header has two columns {}", quoted(name)),
            Self::OtherHeader(line) => write!(
                f,
                "line {line} is a header with other columns than the first; read each table on its own"
            ),
        }
    }
}

impl std::error::Error for ColumnsError {}

fn quoted(name: &str) -> Quoted<'_> {
    Quoted { text: name.as_bytes(), columns: 40 }
}

/// The `names` in quotes, with commas between them. A very long list is cut short.
pub(crate) fn list(names: &[String]) -> String {
    const MOST: usize = 100;
    let shown: Vec<_> = names.iter().take(MOST).map(|name| quoted(name).to_string()).collect();
    shown.join(", ") + if names.len() > MOST { ", ..." } else { "" }
}
