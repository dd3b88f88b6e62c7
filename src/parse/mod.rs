//! From text to deals.
//!
//! The [`grammar`] owns every rule, and reads one line at a time. In front of it stand two fast paths
//! that know no layout rule. They learn from lines that the grammar has accepted, and take the lines
//! that are like those. One is for [`plain`] lines, and the other takes any line by its [`skeleton`].
//! Both end in [`sets`], and [`Parser`] chooses between them.
//!
//! A table whose [`columns`] are named has a parser of its own, since it needs no layout rules.

mod columns;
#[cfg(any(test, feature = "internals"))]
mod cross_check;
mod escape;
mod explain;
mod fault;
mod from_str;
mod grammar;
mod hint;
mod layout;
mod layout_rules;
#[cfg(test)]
mod layout_tests;
mod marks;
mod parsed;
mod parser;
mod plain;
mod scan;
mod sets;
mod sheet_error;
mod skeleton;
mod syntax;
#[cfg(test)]
mod tests;
mod token;

#[cfg(feature = "internals")]
pub(crate) use columns::check_splitters;
pub use columns::{Columns, ColumnsError, TableHead};
pub(crate) use columns::{KeptField, RowParser};
#[cfg(any(test, feature = "internals"))]
pub(crate) use cross_check::CrossCheck;
pub(crate) use explain::{Quoted, describe};
pub use from_str::{ParseError, ParseErrorKind};
pub use hint::{Change, Hint};
pub(crate) use hint::{HintFinder, Limits};
pub(crate) use parsed::{Illegal, Parsed};
pub(crate) use parser::Parser;
pub(crate) use syntax::Syntax;
pub(crate) use token::read_card;

/// How many bytes of text a fast path takes at once. It is small enough that the text and the
/// buffers derived from it fit in a 32 KiB L1 cache. In this module a *batch* is such a piece of a
/// chunk, and not the public [`Batch`](crate::Batch).
const BATCH: usize = 8192;
