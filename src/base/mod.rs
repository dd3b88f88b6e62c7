//! Small tools that know no poker.

#[macro_use]
mod macros;
mod executor;
mod quoted;

pub(crate) use executor::{Executor, InTurn, Quietly, lock};
pub(crate) use quoted::Quoted;
