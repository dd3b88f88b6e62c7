//! From input to deals.
//!
//! A [`source`] hands out chunks of text, and knows no poker. Each input [`mod@format`] has a parser that
//! turns a chunk into [`Parsed`] deals: one for [`lines`], and one for tables with named [`columns`].

mod columns;
mod format;
pub(crate) mod lines;
mod parsed;
pub(crate) mod source;

#[cfg(feature = "internals")]
pub(crate) use columns::check_splitters;
pub use columns::{Columns, TableHead};
pub(crate) use columns::{KeptField, hint_for_header};
#[cfg(feature = "internals")]
pub(crate) use format::Lines;
pub(crate) use format::{InputFormat, Reader, format_of};
#[cfg(any(test, feature = "internals"))]
pub(crate) use lines::CrossCheck;
#[cfg(any(test, feature = "internals"))]
pub(crate) use lines::Parser;
pub(crate) use parsed::{Illegal, Parsed};

/// How many bytes of text a fast path takes at once. It is small enough that the text and the
/// buffers derived from it fit in a 32 KiB L1 cache. In this module a *batch* is such a piece of a
/// chunk, and not the public [`Batch`](crate::Batch).
const BATCH: usize = 8192;
