//! Tables with named columns: a header says where the cards are, so nothing is guessed.
//!
//! [`Header`] finds the named [`Columns`] in a line. [`RowParser`] then splits each later line into
//! fields, and reads the cards in the fields of the board and the seats. It owns the rules and the
//! errors. Most rows go a faster way, a batch at a time: through an [`index`] of their fields, and
//! then column by column in [`quick`].

mod cell;
mod error;
mod fields;
mod header;
mod index;
mod kept;
mod names;
mod quick;
mod rows;
#[cfg(test)]
mod tests;

pub use error::ColumnsError;
pub(super) use error::list;
pub(super) use header::hint_for_header;
pub(crate) use header::{Header, HeaderSearch};
#[cfg(feature = "internals")]
pub(crate) use index::check_splitters;
pub(crate) use kept::KeptFields;
pub use names::Columns;
pub(crate) use rows::RowParser;
