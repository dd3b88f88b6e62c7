//! Tables with named columns: a header says where the cards are, so nothing is guessed.
//!
//! [`TableHead`] finds the named [`Columns`] in the first lines, and [`row_ends`] finds where the
//! rest may be cut into chunks. [`RowParser`] then reads the rows in one of two ways. The general
//! way splits one row into [`fields`], and checks its cards with the [`rules`]. The fast way takes
//! most rows, a batch at a time: an [`index`] finds their fields, and [`quick`] reads them column
//! by column.

mod cell;
mod fields;
mod head;
mod header;
mod index;
mod names;
mod plain_cells;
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
