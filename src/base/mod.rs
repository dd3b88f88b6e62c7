//! Small tools that know no poker.

#[macro_use]
mod macros;
mod executor;
mod quoted;

pub(crate) use executor::{Executor, InTurn, Quietly, lock};
pub(crate) use quoted::{Quoted, join};

/// The ending of an English noun after this `count`.
pub(crate) fn plural(count: impl Into<usize>) -> &'static str {
    if count.into() == 1 { "" } else { "s" }
}
