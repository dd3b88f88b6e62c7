//! From input to deals.
//!
//! A [`source`] hands out chunks of text, and knows no poker. Each input [`mod@format`] has a parser that
//! turns a chunk into [`Parsed`] deals: one for [`lines`], and one for tables with named [`columns`].

mod batch;
mod columns;
mod format;
mod kept;
pub(crate) mod lines;
mod parsed;
pub(crate) mod source;

#[cfg(feature = "internals")]
pub(crate) use columns::check_splitters;
pub(crate) use columns::hint_for_header;
pub use columns::{Columns, TableHead};
#[cfg(feature = "internals")]
pub(crate) use format::Lines;
pub(crate) use format::{InputFormat, format_of};
pub(crate) use kept::KeptField;
#[cfg(any(test, feature = "internals"))]
pub(crate) use lines::CrossCheck;
#[cfg(any(test, feature = "internals"))]
pub(crate) use lines::Parser;
pub(crate) use parsed::{Illegal, Parsed, Reader};
