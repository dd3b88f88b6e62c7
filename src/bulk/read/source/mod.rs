//! Cutting a file or a stream into chunks of whole records. It knows no poker.

mod byte_ranges;
mod chunk;
mod encoding;
mod file_type;
mod input;
mod mapped;
mod stream;
mod truncation;

pub(crate) use chunk::{Place, Records, SMALL_INPUT};
pub(crate) use file_type::NotText;
pub use input::Input;
pub(crate) use input::Source;
