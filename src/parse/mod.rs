//! From text to deals.
//!
//! The [`grammar`] owns every rule, and reads one line at a time. In front of it stands a fast
//! path that knows no rule: it learns the [`template`] of a line that the grammar has accepted, and
//! takes the lines that differ from it only in their cards. [`Parser`] alternates between the two.
//!
//! A table whose [`columns`] are named has a parser of its own, since it needs no layout rules.

mod columns;
#[cfg(any(test, feature = "internals"))]
mod cross_check;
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
mod scan;
mod sheet_error;
mod syntax;
mod template;
#[cfg(test)]
mod tests;
mod token;

#[cfg(feature = "internals")]
pub(crate) use columns::check_splitters;
pub use columns::{Columns, ColumnsError};
pub(crate) use columns::{Header, HeaderSearch, RowParser};
#[cfg(any(test, feature = "internals"))]
pub(crate) use cross_check::CrossCheck;
pub(crate) use explain::{Quoted, describe};
pub use from_str::{ParseError, ParseErrorKind};
pub use hint::{Change, Hint};
pub(crate) use hint::{HintFinder, Limits};
pub(crate) use parsed::{Illegal, Parsed};
pub(crate) use parser::Parser;
pub(crate) use syntax::Syntax;
