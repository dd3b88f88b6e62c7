//! From one line of text to a deal, or to a question about ranges.
//!
//! The [`grammar`] owns every rule for deals. It has [`scan`] find the cards and the marks between
//! them, and the [`layout_rules`] decide whose cards they are. A line that breaks a rule has a
//! [`fault`], which [`explain`] puts into words and for which [`hint`] suggests a remedy. Ranges
//! and questions have their own notation, in [`range`].

mod deal;
pub(crate) mod escape;
mod explain;
pub(crate) mod fault;
mod from_str;
pub(crate) mod grammar;
mod hint;
pub(crate) mod layout;
mod layout_rules;
pub(crate) mod lines;
mod marks;
pub(crate) mod range;
pub(crate) mod scan;
#[cfg(feature = "serde")]
mod serde_forms;
mod sheet_error;
pub(crate) mod syntax;
pub(crate) mod token;

pub use deal::Deal;
pub(crate) use explain::describe;
pub use from_str::{ParseError, ParseErrorKind};
pub use hint::{Change, Hint};
pub(crate) use hint::{HintFinder, Limits};
pub(crate) use syntax::Syntax;
pub(crate) use token::read_card;
