//! Tables with named columns: a header says where the cards are, so nothing is guessed.
//!
//! [`Header`] finds the named [`Columns`] in a line. [`RowParser`] then splits each later line into
//! fields, and reads the cards in the fields of the board and the seats.

mod cell;
mod error;
mod fields;
mod header;
mod kept;
mod names;
mod rows;
#[cfg(test)]
mod tests;

pub use error::ColumnsError;
pub(super) use error::list;
#[cfg(feature = "internals")]
pub(crate) use fields::check_splitters;
pub(super) use header::hint_for_header;
pub(crate) use header::{Header, HeaderSearch};
pub(crate) use kept::KeptFields;
pub use names::Columns;
pub(crate) use rows::RowParser;
