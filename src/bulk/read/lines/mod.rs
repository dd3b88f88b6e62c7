//! The fast parsers for files with one deal on each line.
//!
//! The [grammar](crate::notation::grammar) owns every rule, and reads one line at a time. In front of
//! it stand two fast paths that know no layout rule. They learn from lines that the grammar has
//! accepted, and take the lines that are like those. One is for [`plain`] lines, and the other takes
//! any line by its [`skeleton`]. Both end in [`sets`], and [`Parser`] chooses between them.

#[cfg(any(test, feature = "internals"))]
mod cross_check;
#[cfg(test)]
mod layout_tests;
mod parser;
mod plain;
mod sets;
mod skeleton;
#[cfg(test)]
pub(crate) mod tests;

#[cfg(any(test, feature = "internals"))]
pub(crate) use cross_check::CrossCheck;
pub(crate) use parser::Parser;
