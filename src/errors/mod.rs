//! The errors that several parts of the library share.

mod board;
pub(crate) mod columns;
mod range;
mod run;

pub use board::BoardError;
pub use columns::ColumnsError;
pub use range::RangeError;
pub use run::Error;
