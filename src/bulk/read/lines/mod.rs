//! The fast parsers for files with one deal on each line.
//!
//! The [grammar](crate::notation::grammar) has all the rules, but reads only one line at a time.
//! Two fast paths run before it. They have no layout rules of their own: they remember the lines
//! that the grammar has accepted, and take later lines of the same form. One is for [`plain`]
//! lines, and the other matches any line by its [`skeleton`]. Both hand their cards to [`sets`],
//! and [`Parser`] chooses between them.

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
