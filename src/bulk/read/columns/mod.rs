//! Tables with named columns: a header says where the cards are, so nothing is guessed.
//!
//! [`TableHead`] finds the named [`Columns`] in the first lines, and [`row_ends`] finds where the
//! rest may be cut into chunks. [`RowParser`] then splits each row into [`fields`], and has the
//! [`rules`] read the cards of the board and the seats. Most rows go a faster way, a batch at a
//! time: through an [`index`] of their fields, and then column by column in [`quick`].

mod cell;
mod fields;
mod head;
mod header;
mod index;
mod names;
mod quick;
mod row_ends;
mod rows;
mod rules;
#[cfg(test)]
mod tests;

pub use head::TableHead;
pub(crate) use header::hint_for_header;
#[cfg(feature = "internals")]
pub(crate) use index::check_splitters;
pub use names::Columns;
pub(crate) use rows::RowParser;
